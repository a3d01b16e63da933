import { readFileSync } from 'node:fs'
import { basename, dirname, relative, resolve } from 'node:path'
import { readDocument } from '../../../assets/document.js'
import { ContentError, type Fault } from '../../../assets/fault.js'
import type { ContentPack } from '../../../assets/pack.js'
import { parsePack } from '../../../assets/pack-read.js'
import { fileError } from '../../../assets/text.js'
import { endsWithAny } from '../../../assets/validate/file-graph.js'
import { kindOf } from '../../../assets/validate/file-kind.js'
import type { FileSource, ValidateOptions } from '../../../assets/validate/index.js'
import { diskSource, toPosix } from '../disk.js'
import { isFile } from '../folder.js'
import { validateOnDisk } from '../validate.js'
import { Compiled } from './compile.js'
import { filesUnder } from './files-under.js'

export interface FolderOptions extends Pick<ValidateOptions, 'rigKinds' | 'storyKinds'> {
  /** Absolute folders that hold no content, such as the one that the build goes to. */
  readonly skipped?: readonly string[]
}

/** A valid pack, and the files around it. Every path is relative to its folder. */
export class PackFolder {
  readonly root: string
  /** That of the pack's own file. */
  readonly name: string
  readonly content: ContentPack
  readonly warnings: readonly Fault[]
  /** The files that the pack names, and its own. */
  readonly named: readonly string[]
  /** The other files in the folder. */
  readonly spare: readonly string[]
  /** Both of those. */
  readonly files: readonly string[]
  readonly compiled: Compiled
  readonly options: FolderOptions
  readonly readText: FileSource['readText']

  /** Throws a `ContentError` with every fault. */
  constructor(packFile: string, options: FolderOptions = {}) {
    const report = validateOnDisk([toPosix(packFile)], diskSource(), options)
    if (report.faults.length > 0) throw new ContentError(report.faults)
    this.root = dirname(resolve(packFile))
    this.name = basename(packFile)
    this.options = options
    this.readText = diskSource(this.root).readText
    if (this.kindOf(this.name) !== 'pack') throw fileError(packFile, 'this is not a pack')
    this.content = parsePack(this.readText(this.name), this.name)
    this.warnings = report.warnings
    const named = new Set(report.files.map((file) => toPosix(relative(this.root, file))))
    this.named = [...named]
    this.spare = filesUnder(this.root, options.skipped ?? []).filter((path) => !named.has(path))
    this.files = [...this.named, ...this.spare]
    this.compiled = new Compiled(this.content, this.readText, options)
  }

  has(path: string): boolean {
    return isFile(resolve(this.root, path))
  }

  read(path: string): Buffer {
    return readFileSync(resolve(this.root, path))
  }

  /** What a file seems to be, by its ending or its keys. It may have faults. */
  kindOf(path: string): ReturnType<typeof kindOf> {
    if (endsWithAny(path, ['.ink', ...(this.options.storyKinds ?? [])])) return 'story'
    if (path !== this.name && !/\.jsonc?$/i.test(path)) return undefined
    try {
      return kindOf(readDocument(this.readText(path), path).data)
    } catch (error) {
      if (error instanceof ContentError) return undefined
      throw error
    }
  }

  /** Checks a file that the pack does not name. */
  validate(path: string): ReturnType<typeof validateOnDisk> {
    return validateOnDisk([path], diskSource(this.root), this.options)
  }
}
