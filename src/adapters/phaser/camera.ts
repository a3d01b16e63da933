import type Phaser from 'phaser'
import type { BindingPose, CameraPose, Point } from '../../sequence/types.js'
import { Journal } from '../host/edits.js'

const DEGREES = 180 / Math.PI

/** Phaser has no public way to read what a camera follows, and its types leave out `rotation` and `preRender`. */
export type Camera = Omit<Phaser.Cameras.Scene2D.Camera, 'preRender'> & {
  _follow: { x: number; y: number } | null
  rotation: number
  preRender(): void
}

export function mainCameraOf(scene: Phaser.Scene | null): Camera | undefined {
  return scene?.sys.cameras?.main as unknown as Camera | undefined
}

/** Phaser's rotation turns the world clockwise, which a camera does by rolling the other way. */
export function poseOfCamera({
  scrollX,
  scrollY,
  width,
  height,
  zoomX,
  zoomY,
  originX,
  originY,
  rotation,
}: Camera): CameraPose {
  const roll = 0 - rotation * DEGREES
  // It zooms and turns about its origin, which need not be its middle.
  const off = rotate({ x: width * (0.5 - originX), y: height * (0.5 - originY) }, roll)
  return {
    x: scrollX + width * originX + off.x / zoomX,
    y: scrollY + height * originY + off.y / zoomY,
    zoom: zoomX,
    roll,
  }
}

/**
 * Shows a sequence's view through the scene's camera, for the length of one render. Underneath, the camera goes on
 * following, so that a blend to it ends on the very frame that the game would have drawn.
 */
export class CameraDriver {
  readonly #journal = new Journal()
  readonly #target = { x: 0, y: 0 }
  #hasFollowed = false

  /** Takes the frame's step of `startFollow`, which Phaser would take only as it renders. `values` drive its target. */
  follow(camera: Camera, values: BindingPose | undefined): void {
    const target = camera._follow
    if (target && values) {
      this.#target.x = Number(values.get('x') ?? target.x)
      this.#target.y = Number(values.get('y') ?? target.y)
      camera._follow = this.#target
    }
    camera.preRender()
    camera._follow = target
    this.#hasFollowed = true
  }

  /** With no pose, it only keeps Phaser from taking the step that `follow` has taken. */
  apply(camera: Camera, pose: CameraPose | null, bounded: boolean): void {
    if (!pose && !this.#hasFollowed) return
    if (!this.#hasFollowed) camera.preRender()
    this.#hasFollowed = false
    const edits = this.#journal
    const { midPoint, worldView } = camera
    // A render moves these, and a dead zone is centred on the last frame's `midPoint`.
    for (const key of ['scrollX', 'scrollY'] as const) edits.set(camera, key, camera[key])
    for (const key of ['x', 'y'] as const) edits.set(midPoint, key, midPoint[key])
    for (const key of ['x', 'y', 'width', 'height'] as const) edits.set(worldView, key, worldView[key])
    edits.set(camera, '_follow', null)
    if (!pose) return
    edits.set(camera, 'useBounds', camera.useBounds && bounded)
    edits.set(camera, 'originX', 0.5)
    edits.set(camera, 'originY', 0.5)
    edits.set(camera, 'zoomY', (camera.zoomY * pose.zoom) / camera.zoomX)
    edits.set(camera, 'zoomX', pose.zoom)
    edits.set(camera, 'rotation', -pose.roll / DEGREES)
    camera.scrollX = pose.x - camera.width / 2
    camera.scrollY = pose.y - camera.height / 2
  }

  restore(): void {
    this.#journal.undo()
  }
}

/** A shot as the camera will show it, inside its bounds. */
export function withinBounds(camera: Camera, pose: CameraPose): CameraPose {
  if (!camera.useBounds) return pose
  const { x, y, width, height } = camera.getBounds()
  const clamp = (middle: number, from: number, room: number, side: number): number =>
    Math.max(from + side / 2, Math.min(from + room - side / 2, middle))
  return {
    ...pose,
    x: clamp(pose.x, x, width, camera.width / pose.zoom),
    y: clamp(pose.y, y, height, camera.height / pose.zoom),
  }
}

export function rotate({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos(degrees / DEGREES), Math.sin(degrees / DEGREES)]
  return { x: x * cos - y * sin, y: x * sin + y * cos }
}
