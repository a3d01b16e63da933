import type { Json } from '../../../assets/json-edit/tree.js'
import type { Handles } from '../../../sequence/data.js'
import { EASE_NAMES, handlesOf } from '../../../sequence/ease.js'
import type { Point } from '../../../sequence/types.js'
import { tidy } from './lists.js'

/** The handles of a key's ease, or undefined for a hold. A faulty ease is drawn straight. */
export function handlesIn(ease: Json | undefined): Handles | undefined {
  if (Array.isArray(ease) && ease.length === 4 && ease.every(Number.isFinite)) return ease as unknown as Handles
  const name = EASE_NAMES.find((known) => known === ease) ?? 'linear'
  if (name === 'hold') return undefined
  // The same straight line, with handles that can be grabbed.
  return name === 'linear' ? [0.333, 0.333, 0.667, 0.667] : handlesOf(name)
}

/** Where the two handles stand on the stretch from one point to another. */
export function handlePoints([x1, y1, x2, y2]: Handles, from: Point, to: Point): [Point, Point] {
  const at = (x: number, y: number): Point => ({ x: from.x + (to.x - from.x) * x, y: from.y + (to.y - from.y) * y })
  return [at(x1, y1), at(x2, y2)]
}

/** The stretch as an SVG path command. A CSS ease is a cubic Bézier, so this is exact. */
export function stretchTo(ease: Json | undefined, from: Point, to: Point): string {
  const handles = handlesIn(ease)
  if (!handles) return `H${to.x}V${to.y}`
  const [a, b] = handlePoints(handles, from, to)
  return `C${a.x} ${a.y} ${b.x} ${b.y} ${to.x} ${to.y}`
}

/** The handles after one of them has moved by a share of the stretch's length and rise. */
export function moveHandle(handles: Handles, which: number, dx: number, dy: number): number[] {
  const moved = [...handles]
  moved[which * 2] = Math.min(1, Math.max(0, moved[which * 2] + dx))
  // A level stretch has no rise to take a share of.
  if (Number.isFinite(dy)) moved[which * 2 + 1] += dy
  return moved.map((value) => tidy(value, 3))
}
