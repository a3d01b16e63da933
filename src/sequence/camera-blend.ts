import type { CameraPose } from './types.js'

/** The turn from one angle to another, in degrees, the short way round. */
export function shortestTurn(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360)
}

/** The view `weight` of the way from one camera to another. Zoom is a ratio, so an even change of it is geometric. */
export function blendCameras(from: CameraPose, to: CameraPose, weight: number): CameraPose {
  const left = 1 - weight
  const { x = 0, y = 0, roll = 0 } = from.shake ?? {}
  return {
    x: from.x + (to.x - from.x) * weight,
    y: from.y + (to.y - from.y) * weight,
    zoom: from.zoom * (to.zoom / from.zoom) ** weight,
    roll: from.roll + shortestTurn(from.roll, to.roll) * weight,
    shake: { x: x * left, y: y * left, roll: roll * left },
  }
}
