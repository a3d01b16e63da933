import { PerspectiveCamera, Plane, Raycaster, type Scene, Vector2, Vector3 } from 'three'
import type { CameraPose, Place, Point } from '../../sequence/types.js'
import type { StageView } from '../host/stage-view.js'
import { poseOfCamera } from './camera.js'

/** Maps between the world and the canvas by the camera that the last frame was drawn through. */
export class ThreeView implements StageView {
  readonly canvas: HTMLCanvasElement
  freeCamera: CameraPose | null = null
  readonly #scene: Scene
  readonly #shown = new PerspectiveCamera()

  constructor(canvas: HTMLCanvasElement, scene: Scene) {
    this.#scene = scene
    this.canvas = canvas
  }

  noteDrawn(camera: PerspectiveCamera): void {
    const shown = this.#shown
    shown.matrixWorld.copy(camera.matrixWorld)
    shown.matrixWorldInverse.copy(camera.matrixWorldInverse)
    shown.projectionMatrix.copy(camera.projectionMatrix)
    shown.projectionMatrixInverse.copy(camera.projectionMatrixInverse)
    shown.fov = camera.fov
    shown.zoom = camera.zoom
  }

  namedActors(): { actor: unknown; name: string }[] {
    return this.#scene.children.filter(({ name }) => name).map((actor) => ({ actor, name: actor.name }))
  }

  shownCamera(): CameraPose {
    const { matrixWorld, fov, zoom } = this.#shown
    return this.freeCamera ?? poseOfCamera(matrixWorld, fov, zoom)
  }

  toScreen({ x, y, z = 0 }: Place): Point | null {
    const point = new Vector3(x, y, z).applyMatrix4(this.#shown.matrixWorldInverse)
    if (point.z >= 0) return null
    point.applyMatrix4(this.#shown.projectionMatrix)
    return { x: ((1 + point.x) / 2) * this.canvas.clientWidth, y: ((1 - point.y) / 2) * this.canvas.clientHeight }
  }

  toWorld(point: Point, near: Place = { x: 0, y: 0 }): Place {
    const caster = new Raycaster()
    const { clientWidth, clientHeight } = this.canvas
    caster.setFromCamera(new Vector2((2 * point.x) / clientWidth - 1, 1 - (2 * point.y) / clientHeight), this.#shown)
    const hit = new Vector3(near.x, near.y, near.z ?? 0)
    // Past the horizon the pointer meets no ground, and the point stays where it was.
    caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -near.y), hit)
    return { x: hit.x, y: near.y, z: hit.z }
  }
}
