import type { SourceLine } from '../../../assets/story/trace.js'
import { ensure } from '../../../common/maps.js'
import type { Checked } from '../../../testing/check/check.js'
import type { Finding } from '../../../testing/check/game.js'
import type { OpenPack } from '../../../testing/check/pack/open.js'
import { linesOf } from '../../../testing/check/pack/report.js'

type Place = { readonly file: string; readonly line?: number | null }

/** What the page says of each source line. */
export class Marks {
  /** The text of each of the stories' files, by line. A built pack or a compiled story has none. */
  readonly sources = new Map<string, string[]>()
  private readonly anchors = new Map<string, number>()
  private readonly faults = new Map<string, Finding[]>()
  private readonly withText: ReadonlySet<string>
  private readonly onWay: ReadonlySet<string>
  private readonly crossings: ReadonlySet<string>

  constructor(
    pack: OpenPack,
    private readonly checked: Checked,
  ) {
    const lines = linesOf(pack)
    this.withText = new Set(lines.map(({ id }) => id))
    this.onWay = new Set(checked.faults.flatMap(({ way }) => way))
    const sections = new Map(
      [...pack.charts.values()].flatMap(({ sections }) =>
        sections.flatMap((section) => section.lines.map(({ id }) => [id, section] as const)),
      ),
    )
    const trails = checked.faults.map(({ passed }) => passed.map(({ id }) => sections.get(id)))
    this.crossings = new Set(
      trails.flatMap((trail) => trail.map((section, index) => `${trail[index - 1]?.name} ${section?.name}`)),
    )
    for (const { finding } of checked.faults) ensure(this.faults, idOf(finding), () => []).push(finding)
    for (const { file, line } of lines) {
      if (!pack.readText || line === undefined || /\.json$/i.test(file) || this.sources.has(file)) continue
      this.sources.set(
        file,
        pack
          .readText(file)
          .replace(/^\uFEFF/, '')
          .trimEnd()
          .split(/\r\n?|\n/),
      )
      this.anchors.set(file, this.anchors.size)
    }
  }

  anchorOf({ file, line }: Place): string | undefined {
    return line && this.anchors.has(file) ? `s${this.anchors.get(file)}-${line}` : undefined
  }

  textOf({ file, line = 0 }: SourceLine): string {
    return this.sources.get(file)?.[line - 1]?.trim() ?? ''
  }

  faultsAt(place: Place): readonly Finding[] {
    return this.faults.get(idOf(place)) ?? []
  }

  /** Undefined for a line that has no text. */
  isReached(id: string): boolean | undefined {
    return this.withText.has(id) ? this.checked.atlas.lines.has(id) : undefined
  }

  /** True if the way to a fault goes from the one section into the other. */
  isCrossed(from: string, to: string): boolean {
    return this.crossings.has(`${from} ${to}`)
  }

  /** True for a choice that leads to a fault. */
  isOnWay(id: string): boolean {
    return this.onWay.has(id)
  }
}

export const idOf = ({ file, line }: Place): string => `${file}:${line}`
