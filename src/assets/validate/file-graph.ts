import * as z from 'zod/mini'
import { ensure } from '../../common/maps.js'
import type { RigRole } from '../../rig/port.js'
import { type JsonDocument, readDocument } from '../document.js'
import { ContentError, type Fault } from '../fault.js'
import { filePath } from '../fields.js'
import { inspectRig, type RigReport } from '../rig/inspect.js'
import { refuseRunawayRig } from '../rig/read.js'
import { isPicture, NATIVE_ASEPRITE } from '../rig/source.js'
import { RIG_ROLES, roleMismatch } from '../rig-role.js'
import { type Found, type FoundText, select, selectValues } from '../select.js'
import { countKeys } from '../sequence/limits.js'
import { refuseRunawaySheet } from '../sheet/read-file.js'
import { type FileKind, kindOf, type Need, REFERENCES } from './file-kind.js'
import { type FileSource, lookUp } from './file-source.js'
import { describeMedia, isOgg, mediaProblem } from './media-kind.js'

interface Parsed {
  readonly text: string
  readonly document: JsonDocument
}

/** The file that a path leads to, and what is wrong with naming it there. */
interface Verdict {
  readonly file: string | undefined
  readonly causes: readonly string[]
}

export interface Accepted extends Parsed {
  readonly kind: FileKind
}

const NOUNS = { sheet: 'sprite sheet', story: 'compiled story' } as Readonly<Record<string, string>>
const OGG_ALONE =
  'Safari before 18.4 cannot play Ogg, so this is silent there. List a second file after it, such as an MP3 or M4A'

export function endsWithAny(path: string, endings: readonly string[]): boolean {
  return endings.some((ending) => path.toLowerCase().endsWith(ending.toLowerCase()))
}

/** Follows every path from file to file, and reports those that lead nowhere or to the wrong kind of file. */
export class FileGraph {
  readonly faults: Fault[] = []
  readonly warnings: Fault[] = []
  readonly opened = new Set<string>()
  /** The packs, sequences and rig files that are of the kind needed, by path. Each comes after the first that names it. */
  readonly accepted = new Map<string, Accepted>()
  /** Whatever is named as a rig and is of a kind that CRADL reads: rig files, sprite sheets and pictures. */
  readonly rigs = new Map<string, RigReport>()
  /** The subtitle files that exist. Their text is not checked here. */
  readonly subtitles = new Set<string>()
  private readonly parsed = new Map<string, Parsed | undefined>()
  private readonly oggs = new Set<string | undefined>()
  private readonly unexplored: Accepted[] = []
  private readonly source: FileSource
  private readonly rigKinds: readonly string[]

  constructor(source: FileSource, rigKinds: readonly string[]) {
    this.source = source
    this.rigKinds = rigKinds
  }

  /** The file that a path in a document leads to, if there is one. */
  find(from: JsonDocument, written: string): string | undefined {
    return lookUp(this.source, from.file, written).path
  }

  /** The document there. Undefined when it could not be read, or is of another kind. */
  follow(from: JsonDocument, written: string): JsonDocument | undefined {
    return this.accepted.get(this.find(from, written) ?? '')?.document
  }

  /** The clips of the rig there. Undefined when it could not be read, or is a host's own kind. */
  clipsOf(from: JsonDocument, written: string): readonly string[] | undefined {
    return this.rigs.get(this.find(from, written) ?? '')?.clips ?? undefined
  }

  report(faults: readonly Fault[], warnings: readonly Fault[] = []): void {
    for (const fault of faults) this.faults.push(fault)
    for (const warning of warnings) this.warnings.push(warning)
  }

  /** Keeps the faults of a reader that throws them. */
  attempt<Value>(read: () => Value): Value | undefined {
    try {
      return read()
    } catch (error) {
      if (!(error instanceof ContentError)) throw error
      this.report(error.faults)
      return undefined
    }
  }

  parse(path: string, mostBytes?: number): Parsed | undefined {
    this.opened.add(path)
    if (!this.parsed.has(path)) {
      const text = this.attempt(() => this.source.readText(path, mostBytes))
      this.parsed.set(
        path,
        text === undefined
          ? undefined
          : this.attempt(() => ({ text, document: readWithinLimits(text, path, mostBytes) })),
      )
    }
    return this.parsed.get(path)
  }

  /** Takes in a file, and all that it leads to. */
  add(file: Accepted): void {
    this.accept(file)
    for (let next = this.unexplored.shift(); next; next = this.unexplored.shift()) this.explore(next)
  }

  addRig(path: string): void {
    if (this.rigs.has(path)) return
    const report = inspectRig(path, this.source)
    this.rigs.set(path, report)
    for (const file of report.files) this.opened.add(file)
    this.report(report.faults)
  }

