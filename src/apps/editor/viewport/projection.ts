import { computed } from '@preact/signals'
import type { CameraPose, Place, Point } from 'cradl'
import { RADIANS } from '../../../sequence/quaternion.js'
import { anglesOf } from '../sequence/camera.js'
import { distance, minus, plus } from '../sequence/places.js'
import { posed, stageView, viewportSize } from '../stage/posed.js'

/** In 3D, as a multiple of how far the thing is from the eye. */
const FARTHEST_DRAG = 2

/** A game's canvas keeps its own size, and is shown scaled to the viewport's. */
const magnification = (): number => posed.value.magnification

/** From the world to pixels from the viewport's top left. Null behind a 3D camera. */
export function toScreen(place: Place): Point | null {
  const point = stageView.value?.toScreen(place)
  return point ? { x: point.x * magnification(), y: point.y * magnification() } : null
}

/** In 3D, the point that is as high as `near`. */
export function toWorld({ x, y }: Point, near?: Place): Place {
  return stageView.value?.toWorld({ x: x / magnification(), y: y / magnification() }, near) ?? { x, y }
}

const hasDepth = computed(() => posed.value.shown.z !== undefined)

export function is3d(): boolean {
  return hasDepth.value
}

export function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos(degrees * RADIANS), Math.sin(degrees * RADIANS)]
  return { x: x * cos - y * sin, y: x * sin + y * cos }
}

/** An adapter may map by a new free camera before it has drawn through it. */
export function shownCamera(): CameraPose {
  return stageView.value?.shownCamera() ?? posed.value.shown
}

/** World units for each of the viewport's pixels, in a 2D view. */
export function unitsPerPixel(): number {
  const [from, to] = [toWorld({ x: 0, y: 0 }), toWorld({ x: 100, y: 0 })]
  return Math.hypot(to.x - from.x, to.y - from.y) / 100
}

/** World units from the top of the player's screen to the bottom, at zoom 1. */
export function viewHeight(): number {
  return unitsPerPixel() * viewportSize.value.height * shownCamera().zoom
}

/** Turns a movement on the screen into one in a 2D world, by the view as it is now, however it moves afterwards. */
export function currentShift(): (dx: number, dy: number) => Point {
  const [units, { roll }] = [unitsPerPixel(), shownCamera()]
  return (dx, dy) => turned({ x: dx * units, y: dy * units }, roll)
}

/** Where a place goes when its picture is moved by so many pixels. The view has to stay still meanwhile. */
export function draggedPlace(from: Place, dx: number, dy: number): Place {
  const start = toScreen(from)
  if (!start) return from
  const to = toWorld({ x: start.x + dx, y: start.y + dy }, from)
  // Near the horizon a pixel is a mile.
  const share = is3d() ? Math.min(1, (FARTHEST_DRAG * distance(from, shownCamera())) / distance(from, to)) : 1
  if (!(share < 1)) return to
  const { x, y, z = 0 } = minus(to, from)
  return plus(from, { x: x * share, y: y * share, z: z * share })
}

/** Where a place in 3D goes, straight up or down, when its picture is moved down by so many pixels. */
export function raisedPlace(from: Place, dy: number): Place {
  const eye = shownCamera()
  const height = 2 * distance(from, eye) * Math.tan(((eye.fov ?? 50) / 2) * RADIANS)
  // From above, a height is foreshortened.
  const slant = Math.max(0.5, Math.cos(anglesOf(minus(from, eye)).pitch * RADIANS))
  return { ...from, y: from.y - (dy * height) / viewportSize.value.height / slant }
}

export function pointerPoint({ clientX, clientY }: MouseEvent): Point {
  const { left = 0, top = 0 } = document.querySelector('.well .screen')?.getBoundingClientRect() ?? {}
  return { x: clientX - left, y: clientY - top }
}

export function onScreen(places: readonly Place[]): Point[] {
  return places.flatMap((place) => toScreen(place) ?? [])
}

/** The `points` of an SVG shape. */
export function polyline(places: readonly Place[]): string {
  return onScreen(places)
    .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
    .join(' ')
}

/** The `d` of an SVG path through the places. It breaks off where they pass behind a 3D camera. */
export function lineThrough(places: readonly Place[]): string {
  const points = places.map(toScreen)
  return points
    .map((point, index) => (point ? `${points[index - 1] ? 'L' : 'M'}${point.x.toFixed(1)} ${point.y.toFixed(1)}` : ''))
    .join('')
}
