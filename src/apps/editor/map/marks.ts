import { ensure } from '../../../common/maps.js'
import type { Found, Verdict } from './check.js'
import type { Drawing } from './drawing.js'
import { type Spot, spotAt } from './structure.js'

/** What the check says of a spot. */
export interface Mark {
  /** Faults first. */
  readonly found: Found[]
  /** Its lines with text, and how many of them no play came by. */
  lines: number
  missed: number
  /** True for a choice that was never offered. */
  shut: boolean
}

export interface Marks {
  /** By spot. Where choices are not shown, a knot's head has all of theirs. */
  readonly spots: ReadonlyMap<string, Mark>
  /** By knot, for all its spots together. */
  readonly knots: ReadonlyMap<string, Mark>
}

export const NO_MARKS: Marks = { spots: new Map(), knots: new Map() }

export function marksOf(drawing: Drawing, { found, lines }: Verdict): Marks {
  const [spots, knots] = [new Map<string, Mark>(), new Map<string, Mark>()]
  const blank = (): Mark => ({ found: [], lines: 0, missed: 0, shut: false })
  const marksAt = (spot: Spot | undefined): Mark[] =>
    spot ? [ensure(spots, shownAs(drawing, spot), blank), ensure(knots, spot.knot, blank)] : []
  for (const finding of found) for (const mark of marksAt(spotAt(drawing, finding))) mark.found.push(finding)
  for (const line of lines) {
    const spot = spotAt(drawing, line)
    const marks = marksAt(spot)
    for (const mark of marks) {
      mark.lines++
      if (!line.reached) mark.missed++
    }
    if (drawing.detail === 'choices' && spot?.depth && spot.line === line.line) marks[0].shut = !line.reached
  }
  return { spots, knots }
}

/** The id of the spot that the map shows for one. */
export function shownAs({ detail }: Drawing, { id, knot }: Spot): string {
  return detail === 'choices' ? id : `${knot}#0`
}

/** The worst that a mark has to say. */
export function kindOf(mark: Mark | undefined): Found['kind'] | undefined {
  return mark?.found[0]?.kind ?? (mark?.missed ? 'unreached' : undefined)
}

/** The ids of the spots of the choices that lead to a fault. */
export function wayTo(drawing: Drawing, { way = [] }: Found): string[] {
  return way.flatMap((key) => {
    const [, file, line] = /^(.*):(\d+)(?: \d+)?$/.exec(key) ?? []
    const spot = spotAt(drawing, { file, line: Number(line) })
    return spot ? shownAs(drawing, spot) : []
  })
}
