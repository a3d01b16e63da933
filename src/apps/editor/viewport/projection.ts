import { computed } from '@preact/signals'
import type { CameraPose, Place, Point } from 'cradl'
import { posed, stageView, viewportSize } from '../stage/posed.js'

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
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)]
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
  return start ? toWorld({ x: start.x + dx, y: start.y + dy }, from) : from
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
