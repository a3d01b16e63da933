import { MathUtils, type Matrix4, type PerspectiveCamera, Quaternion, Vector3 } from 'three'
import type { CameraPose } from '../../sequence/types.js'
import { OwnTransform } from './own-transform.js'

const position = new Vector3()
const quaternion = new Quaternion()
const scale = new Vector3()

/** A camera's pose in the world, wherever it hangs in the scene. */
export function poseOfCamera(matrixWorld: Matrix4, fov: number, zoom: number): CameraPose {
  matrixWorld.decompose(position, quaternion, scale)
  const { x, y, z, w } = quaternion
  return { x: position.x, y: position.y, z: position.z, zoom, roll: 0, fov, quaternion: { x, y, z, w } }
}

/** Shows a sequence's view through the game's camera, for the length of one render. */
export class CameraDriver {
  readonly #camera: PerspectiveCamera
  readonly #own = new OwnTransform()
  #fov = 0
  #zoom = 1
  #applied = false

  constructor(camera: PerspectiveCamera) {
    this.#camera = camera
  }

  /** What a 2D camera leaves out stays as the game has it. */
  apply(pose: CameraPose): void {
    const camera = this.#camera
    this.#own.note(camera)
    this.#fov = camera.fov
    this.#zoom = camera.zoom
    this.#applied = true
    camera.matrixWorld.decompose(position, quaternion, scale)
    position.set(pose.x, pose.y, pose.z ?? position.z)
    if (pose.quaternion) quaternion.set(pose.quaternion.x, pose.quaternion.y, pose.quaternion.z, pose.quaternion.w)
    camera.quaternion.copy(quaternion)
    camera.rotateZ(-pose.roll * MathUtils.DEG2RAD)
    camera.position.copy(position)
    if (camera.parent) {
      camera.parent.worldToLocal(camera.position)
      camera.quaternion.premultiply(camera.parent.getWorldQuaternion(quaternion).invert())
    }
    camera.updateMatrix()
    this.#setLens(pose.fov ?? camera.fov, pose.zoom)
  }

  restore(): void {
    if (!this.#applied) return
    this.#applied = false
    this.#own.restore(this.#camera)
    this.#setLens(this.#fov, this.#zoom)
  }

  #setLens(fov: number, zoom: number): void {
    const camera = this.#camera
    camera.fov = fov
    camera.zoom = zoom
    camera.updateProjectionMatrix()
    camera.updateMatrixWorld(true)
  }
}
