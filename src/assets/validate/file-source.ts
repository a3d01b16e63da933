import { folded, sameName } from '../../common/names.js'
import { didYouMean } from '../nearest.js'
import { resolvePath } from '../paths.js'

/** The files that validation reads. Paths are POSIX style. */
export interface FileSource {
  /** Throws a `ContentError`. */
  readText(path: string, mostBytes?: number): string
  /** Enough of a file's first bytes to tell its kind. Throws a `ContentError`. */
  readStart(path: string): Uint8Array
  /** The names in a folder, as the disk spells them. Undefined when it cannot be listed. */
  list(folder: string): readonly string[] | undefined
}

export interface Lookup {
  /** The file that was meant, if it exists under this or another spelling. */
  readonly path?: string
  /** Why the path, as written, would not load everywhere. */
  readonly cause?: string
}

/** Finds a named file name by name, as a web server would: Windows and macOS forgive spellings that it does not. */
export function lookUp(source: FileSource, fromFile: string, written: string): Lookup {
  const wanted = resolvePath('', written).split('/')
  const found: string[] = []
  for (const name of wanted) {
    const names = name === '..' ? [name] : (source.list(resolvePath(fromFile, found.join('/')) || '.') ?? [])
    const match = names.includes(name) ? name : names.find((other) => folded(other) === folded(name))
    if (match === undefined) {
      const rest = wanted.slice(found.length + 1)
      const hint = didYouMean(name, names).replace(/(?<=mean ").*(?=")/, (meant) =>
        [...found, meant, ...rest].join('/'),
      )
      return { cause: `${JSON.stringify(written)} does not exist${hint}` }
    }
    found.push(match)
  }
  const [asWritten, onDisk] = [wanted.join('/'), found.join('/')]
  const path = resolvePath(fromFile, onDisk)
  if (onDisk === asWritten) return { path }
  const difference = sameName(onDisk, asWritten) ? 'the Unicode form of its accents' : 'letter case'
  return {
    path,
    cause: `${JSON.stringify(written)} differs in ${difference} from ${JSON.stringify(onDisk)} on the disk, so most web servers would not find it`,
  }
}
