import type { Point } from '../../../sequence/types.js'
import type { Anchor } from '../anchor.js'

export interface Size {
  readonly width: number
  readonly height: number
}

export interface Rect extends Point, Size {}

export interface BubbleRequest extends Size {
  readonly anchor: Required<Anchor>
  /** Where it stood from its anchor on the last frame. */
  readonly offset?: Point
  /** True for a line that waits for the player, which shows even where it must cover something. */
  readonly needed: boolean
}

/** In CSS pixels. */
const MARGIN = 10
const GAP = 6
const TAIL = 14
/** What a place costs beside its distance: for covering a speaker, a tail behind something else, and hanging below. */
const COVERING = 400
const CROSSING = 200
const HANGING = 60

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value))

function overlap(one: Rect, other: Rect): boolean {
  return (
    Math.max(one.x, other.x) < Math.min(one.x + one.width, other.x + other.width) &&
    Math.max(one.y, other.y) < Math.min(one.y + one.height, other.y + other.height)
  )
}

/** A speaker's body, taken to be two thirds as wide as tall, and most of a tail's length around it. */
function roomOf({ x, y, height }: Required<Anchor>): Rect {
  const around = TAIL - 4
  return { x: x - height / 3 - around, y: y - around, width: height / 1.5 + 2 * around, height: height + 2 * around }
}

/** What lies between a bubble and its speaker. */
function reachOf({ x, y, width, height }: Rect, anchor: Point): Rect {
  const [nearX, nearY] = [clamp(anchor.x, x, x + width), clamp(anchor.y, y, y + height)]
  return {
    x: Math.min(nearX, anchor.x),
    y: Math.min(nearY, anchor.y),
    width: Math.abs(nearX - anchor.x) + 1,
    height: Math.abs(nearY - anchor.y) + 1,
  }
}

/**
 * Puts each bubble as near above its anchor as it can be while on the screen, and clear of the obstacles and of those
 * before it. The best place lies against its anchor or against something else, so only those are tried. Null for a
 * bubble that finds no room.
 */
export function layOut(screen: Size, obstacles: readonly Rect[], requests: readonly BubbleRequest[]): (Rect | null)[] {
  const taken = [...obstacles]
  const speakers = requests.map(({ anchor }) => roomOf(anchor))
  return requests.map(({ width, height, anchor, offset, needed }, index) => {
    const fitX = (x: number): number => clamp(x, MARGIN, screen.width - MARGIN - width)
    const fitY = (y: number): number => clamp(y, MARGIN, screen.height - MARGIN - height)
    const ideal = { x: anchor.x - width / 2, y: anchor.y - TAIL - height }
    const xs = [ideal.x, ...taken.flatMap((rect) => [rect.x - GAP - width, rect.x + rect.width + GAP])]
    const ys = [ideal.y, ...taken.flatMap((rect) => [rect.y - GAP - height, rect.y + rect.height + GAP])]
    xs.push(speakers[index].x - 1 - width, speakers[index].x + speakers[index].width + 1)
    ys.push(anchor.y + anchor.height + TAIL)
    let best = needed ? { x: fitX(ideal.x), y: fitY(ideal.y), width, height } : null
    let least = Number.POSITIVE_INFINITY
    for (const x of new Set(xs.map(fitX))) {
      for (const y of new Set(ys.map(fitY))) {
        // Counting the move from the last frame keeps it from flickering between two places that are nearly as good.
        const moved = offset ? Math.hypot(x - anchor.x - offset.x, y - anchor.y - offset.y) : 0
        const aside = Math.max(0, Math.abs(x - ideal.x) + TAIL - width / 2)
        const distance = Math.hypot(x - ideal.x, y - ideal.y) + aside + moved / 2 + (y > anchor.y ? HANGING : 0)
        if (distance >= least) continue
        const place = { x, y, width, height }
        if (taken.some((rect) => overlap(place, rect))) continue
        const covers = speakers.some((speaker) => overlap(place, speaker))
        const crosses = taken.some((rect) => overlap(reachOf(place, anchor), rect))
        const cost = distance + (covers ? COVERING : 0) + (crosses ? CROSSING : 0)
        if (cost >= least) continue
        best = place
        least = cost
      }
    }
    if (best) taken.push(best)
    return best
  })
}

/** The corners of a tail, from the bubble's nearest edge towards its speaker. The tip is the second. */
export function tailOf(screen: Size, bubble: Rect, anchor: Required<Anchor>): Point[] {
  const [right, bottom] = [bubble.x + bubble.width, bubble.y + bubble.height]
  const feet = anchor.y + anchor.height
  const aim = anchor.y >= bottom ? anchor.y - 2 : feet <= bubble.y ? feet + 2 : anchor.y + anchor.height / 4
  // From the side, it stops short of the face.
  const short = aim > bubble.y && aim < bottom ? (Math.sign(bubble.x - anchor.x) * anchor.height) / 3 : 0
  const tip = { x: clamp(anchor.x + short, 0, screen.width), y: clamp(aim, 0, screen.height) }
  const half = TAIL / 2
  const beyond = { x: Math.max(bubble.x - tip.x, tip.x - right), y: Math.max(bubble.y - tip.y, tip.y - bottom) }
  if (beyond.x <= 0 && beyond.y <= 0) return []
  if (beyond.y > beyond.x) {
    const x = clamp(tip.x, bubble.x + TAIL * 1.5, right - TAIL * 1.5)
    const y = tip.y > bottom ? bottom - 1 : bubble.y + 1
    // One that slants would be a hair, so its root is wider.
    const root = half * Math.min(1.6, 1 + Math.abs((tip.x - x) / (tip.y - y)) / 3)
    return [{ x: x - root, y }, tip, { x: x + root, y }]
  }
  const x = tip.x > right ? right - 1 : bubble.x + 1
  const y = clamp(tip.y, bubble.y + TAIL, bottom - TAIL)
  return [{ x, y: y - half }, tip, { x, y: y + half }]
}