  private accept(file: Accepted): void {
    if (this.accepted.has(file.document.file)) return
    this.accepted.set(file.document.file, file)
    this.unexplored.push(file)
    if (file.kind === 'rig') this.addRig(file.document.file)
  }

  private explore({ kind, document }: Accepted): void {
    for (const [pattern, need] of Object.entries(REFERENCES[kind])) {
      const verdicts = new Map<string, Verdict>()
      for (const field of selectValues(document.data, pattern)) {
        const files = pathsIn(field, need).map(({ path, text }) => {
          const { file, causes } = ensure(verdicts, text, () => this.check(document, text, need))
          for (const cause of causes) this.faults.push(document.locate({ path, cause }))
          return file
        })
        if (need === 'sound' && files.length > 0 && files.every((file) => this.oggs.has(file)))
          this.warnings.push(document.locate({ path: field.path, cause: OGG_ALONE }))
      }
    }
  }

  /** Opens a file that another names. */
  check(from: { readonly file: string }, written: string, need: Need): Verdict {
    const { path: file, cause } = lookUp(this.source, from.file, written)
    const problem = file === undefined ? undefined : this.problemWith(file, need)
    return { file, causes: [cause, problem && `${JSON.stringify(written)} ${problem}`].flatMap((each) => each || []) }
  }

  /** Why the file cannot serve, worded to follow its name. Its own faults are reported under its own name. */
  private problemWith(path: string, need: Need): string | undefined {
    if (path === '' || this.source.list(path)) return 'is a folder, not a file'
    this.opened.add(path)
    const start = this.attempt(() => this.source.readStart(path))
    if (!start) return undefined
    if (isOgg(start)) this.oggs.add(path)
    if (need === 'image' || need === 'sound' || need === 'video') return mediaProblem(start, path, need)
    const media = describeMedia(start)
    if (need === 'subtitles') {
      if (media) return `is ${media}, where a WebVTT or SRT file is needed`
      this.subtitles.add(path)
      return undefined
    }
    if (need !== 'sequence') return this.problemAsRig(path, need, media)
    if (media) return `is ${media}, where a sequence is needed`
    if (/\.ink$/i.test(path)) return 'is a story, where a sequence is needed. A cutscene names one under "story"'
    return this.problemAsJson(path, 'sequence', 'sequence')
  }

  private problemAsRig(path: string, role: RigRole, media: string | undefined): string | undefined {
    if (endsWithAny(path, this.rigKinds)) return undefined
    if (isPicture(path) || NATIVE_ASEPRITE.test(path)) return void this.addRig(path)
    if (media) {
      const hint = media === 'an image' ? '. A picture can stand in for one, if its name ends as its format does' : ''
      return `is ${media}, where a ${role} rig is needed${hint}`
    }
    const data = this.parse(path)?.document.data
    if (data === undefined && !/\.jsonc?$/i.test(path))
      return "is not a rig file. If it is a host's own kind of rig, name its ending with --rig-kind"
    if (kindOf(data) === 'sheet') return void this.addRig(path)
    const kind = select(data, 'kind')[0]?.text as RigRole
    return (
      this.problemAsJson(path, 'rig', `${role} rig`) ??
      (RIG_ROLES.includes(kind) ? roleMismatch(kind, role) : undefined)
    )
  }

  private problemAsJson(path: string, needed: FileKind, noun: string): string | undefined {
    const parsed = this.parse(path)
    if (!parsed) return undefined
    const kind = kindOf(parsed.document.data) ?? needed
    if (kind !== needed) return `is a ${NOUNS[kind] ?? kind}, where a ${noun} is needed`
    this.accept({ ...parsed, kind })
    return undefined
  }
}

/** A file that is past a limit is refused here, before it is searched for paths or read again as its kind. */
function readWithinLimits(text: string, path: string, mostBytes?: number): JsonDocument {
  const document = readDocument(text, path, mostBytes)
  const kind = kindOf(document.data)
  if (kind === 'sequence') countKeys(document)
  if (kind === 'rig') refuseRunawayRig(document)
  if (kind === 'sheet') refuseRunawaySheet(document)
  return document
}

/** The paths in a field: one, or for a sound or a video, a list. One that is malformed is a fault of the shape. */
function pathsIn({ path, value }: Found, need: Need): FoundText[] {
  const items: { path: Found['path']; text: unknown }[] =
    Array.isArray(value) && (need === 'sound' || need === 'video')
      ? value.map((text, index) => ({ path: [...path, index], text }))
      : [{ path, text: value }]
  return items.filter((item): item is typeof item & FoundText => z.validate(filePath, item.text))
}
