import { MathUtils, type Matrix4, type OrthographicCamera, type PerspectiveCamera, Quaternion, Vector3 } from 'three'
import type { CameraPose } from '../../sequence/types.js'
import type { Edits } from '../host/edits.js'
import { OwnTransform } from './own-transform.js'

export type GameCamera = PerspectiveCamera | OrthographicCamera

/** What an orthographic camera gives as its field of view, for blends. It takes none. */
const NO_LENS = 50

const position = new Vector3()
const quaternion = new Quaternion()
const scale = new Vector3()

export function isGameCamera(camera: unknown): camera is GameCamera {
  const { isPerspectiveCamera, isOrthographicCamera } = Object(camera)
  return Boolean(isPerspectiveCamera || isOrthographicCamera)
}

/** A camera's pose in the world, wherever it hangs in the scene. */
export function poseOfCamera(camera: { matrixWorld: Matrix4; zoom: number; fov?: number }): CameraPose {
  const { matrixWorld, zoom, fov = NO_LENS } = camera
  matrixWorld.decompose(position, quaternion, scale)
  const { x, y, z, w } = quaternion
  return { x: position.x, y: position.y, z: position.z, zoom, roll: 0, fov, quaternion: { x, y, z, w } }
}

/** Shows a scene's view through the game's camera. What a 2D pose leaves out stays as the game has it. */
export function showCamera(camera: GameCamera, pose: CameraPose, edits: Edits): void {
  const own = new OwnTransform()
  own.note(camera)
  edits.onUndo(() => {
    own.restore(camera)
    refresh(camera)
  })
  camera.updateWorldMatrix(true, false)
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
  if ('fov' in camera) edits.set(camera, 'fov', pose.fov ?? camera.fov)
  edits.set(camera, 'zoom', pose.zoom)
  refresh(camera)
}

function refresh(camera: GameCamera): void {
  camera.updateProjectionMatrix()
  camera.updateMatrixWorld(true)
}
