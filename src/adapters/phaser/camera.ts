import type Phaser from 'phaser'
import type { BindingPose, CameraPose, Point } from '../../sequence/types.js'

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
export function poseOfCamera({ scrollX, scrollY, width, height, zoomX, rotation }: Camera): CameraPose {
  return { x: scrollX + width / 2, y: scrollY + height / 2, zoom: zoomX, roll: 0 - rotation * DEGREES }
}

/**
 * Shows a sequence's view through the scene's camera, for the length of one render. Underneath, the camera goes on
 * following, so that a blend to it ends on the very frame that the game would have drawn.
 */
export class CameraDriver {
  readonly #own = { scrollX: 0, scrollY: 0, zoomX: 1, zoomY: 1, rotation: 0, useBounds: false, midX: 0, midY: 0 }
  readonly #ownView = { x: 0, y: 0, width: 0, height: 0 }
  readonly #target = { x: 0, y: 0 }
  #follow: Camera['_follow'] = null
  #camera: Camera | null = null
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
    this.#note(camera)
    camera._follow = null
    if (!pose) return
    camera.useBounds &&= bounded
    camera.scrollX = pose.x - camera.width / 2
    camera.scrollY = pose.y - camera.height / 2
    camera.zoomY *= pose.zoom / camera.zoomX
    camera.zoomX = pose.zoom
    camera.rotation = -pose.roll / DEGREES
  }

  restore(): void {
    const camera = this.#camera
    if (!camera) return
    const own = this.#own
    const view = this.#ownView
    this.#camera = null
    camera._follow = this.#follow
    camera.scrollX = own.scrollX
    camera.scrollY = own.scrollY
    camera.zoomX = own.zoomX
    camera.zoomY = own.zoomY
    camera.rotation = own.rotation
    camera.useBounds = own.useBounds
    // A dead zone is centred on the last frame's `midPoint`.
    camera.midPoint.set(own.midX, own.midY)
    camera.worldView.setTo(view.x, view.y, view.width, view.height)
  }

  #note(camera: Camera): void {
    const own = this.#own
    const view = this.#ownView
    this.#camera = camera
    this.#follow = camera._follow
    own.scrollX = camera.scrollX
    own.scrollY = camera.scrollY
    own.zoomX = camera.zoomX
    own.zoomY = camera.zoomY
    own.rotation = camera.rotation
    own.useBounds = camera.useBounds
    own.midX = camera.midPoint.x
    own.midY = camera.midPoint.y
    view.x = camera.worldView.x
    view.y = camera.worldView.y
    view.width = camera.worldView.width
    view.height = camera.worldView.height
  }
}

export function rotate({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos(degrees / DEGREES), Math.sin(degrees / DEGREES)]
  return { x: x * cos - y * sin, y: x * sin + y * cos }
}
