import { decodeText, fileError } from '../../../assets/text.js'
import type { FileSource, ValidateOptions } from '../../../assets/validate/index.js'
import { diskSource } from '../disk.js'
import { confine } from '../folder.js'
import { validateOnDisk } from '../validate.js'
import type { CheckRequest, Findings } from './protocol.js'

/** Bytes that stand in for the disk's, by path. Null hides a file. */
type Drafts = ReadonlyMap<string, Uint8Array | null>

export const START_BYTES = 16 * 1024

const OUTSIDE = "cradl edit opens no file that is hidden or outside the pack's folder, by a link or otherwise"

function isInside(root: string, path: string): boolean {
  try {
    confine(root, path)
    return true
  } catch {
    return false
  }
}

/** The folder as it would be with the drafts saved, and nothing beyond it. */
export function draftSource(root: string, drafts: Drafts, refused = new Set<string>()): FileSource {
  const disk = diskSource(root)
  const admit = (path: string): string => {
    if (!isInside(root, path)) throw fileError(path, OUTSIDE)
    if (drafts.get(path) === null) throw fileError(path, 'the file does not exist')
    return path
  }
  return {
    readText(path, mostBytes) {
      const draft = drafts.get(admit(path))
      return draft ? decodeText(draft, path) : disk.readText(path, mostBytes)
    },
    readStart: (path) => drafts.get(admit(path))?.subarray(0, START_BYTES) ?? disk.readStart(path),
    list(folder) {
      if (!isInside(root, folder)) {
        refused.add(folder)
        return undefined
      }
      const prefix = folder === '.' ? '' : `${folder}/`
      const unsaved = [...drafts.keys()]
        .filter((path) => path.startsWith(prefix))
        .map((path) => path.slice(prefix.length).split('/')[0])
      const names = unsaved.length > 0 ? [...new Set([...(disk.list(folder) ?? []), ...unsaved])] : disk.list(folder)
      return names?.filter((name) => drafts.get(prefix + name) !== null)
    },
  }
}

/** What `cradl validate` would find, and the files that it read. */
export function checkPack(
  root: string,
  pack: string,
  { files, drafts }: CheckRequest,
  kinds: Pick<ValidateOptions, 'rigKinds' | 'storyKinds'>,
): Findings & { files: readonly string[] } {
  const refused = new Set<string>()
  const bytes = new Map(drafts.map(([path, text]) => [path, text === null ? null : Buffer.from(text)]))
  const report = validateOnDisk([pack, ...files], draftSource(root, bytes, refused), kinds)
  // To the validator, what lies in a folder that was refused seems not to exist. Say why.
  const folders = [...refused].filter((path) => !report.files.includes(path))
  return { ...report, faults: [...report.faults, ...folders.map((file) => ({ file, place: '', cause: OUTSIDE }))] }
}
