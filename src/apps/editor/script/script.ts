import { compileInk, inkSource } from 'cradl/ink/source'
import type { TracedScript } from '../../../adapters/ink/trace/traced-script.js'
import type { OutlineLine, StoryLine, StoryOutline } from '../../../assets/story/port.js'
import type { Section } from '../../../assets/story/trace.js'
import { type Title, titlesIn } from '../story/titles.js'

export interface SourcePlace {
  /** Relative to the pack. */
  readonly file: string
  /** From 1. */
  readonly line: number
}

/** What a caret asks to see. */
export interface Target extends SourcePlace {
  /** `knot` or `knot.stitch`. Empty at the top of the story. */
  readonly knot: string
  readonly title: Title | undefined
  /** The line, direction or choice there. Undefined for a knot that has none yet. */
  readonly written: OutlineLine | undefined
  /** True when the caret stands above it, as on its knot's title. */
  readonly above: boolean
}

/** A title, a gather, a condition or a branch: what it governs comes below it. */
const OPENS = /^\s*(=|-(?!>)|\{[^}]*$)/
/** Its words are those of a function, and are staged at the function's own lines. */
const ONLY_CALLS = /^[\s-]*\{\s*[\p{L}\p{N}_]+\(.*\)\s*\}\s*$/u

export function isAt({ position, joined = [] }: StoryLine, { file, line }: SourcePlace): boolean {
  return [position, ...joined].some((place) => place?.file === file && place.line === line)
}

/** One text of a story, compiled, with what the script view asks of it. */
export class Script {
  readonly compiled: TracedScript
  readonly outline: Required<StoryOutline>
  readonly #sections: readonly Section[]
  readonly #knotsByLine = new Map<string, string>()

  /** Throws a `ContentError` if it does not compile. */
  constructor(
    readonly path: string,
    private readonly readText: (path: string) => string,
    json = compileInk(path, readText),
  ) {
    this.compiled = inkSource.compile(path, () => json) as TracedScript
    this.outline = this.compiled.outline?.() as Required<StoryOutline>
    this.#sections = this.compiled.chart().sections
    for (const { name, lines } of this.#sections)
      for (const { file, line } of lines) this.#knotsByLine.set(`${file}:${line}`, name)
  }

  /** A caret on a line that shows nothing, such as logic or a blank, stands for its neighbour in the same knot. */
  targetAt({ file, line }: SourcePlace): Target {
    const source = this.readText(file).split(/\r\n?|\n/)
    const title = titlesIn(source.join('\n')).findLast((one) => one.line <= line)
    const knot = title?.name ?? ''
    const rowOf = ({ position }: OutlineLine): number => position.line ?? 0
    const near = this.outline.lines
      .filter((one) => one.knot === knot && one.position.file === file && !ONLY_CALLS.test(source[rowOf(one) - 1]))
      .sort((a, b) => rowOf(a) - rowOf(b))
    const [previous, next] = [near.findLast((one) => rowOf(one) <= line), near.find((one) => rowOf(one) > line)]
    const isOpened = source.slice(previous ? rowOf(previous) : 0, line).some((text) => OPENS.test(text))
    const written = isOpened || !previous ? (next ?? previous) : previous
    return { file, line: written ? rowOf(written) : line, knot, title, written, above: !written || written === next }
  }

  knotOf(place: Partial<SourcePlace> | undefined): string {
    return this.#knotsByLine.get(`${place?.file}:${place?.line}`) ?? ''
  }

  /** How many diverts each knot is from this one. A knot that cannot lead there is left out. */
  distancesTo(knot: string): ReadonlyMap<string, number> {
    const distances = new Map([[knot, 0]])
    for (const [name, distance] of distances) {
      for (const other of this.#sections)
        if (other.leadsTo.includes(name) && !distances.has(other.name)) distances.set(other.name, distance + 1)
    }
    return distances
  }
}
