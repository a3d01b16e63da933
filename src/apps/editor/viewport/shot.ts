import { computed } from '@preact/signals'
import type { CameraPose, Place } from 'cradl'
import { type JsonObject, numberOr, objectsIn, textOr } from '../../../assets/json-edit/tree.js'
import { inspectSequence } from '../../../assets/sequence/read.js'
import { RADIANS } from '../../../sequence/quaternion.js'
import { originOf } from '../commands/keys.js'
import { alongSight, centreOfView, is3dCamera, looksAtPoint } from '../sequence/camera.js'
import { findIn, KEYED_LISTS, timeOf } from '../sequence/lists.js'
import { minus, plus } from '../sequence/places.js'
import { propertyAt } from '../sequence/values.js'
import { posed } from '../stage/posed.js'
import { focusedBinding, playhead, sequence } from '../state/view.js'
import { turned } from './projection.js'

/** One of the file's 3D cameras, at the playhead. */
export interface Shot {
  readonly binding: string
  /** Its own, and not a blend's. */
  readonly pose: CameraPose
  /** What it looks at. Undefined if a rotation track aims it. */
  readonly target?: Place
}

/** The camera of this file's shot at the playhead. */
export function activeCamera(): string | undefined {
  const begun = objectsIn(sequence.value?.shots).filter((shot) => timeOf(shot) <= playhead.value)
  const { camera } = begun.sort((a, b) => timeOf(a) - timeOf(b)).at(-1) ?? {}
  return typeof camera === 'string' ? camera : undefined
}

/** The selected camera, or else the shot's, if it is a 3D one. */
const camera = computed((): JsonObject | undefined => {
  const data = sequence.value ?? {}
  const found = findIn(data, 'cameras', focusedBinding.value ?? '') ?? findIn(data, 'cameras', activeCamera() ?? '')
  return found && is3dCamera(data, found) ? found : undefined
})

/** A sequence of that camera alone, so that the runtime says where it stands while a blend or another shot has the view. */
const alone = computed(() => {
  const [data, own] = [sequence.value, camera.value]
  if (!data || !own) return undefined
  const keyed = KEYED_LISTS.map((list) => [
    list,
    objectsIn(data[list]).filter(({ binding }) => binding === own.binding),
  ])
  const { version, duration, origin } = data
  const shots = [{ time: 0, camera: own.binding }]
  const text = JSON.stringify({ version, duration, origin, cameras: [own], shots, ...Object.fromEntries(keyed) })
  return inspectSequence('camera.json', () => text).sequence
})

export const shot = computed((): Shot | undefined => {
  const [data, own, sampler] = [sequence.value, camera.value, alone.value?.createPose()]
  if (!data || !own || !sampler) return undefined
  const [{ places, homes }, binding] = [posed.value, textOr(own.binding)]
  // Nothing could be measured from what is not on stage.
  if (own.follow !== undefined && !places.has(textOr(own.follow))) return undefined
  sampler.setMarks(Object.fromEntries(homes))
  sampler.sample(playhead.value, (name) => places.get(name))
  if (sampler.camera?.z === undefined) return undefined
  const { shake = { x: 0, y: 0, z: 0, roll: 0 }, ...shaken } = sampler.camera
  const pose = { ...shaken, ...minus(shaken, shake), roll: shaken.roll - shake.roll }
  if (!looksAtPoint(data, own))
    return { binding, pose, target: findIn(data, 'rotations', binding) ? undefined : centreOfView(pose) }
  const [x, y, z] = ['lookX', 'lookY', 'lookZ'].map((axis) =>
    numberOr(propertyAt(data, binding, axis, playhead.value), 0),
  )
  const from = own.lookAt === undefined ? originOf(data) : places.get(textOr(own.lookAt))
  return { binding, pose, target: from && plus({ x, y, z }, from) }
})

/** The corners of what a 3D camera shows so far before it, from the top left, and then the tip of a mark for its top. */
export function frustumOf(pose: CameraPose, depth: number, aspect: number): Place[] {
  const half = depth * Math.tan(((pose.fov ?? 50) / 2) * RADIANS)
  const corners = [
    [-aspect, -1],
    [aspect, -1],
    [aspect, 1],
    [-aspect, 1],
    [0, -1.5],
  ]
  return corners.map(([x, y]) => {
    const rolled = turned({ x: x * half, y: y * half }, pose.roll)
    return alongSight(pose, depth, rolled.x, -rolled.y)
  })
}
