import bezier from 'bezier-easing'
import { AnimationClip, AnimationMixer, InterpolateBezier, NumberKeyframeTrack, type Object3D } from 'three'
import { handlesOf } from '../../src/sequence/ease.js'
import {
  type Contender,
  createTargets,
  DURATION,
  FRAME,
  type Key,
  PROPERTIES,
  readerOf,
  type Workload,
} from './workload.js'

type Easing = (progress: number) => number

const easings = new Map<Key['ease'], Easing>()

function easingOf({ ease }: Key): Easing | undefined {
  if (ease && !easings.has(ease)) easings.set(ease, bezier(...handlesOf(ease)))
  return easings.get(ease)
}

/** The floor: flat arrays, a cached segment for each channel, and nothing else. */
export function plainContender(workload: Workload): Contender {
  const size = workload[0].length
  const keys = workload.flat()
  const times = Float64Array.from(keys, ({ time }) => time)
  const values = Float64Array.from(keys, ({ value }) => value)
  const curves = keys[0].ease ? keys.map((key) => easingOf(key) as Easing) : null
  const cursors = Int32Array.from(workload, (_, channel) => channel * size)
  const out = new Float64Array(workload.length)
  let now = 0
  const seek = (time: number): void => {
    now = time
    for (let channel = 0; channel < out.length; channel++) {
      let key = cursors[channel]
      while (time >= times[key + 1] && key < (channel + 1) * size - 2) key++
      while (time < times[key]) key--
      cursors[channel] = key
      const progress = (time - times[key]) / (times[key + 1] - times[key])
      out[channel] = values[key] + (values[key + 1] - values[key]) * (curves ? curves[key](progress) : progress)
    }
  }
  return { step: () => seek(now + FRAME), seek, read: (channel) => out[channel] }
}

/** three's handles are absolute (time, value) pairs. */
function tangentsOf(keys: readonly Key[]): { inTangents: Float32Array; outTangents: Float32Array } {
  const inTangents = new Float32Array(keys.length * 2)
  const outTangents = new Float32Array(keys.length * 2)
  keys.slice(1).forEach((next, index) => {
    const { time, value, ease = 'linear' } = keys[index]
    const [x1, y1, x2, y2] = handlesOf(ease)
    outTangents.set([time + (next.time - time) * x1, value + (next.value - value) * y1], index * 2)
    inTangents.set([time + (next.time - time) * x2, value + (next.value - value) * y2], index * 2 + 2)
  })
  return { inTangents, outTangents }
}

/** One mixer, with an action for each target. Targets are plain objects, so three pays for no matrices. */
export function threeContender(workload: Workload): Contender {
  const targets = createTargets(workload)
  const mixer = new AnimationMixer({} as Object3D)
  targets.forEach((target, index) => {
    const tracks = PROPERTIES.map((property, offset) => {
      const keys = workload[index * PROPERTIES.length + offset]
      const [times, values] = [keys.map(({ time }) => time), keys.map(({ value }) => value)]
      if (!keys[0].ease) return new NumberKeyframeTrack(`.${property}`, times, values)
      const track = new NumberKeyframeTrack(`.${property}`, times, values, InterpolateBezier)
      return Object.assign(track, { settings: tangentsOf(keys) })
    })
    const root = Object.assign(target, { uuid: `target${index}` }) as unknown as Object3D
    mixer.clipAction(new AnimationClip(`clip${index}`, DURATION, tracks), root).play()
  })
  return { step: () => mixer.update(FRAME), seek: (time) => mixer.setTime(time), read: readerOf(targets) }
}
