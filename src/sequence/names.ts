import type { Heading, PathData, ValueType } from './data.js'

/** The real pawn, which a camera may watch and nothing may move. */
export const PLAYER = 'Player'
export const PLAYER_PROXY = 'PlayerProxy'
export const SCREEN = 'Screen'

export const SCREEN_PROPERTIES: readonly string[] = ['fade', 'letterbox']

/** The properties that every engine's objects have, with the type of each. */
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

/** A camera that is given any of these is a 3D one. */
export const CAMERA_3D_DEFAULTS = { z: 0, fov: 50, pitch: 0, yaw: 0, lookX: 0, lookY: 0, lookZ: 0 } as const
export type Camera3dProperty = keyof typeof CAMERA_3D_DEFAULTS
export const CAMERA_3D_PROPERTIES = Object.keys(CAMERA_3D_DEFAULTS) as readonly Camera3dProperty[]

export const AXES: readonly string[] = ['x', 'y', 'z']
export const QUATERNION_PROPERTIES: readonly string[] = ['quaternion.x', 'quaternion.y', 'quaternion.z', 'quaternion.w']

/** 45 degrees apart. */
export const DIRECTIONS: readonly Heading[] = [
  'right',
  'downRight',
  'down',
  'downLeft',
  'left',
  'upLeft',
  'up',
  'upRight',
]

export function isScreenEffect(binding: string, property: string): boolean {
  return binding === SCREEN && SCREEN_PROPERTIES.includes(property)
}

export function is3dPath({ points, dimensions }: Pick<PathData, 'points' | 'dimensions'>): boolean {
  return (dimensions ?? points.find(Array.isArray)?.length) === 3
}

export function pathProperties(orient: boolean | undefined, is3d = false): readonly string[] {
  if (is3d) return orient ? [...AXES, ...QUATERNION_PROPERTIES] : AXES
  return orient ? ['x', 'y', 'rotation'] : ['x', 'y']
}
