import { signal } from '@preact/signals'
import type { Point } from 'cradl'
import { remembered } from '../state/remembered.js'
import type { Size } from '../ui/size.js'

/** World units from the top of the screen to the bottom at zoom 1, as in `cradl play`. */
export const VIEW_HEIGHT = 720
export const ASPECT = 16 / 9

export interface Lens extends Point {
  readonly zoom: number
  readonly roll: number
}

export interface Place extends Point {
  readonly rotation: number
}

const LEVEL_LENS: Lens = { x: 0, y: 0, zoom: 1, roll: 0 }

/** What the runtime made of the last frame drawn. */
export const posed = signal<{
  /** The player's view, without its shake. */
  readonly camera: Lens
  /** What the viewport showed. */
  readonly view: Lens
  readonly places: ReadonlyMap<string, Place>
}>({ camera: LEVEL_LENS, view: LEVEL_LENS, places: new Map() })

export const viewportSize = signal<Size>({ width: 640, height: 360 })
export const viewMode = remembered<'camera' | 'overview'>('viewMode', 'camera')
export const overview = remembered<Lens>('overview', { ...LEVEL_LENS, zoom: 0.4 })
/** Keeps the view still while something that the camera follows is dragged. */
export const frozenView = signal<Lens | null>(null)
export const muted = remembered('muted', false)
export const guides = remembered('guides', true)
/** Where the user has put the pawn and the level's stand-ins, by binding. It is no part of any file. */
export const standInSpots = remembered<readonly (readonly [string, Point])[]>('standIns', [])

export function scaleOf(lens: Lens): number {
  return (lens.zoom * viewportSize.value.height) / VIEW_HEIGHT
}

export function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)]
  return { x: x * cos - y * sin, y: x * sin + y * cos }
}

/** From the world to pixels from the viewport's top left. */
export function toScreen(point: Point, lens: Lens): Point {
  const { x, y } = turned({ x: point.x - lens.x, y: point.y - lens.y }, -lens.roll)
  const { width, height } = viewportSize.value
  return { x: width / 2 + x * scaleOf(lens), y: height / 2 + y * scaleOf(lens) }
}

/** How far in the world a movement on the screen goes. */
export function worldShift(dx: number, dy: number, lens: Lens): Point {
  return turned({ x: dx / scaleOf(lens), y: dy / scaleOf(lens) }, lens.roll)
}

export function toWorld({ x, y }: Point, lens: Lens): Point {
  const shift = worldShift(x - viewportSize.value.width / 2, y - viewportSize.value.height / 2, lens)
  return { x: lens.x + shift.x, y: lens.y + shift.y }
}
