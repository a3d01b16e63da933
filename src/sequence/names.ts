import type { ValueType } from './data.js'

/** The real pawn, which a camera may watch and nothing may move. */
export const PLAYER = 'Player'
export const PLAYER_PROXY = 'PlayerProxy'
export const SCREEN = 'Screen'

export const SCREEN_PROPERTIES: readonly string[] = ['fade', 'letterbox']

/** The properties that the Pixi adapter applies with no host code. */
export const STANDARD_PROPERTIES: ReadonlyMap<string, ValueType> = new Map([
  ['x', 'number'],
  ['y', 'number'],
  ['rotation', 'number'],
  ['scale', 'number'],
  ['scaleX', 'number'],
  ['scaleY', 'number'],
  ['alpha', 'number'],
  ['tint', 'color'],
  ['visible', 'boolean'],
])

/** What a track may drive on a camera, with the value that each has by default. */
export const CAMERA_DEFAULTS = { x: 0, y: 0, zoom: 1, roll: 0, lookWeight: 1, shake: 0, shakeRoll: 0 } as const
export type CameraProperty = keyof typeof CAMERA_DEFAULTS
export const CAMERA_PROPERTIES = Object.keys(CAMERA_DEFAULTS) as readonly CameraProperty[]

export function isScreenEffect(binding: string, property: string): boolean {
  return binding === SCREEN && SCREEN_PROPERTIES.includes(property)
}

export function pathProperties(orient: boolean | undefined): readonly string[] {
  return orient ? ['x', 'y', 'rotation'] : ['x', 'y']
}
