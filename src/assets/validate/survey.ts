import type { RigRole } from '../../rig/port.js'
import { type JsonDocument, readDocument } from '../document.js'
import { ContentError, type Fault } from '../fault.js'
import { filePath } from '../fields.js'
import { resolvePath } from '../paths.js'
import { RIG_ROLES, roleMismatch } from '../rig-role.js'
import { select } from '../select.js'
import { type FileKind, kindOf, type Need, REFERENCES } from './file-kind.js'
import { type FileSource, lookUp } from './file-source.js'
import { describeMedia, mediaProblem } from './media-kind.js'
import type { Follow } from './names.js'

interface Parsed {
  readonly text: string
  readonly document: JsonDocument
}

interface Accepted extends Parsed {
  readonly kind: FileKind
}

const SCENARIO = 'this is a scenario, which cradl simulate checks and runs'
const UNKNOWN_KIND =
  'this is not a pack (an object with "levels"), a sequence (with "duration") or a rig (with "kind" and "parts")'

/** Follows every path from file to file, and reports those that lead nowhere or to the wrong kind of file. */
export class Survey {
  readonly faults: Fault[] = []
  readonly opened = new Set<string>()
  /** The JSON files that are of the kind needed, by path. A file comes after the first one that names it. */
  readonly accepted = new Map<string, Accepted>()
  private readonly parsed = new Map<string, Parsed | undefined>()
  private readonly unexplored: Accepted[] = []
  private readonly source: FileSource
  private readonly rigKinds: readonly string[]

  constructor(source: FileSource, rigKinds: readonly string[]) {
    this.source = source
    this.rigKinds = rigKinds
  }

  start(written: string): void {
    const path = resolvePath(written, written.slice(written.lastIndexOf('/') + 1)) || '.'
    const parsed = this.parse(path)
    const kind = kindOf(parsed?.document.data)
    if (parsed && kind && kind !== 'scenario') this.accept({ ...parsed, kind })
    else if (parsed) this.report([parsed.document.locate({ path: [], cause: kind ? SCENARIO : UNKNOWN_KIND })])
    for (let file = this.unexplored.shift(); file; file = this.unexplored.shift()) this.explore(file)
  }

  readonly follow: Follow = (from, written) => {
    const { path } = lookUp(this.source, from.file, written)
    return path === undefined ? undefined : this.accepted.get(path)?.document
  }

  report(faults: readonly Fault[]): void {
    for (const fault of faults) this.faults.push(fault)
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

  private parse(path: string): Parsed | undefined {
    this.opened.add(path)
    if (!this.parsed.has(path)) {
      const text = this.attempt(() => this.source.readText(path))
      this.parsed.set(
        path,
        text === undefined ? undefined : this.attempt(() => ({ text, document: readDocument(text, path) })),
      )
    }
    return this.parsed.get(path)
  }

  private accept(file: Accepted): void {
    if (this.accepted.has(file.document.file)) return
    this.accepted.set(file.document.file, file)
    this.unexplored.push(file)
  }

  private explore({ kind, document }: Accepted): void {
    for (const [pattern, need] of Object.entries(REFERENCES[kind])) {
      // A path that is malformed is a fault of the shape.
      for (const { path, text } of select(document.data, pattern).filter(
        (found) => filePath.safeParse(found.text).success,
      )) {
        const found = lookUp(this.source, document.file, text)
        const problem = found.path === undefined ? undefined : this.problemWith(found.path, need)
        for (const cause of [found.cause, problem && `${JSON.stringify(text)} ${problem}`]) {
          if (cause) this.faults.push(document.locate({ path, cause }))
        }
      }
    }
  }

  /** Why the file cannot serve, worded to follow its name. Its own faults are reported under its own name. */
  private problemWith(path: string, need: Need): string | undefined {
    if (path === '' || this.source.list(path)) return 'is a folder, not a file'
    this.opened.add(path)
    const start = this.attempt(() => this.source.readStart(path))
    if (!start) return undefined
    if (need === 'image' || need === 'sound' || need === 'video') return mediaProblem(start, path, need)
    if (need !== 'sequence' && this.rigKinds.some((suffix) => path.toLowerCase().endsWith(suffix.toLowerCase())))
      return undefined

    const [needed, noun] = need === 'sequence' ? ([need, need] as const) : (['rig', `${need} rig`] as const)
    const media = describeMedia(start)
    if (media) return `is ${media}, where a ${noun} is needed`
    const parsed = this.parse(path)
    if (!parsed)
      return needed === 'rig' && !/\.jsonc?$/i.test(path)
        ? "is not a rig file. If it is a host's own kind of rig, name its ending with --rig-kind"
        : undefined
    const kind = kindOf(parsed.document.data) ?? needed
    if (kind !== needed) return `is a ${kind}, where a ${noun} is needed`
    this.accept({ ...parsed, kind })
    const role = select(parsed.document.data, 'kind')[0]?.text as RigRole
    return need !== 'sequence' && RIG_ROLES.includes(role) ? roleMismatch(role, need) : undefined
  }
}
