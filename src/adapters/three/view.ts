import { Box3, type Object3D, Plane, Raycaster, type Scene, type SkinnedMesh, Vector2, Vector3 } from 'three'
import type { CameraPose, Place, Point } from '../../sequence/types.js'
import type { Anchor } from '../dom/anchor.js'
import type { StageView } from '../host/stage-view.js'
import { type GameCamera, poseOfCamera } from './camera.js'

export interface ViewSource {
  readonly canvas: HTMLCanvasElement
  readonly scene: Scene
  /** Runs `look` with the scene's values on the objects and on the camera. */
  during<Result>(look: (camera: GameCamera) => Result): Result
  objectOf(actor: unknown): Object3D | undefined
  actorOf(object: Object3D): unknown
  clipsOf(actor: unknown): readonly string[]
}

/** Maps between the world and the canvas, as this frame is drawn. */
export class ThreeView implements StageView {
  readonly canvas: HTMLCanvasElement
  freeCamera: CameraPose | null = null
  readonly #source: ViewSource

  constructor(source: ViewSource) {
    this.#source = source
    this.canvas = source.canvas
  }

  namedActors(): { actor: unknown; name: string }[] {
    const named = this.#source.scene.children.filter(({ name }) => name)
    return named.map((object) => ({ actor: this.#source.actorOf(object), name: object.name }))
  }

  clipsOf(actor: unknown): readonly string[] {
    return this.#source.clipsOf(actor)
  }

  shownCamera(): CameraPose {
    return this.freeCamera ?? this.#source.during(poseOfCamera)
  }

  toScreen({ x, y, z = 0 }: Place): Point | null {
    return this.#source.during((camera) => {
      const point = new Vector3(x, y, z).applyMatrix4(camera.matrixWorldInverse)
      if (point.z >= 0 && 'fov' in camera) return null
      point.applyMatrix4(camera.projectionMatrix)
      return { x: ((1 + point.x) / 2) * this.canvas.clientWidth, y: ((1 - point.y) / 2) * this.canvas.clientHeight }
    })
  }

  toWorld(point: Point, near: Place = { x: 0, y: 0 }): Place {
    const caster = new Raycaster()
    const { clientWidth, clientHeight } = this.canvas
    const pointer = new Vector2((2 * point.x) / clientWidth - 1, 1 - (2 * point.y) / clientHeight)
    this.#source.during((camera) => caster.setFromCamera(pointer, camera))
    const hit = new Vector3(near.x, near.y, near.z ?? 0)
    // Past the horizon the pointer meets no ground, and the point stays where it was.
    caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -near.y), hit)
    return { x: hit.x, y: near.y, z: hit.z }
  }

  readonly project = (actor: unknown): Anchor | null => {
    const object = this.#source.objectOf(actor)
    if (!object) return null
    return this.#source.during(() => {
      for (let part: Object3D | null = object; part; part = part.parent) if (!part.visible) return null
      const { min, max } = boundsOf(object)
      const [x, z] = [(min.x + max.x) / 2, (min.z + max.z) / 2]
      const [top, foot] = [this.toScreen({ x, y: max.y, z }), this.toScreen({ x, y: min.y, z })]
      return top && { ...top, height: Math.max(0, (foot ?? top).y - top.y) }
    })
  }
}

/** Around what is drawn of it. A skinned mesh is measured once, so a bubble does not bob with each step. */
function boundsOf(root: Object3D): Box3 {
  const [bounds, part] = [new Box3(), new Box3()]
  root.updateWorldMatrix(true, false)
  root.updateMatrixWorld(true)
  root.traverseVisible((object) => {
    const mesh = object as SkinnedMesh
    const shape = 'boundingBox' in mesh ? mesh : (mesh as SkinnedMesh).geometry
    if (!shape) return
    if (!shape.boundingBox) shape.computeBoundingBox()
    bounds.union(part.copy(shape.boundingBox as Box3).applyMatrix4(object.matrixWorld))
  })
  return bounds.isEmpty() ? bounds.expandByPoint(root.getWorldPosition(new Vector3())) : bounds
}
