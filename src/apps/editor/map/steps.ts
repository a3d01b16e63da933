import type { Point } from '../../../common/drawing.js'
import { boxOf, type Card, centreOf, type Drawing } from './drawing.js'
import type { Spot } from './structure.js'

/** A spot where the map has it. */
export interface Placed {
  readonly spot: Spot
  readonly card: Card
  readonly row: number
}

export const HEADINGS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

/** Going sideways counts for this many times as far. */
const ASIDE = 3

/**
 * The id of the spot that an arrow key goes to. With the flow of the map it follows a link, and against it, it goes back
 * along one. Where there is no link, or across the flow, it is the nearest that way.
 */
export function stepFrom(
  { spot, card, row }: Placed,
  heading: Point,
  { cards, arrows, detail }: Drawing,
): string | undefined {
  const neighbour = heading.y === 0 ? undefined : card.spots[row + heading.y]
  if (neighbour) return neighbour.id
  const flow = detail === 'choices' ? heading.x : heading.y
  const onward = arrows.filter(({ back }) => !back)
  const out = flow > 0 && onward.find(({ from }) => from === spot.id)
  if (out) return `${out.to}#0`
  const into = flow < 0 && row === 0 && onward.find(({ to }) => to === spot.knot)
  if (into) return into.from

  const here = centreOf(boxOf(card, row))
  let [nearest, least] = [undefined as string | undefined, Infinity]
  for (const other of cards) {
    for (const [index, { id }] of other.spots.entries()) {
      const { x, y } = centreOf(boxOf(other, index))
      const ahead = (x - here.x) * heading.x + (y - here.y) * heading.y
      const distance = ahead + ASIDE * Math.abs((x - here.x) * heading.y + (y - here.y) * heading.x)
      if (ahead > 0 && distance < least) [nearest, least] = [id, distance]
    }
  }
  return nearest
}
