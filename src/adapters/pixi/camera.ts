import type { Container, Rectangle } from 'pixi.js'
import type { CameraPose } from '../../sequence/types.js'

/** The host's own camera: the world point at the centre of the screen, with a zoom (default 1) and a roll in degrees. */
export type HostCamera = Pick<CameraPose, 'x' | 'y'> & Partial<Pick<CameraPose, 'zoom' | 'roll'>>

export function withoutShake(camera: CameraPose): HostCamera {
  const { x, y, zoom, roll, shake } = camera
  return shake ? { x: x - shake.x, y: y - shake.y, zoom, roll: roll - shake.roll } : camera
}

/** Moves the world so that the camera sees it. */
export function frameWorld(
  world: Container,
  camera: HostCamera,
  screen: Rectangle,
  viewHeight: number = screen.height,
): void {
  const { x, y, zoom = 1, roll = 0 } = camera
  world.pivot.set(x, y)
  world.position.set(screen.width / 2, screen.height / 2)
  world.scale.set((zoom * screen.height) / viewHeight)
  // A camera that rolls clockwise sees the world turn the other way.
  world.angle = -roll
}
