import type { SubtitleData } from '../../sequence/data.js'
import type { LanguageFiles } from '../../sequence/load.js'
import { ContentError, type Fault } from '../fault.js'
import { resolvePath } from '../paths.js'
import { fileError } from '../text.js'
import { quote } from './entries.js'
import { type NamedFile, parseSequenceFile, type SequenceFile } from './file.js'
import { LIMITS, TOO_DEEP, TOO_MANY_PLACEMENTS, tooManyKeys } from './limits.js'

/** A file to read, and the first entry that named it. */
export interface Wanted {
  readonly path: string
  readonly by: NamedFile | null
  readonly depth: number
  readonly isSubtitles?: boolean
}

function faultsOf(error: unknown, path: string): readonly Fault[] {
  if (error instanceof ContentError) return error.faults
  return fileError(path, error instanceof Error ? error.message : String(error)).faults
}

/** The entry of a language's `files` that replaces a subtitle file. */
export function replacementOf(file: string | undefined, files: LanguageFiles): [string, string] | undefined {
  return Object.entries(files).find(([replaced]) => resolvePath('', replaced) === file)
}

/** Collects a sequence and its nested and subtitle files, each once. The caller does the reading, in its own time. */
export class Library {
  /** By normalised path, the outermost first. */
  readonly files = new Map<string, SequenceFile>()
  readonly faults: Fault[] = []
  readonly rootPath: string
  private readonly subtitles = new Map<string, readonly SubtitleData[]>()
  private readonly language: LanguageFiles
  private wanted: Wanted[]
  private readonly asked = new Set<string>()
  private keys = 0
  private overLimit = false

  constructor(path: string, language: LanguageFiles = {}) {
    this.language = language
    this.rootPath = resolvePath(path, path.slice(path.lastIndexOf('/') + 1))
    this.wanted = [{ path, by: null, depth: 0 }]
    this.asked.add(this.rootPath)
  }

  /** The files to read next. Empty once all have been read. */
  takeWanted(): Wanted[] {
    return this.overLimit ? [] : this.wanted.splice(0)
  }

  /** `read` gives the file's text, or throws why it cannot. */
  add(
    { path, by, depth, isSubtitles }: Wanted,
    read: () => string,
    parseSubtitles?: (text: string, path: string) => SubtitleData[],
  ): void {
    if (this.overLimit) return
    let text: string | undefined
    let file: SequenceFile
    try {
      text = read()
      if (isSubtitles) {
        this.subtitles.set(path, parseSubtitles?.(text, path) ?? [])
        return
      }
      file = parseSequenceFile(text, path)
    } catch (error) {
      if (text !== undefined && !(error instanceof ContentError)) throw error
      // A file that cannot be opened is the fault of the entry that names it.
      const namer = text === undefined ? by : null
      for (const fault of faultsOf(error, path)) {
        this.faults.push(namer ? namer.fault(`cannot read ${quote(path)}: ${fault.cause}`) : fault)
      }
      return
    }
    this.files.set(by ? path : this.rootPath, file)
    for (const fault of file.faults) this.faults.push(fault)
    this.keys += file.keys
    if (by && this.keys > LIMITS.keys) this.refuse(by, tooManyKeys(this.keys))
    for (const named of file.nested) if (!this.overLimit) this.ask(named, depth + 1)
    if (file.subtitles) this.askForSubtitles(file.subtitles)
  }

  /** The subtitle file that is read for an entry: the language's own, if it has one. */
  pathOf({ path }: NamedFile): string {
    const replacement = replacementOf(path, this.language)
    return replacement ? resolvePath('', replacement[1]) : path
  }

  /** The lines of the subtitle file that a sequence names. */
  linesOf({ subtitles: named }: SequenceFile): readonly SubtitleData[] {
    return (named && this.subtitles.get(this.pathOf(named))) ?? []
  }

  /** True when reading stopped at a limit, so that some files are missing. */
  get stopped(): boolean {
    return this.overLimit
  }

  private ask(by: NamedFile, depth: number): void {
    if (this.asked.has(by.path)) return
    if (depth > LIMITS.depth) this.refuse(by, TOO_DEEP)
    else if (this.asked.size > LIMITS.placements) this.refuse(by, TOO_MANY_PLACEMENTS)
    this.asked.add(by.path)
    this.wanted.push({ path: by.path, by, depth })
  }

  private askForSubtitles(by: NamedFile): void {
    const path = this.pathOf(by)
    if (this.subtitles.has(path)) return
    this.subtitles.set(path, [])
    this.wanted.push({ path, by, depth: 0, isSubtitles: true })
  }

  private refuse(by: NamedFile, cause: string): void {
    this.faults.push(by.fault(cause))
    this.overLimit = true
  }
}
