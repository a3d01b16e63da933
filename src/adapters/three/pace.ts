import {
  type AnimationClip,
  AnimationMixer,
  type Bone,
  type Mesh,
  type Object3D,
  type SkinnedMesh,
  Vector3,
} from 'three'

const STEPS = 32

/** A point that may be a foot: a bone, or the bottom of a rigid part. */
function soleOf(part: Object3D): Vector3 | undefined {
  if ((part as Bone).isBone) return new Vector3()
  const { geometry, isSkinnedMesh } = part as Mesh & Partial<SkinnedMesh>
  if (!geometry || isSkinnedMesh) return undefined
  if (!geometry.boundingBox) geometry.computeBoundingBox()
  return geometry.boundingBox?.getCenter(new Vector3()).setY(geometry.boundingBox.min.y)
}

/**
 * How fast a walk on the spot moves the ground, in the model's own units: the usual speed of whichever foot is going
 * backwards. Undefined if no part swings near the ground.
 */
export function measurePace(model: Object3D, clip: AnimationClip, forward: number): number | undefined {
  const paths: { part: Object3D; sole: Vector3; places: Vector3[] }[] = []
  model.traverse((part) => {
    const sole = soleOf(part)
    if (sole) paths.push({ part, sole, places: [] })
  })
  const mixer = new AnimationMixer(model)
  const action = mixer.clipAction(clip).play()
  for (let step = 0; step < STEPS; step++) {
    action.time = (clip.duration * step) / STEPS
    mixer.update(0)
    for (const { part, sole, places } of paths) places.push(model.worldToLocal(part.localToWorld(sole.clone())))
  }
  action.stop()
  model.updateMatrixWorld(true)

  const spanOf = (numbers: number[]): number => Math.max(...numbers) - Math.min(...numbers)
  const lowOf = (places: Vector3[]): number => Math.min(...places.map(({ y }) => y))
  const height = spanOf(paths.map(({ places }) => places[0].y))
  const ground = Math.min(...paths.map(({ places }) => lowOf(places)))
  const feet = paths
    .map(({ places }) => places)
    .filter((places) => lowOf(places) <= ground + height * 0.1 && spanOf(places.map(({ z }) => z)) > height * 0.05)
  const speeds = Array.from({ length: STEPS }, (_, step) => {
    const back = (places: Vector3[]): number =>
      ((places[step].z - places[(step + 1) % STEPS].z) * forward * STEPS) / clip.duration
    const [planted] = feet.filter((places) => back(places) > 0).sort((a, b) => a[step].y - b[step].y)
    return planted ? [back(planted)] : []
  }).flat()
  return speeds.sort((a, b) => a - b)[speeds.length >> 1]
}
