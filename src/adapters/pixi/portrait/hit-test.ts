import type { Picture } from '../../../rig/definition.js'
import type { FileRig } from '../../../rig/file-rig.js'
import type { Placement } from '../../../rig/layout.js'
import type { Point } from '../../../sequence/types.js'
import { cutFrame } from '../../host/cut-frame.js'
import { imageOf } from '../../host/images.js'
import type { RigParts } from '../rig-parts.js'

/** What a click or a tap on a portrait met. */
export interface PortraitHit {
  /** A speaker counts as a pilot. Null for the empty backdrop. */
  readonly role: 'pilot' | 'cockpit' | null
  /** The nearest part that is solid there. Null for a game's own kind of rig. */
  readonly part: string | null
  /** That part and those above it, such as `['eyes', 'face', 'head', 'torso']`. */
  readonly path: readonly string[]
  /** From the portrait's top left, 0 to 1. */
  readonly x: number
  readonly y: number
}

/** Glass, glows and smoke let a click through. */
const SOLID = 0.5

/** The nearest solid part at a point of the scene, as it was last posed. */
export function partAt({ rig, layout }: RigParts, point: Point): { path: string[]; depth: number } | undefined {
  const { parts } = rig.definition
  const { placements } = layout
  const nearestFirst = [...parts.keys()].sort((a, b) => placements[a].depth - placements[b].depth || b - a)
  const hit = nearestFirst.find(
    (part) => parts[part].blend === 'normal' && opacityAt(rig, placements[part], point) >= SOLID,
  )
  if (hit === undefined) return undefined
  const path: string[] = []
  for (let part = hit; part >= 0; part = parts[part].parent) path.push(parts[part].name)
  return { path, depth: placements[hit].depth }
}

function opacityAt(rig: FileRig, place: Placement, { x, y }: Point): number {
  if (place.picture < 0 || !place.visible) return 0
  // The point of the part's own space that `seen` maps here.
  const { a, b, c, d, tx, ty, p, q, r } = place.seen
  const [a1, c1, e1, b1, d1, f1] = [a - x * p, c - x * q, x * r - tx, b - y * p, d - y * q, y * r - ty]
  const area = a1 * d1 - c1 * b1
  const u = ((e1 * d1 - c1 * f1) / area - place.left) / place.width
  const v = ((a1 * f1 - e1 * b1) / area - place.top) / place.height
  return u >= 0 && u < 1 && v >= 0 && v < 1
    ? place.alpha * alphaAt(rig, rig.definition.pictures[place.picture], u, v)
    : 0
}

function alphaAt(rig: FileRig, { image: path, rect, rotated }: Picture, u: number, v: number): number {
  if (path === null) return 1
  const image = imageOf(rig, path)
  const [left, top, width, height] = rect ?? [0, 0, image.width, image.height]
  const [across, down] = rotated ? [(1 - v) * height, u * width] : [u * width, v * height]
  const pixel = cutFrame(image, { rect: [Math.floor(left + across), Math.floor(top + down), 1, 1] })
  return (pixel.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, 1, 1).data[3] / 255
}
