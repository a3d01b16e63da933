import { signal } from '@preact/signals'
import type { CameraPose, Place } from 'cradl'
import type { StageView } from '../../../adapters/host/stage-view.js'
import { remembered } from '../state/remembered.js'
import type { Size } from '../ui/size.js'

export interface Pose extends Place {
  readonly rotation: number
}

export interface Posed {
  /** The player's view, without its shake. */
  readonly camera: CameraPose
  /** What the viewport showed. */
  readonly shown: CameraPose
  /** The viewport's pixels for each of the canvas's own. */
  readonly magnification: number
  /** Where each binding is drawn. */
  readonly places: ReadonlyMap<string, Pose>
  /** Where the pawn and each of the level's bindings stand when no sequence moves them. Marks and the origin are these. */
  readonly homes: ReadonlyMap<string, Place>
}

const LEVEL_CAMERA: CameraPose = { x: 0, y: 0, zoom: 1, roll: 0 }

/** What the runtime made of the last frame drawn. */
export const posed = signal<Posed>({
  camera: LEVEL_CAMERA,
  shown: LEVEL_CAMERA,
  magnification: 1,
  places: new Map(),
  homes: new Map(),
})
/** The adapter that drew it. */
export const stageView = signal<StageView | null>(null)
/** The names that are bound in the running game. */
export const gameBindings = signal<readonly string[]>([])
/** Asks the running game for the clips of one of them. */
export const gameClips = signal<(binding: string) => readonly string[]>(() => [])

export const viewportSize = signal<Size>({ width: 640, height: 360 })
export const viewMode = remembered<'camera' | 'overview'>('viewMode', 'camera')
export const overview = remembered<CameraPose>('overview', { ...LEVEL_CAMERA, zoom: 0.4 })
/** Keeps the view still while something that the camera follows is dragged. */
export const frozenView = signal<CameraPose | null>(null)
export const muted = remembered('muted', false)
export const guides = remembered('guides', true)
