import { mixColors } from './color.js'
import type { Clip, RigDefinition, State } from './definition.js'

/** Where a clip is, and how much of it shows. Times travel in objects: a fraction passed to a call would be garbage. */
export interface Influence {
  readonly time: number
  /** From 0 to 1. Stepped values switch at one half. */
  readonly weight: number
  /** Scales everything but stepped values. */
  readonly strength: number
  /** Whether offsets and factors start from the rest pose instead of from the pose so far. */
  readonly replaces: boolean
}

export class ClipInfluence implements Influence {
  time = 0
  weight = 1
  strength = 1
  replaces = false
}

/** Lays a clip over the pose. */
export function applyClip(pose: Float64Array, rig: RigDefinition, clip: Clip, influence: Influence): void {
  const { targets, sampler } = clip
  const { rest, mixings } = rig
  const { weight, strength, replaces } = influence
  const amount = weight * strength
  sampler.time = influence.time
  sampler.update()
  const { values } = sampler
  for (let track = 0; track < targets.length; track++) {
    const at = targets[track]
    const value = values[track]
    const under = pose[at]
    switch (mixings[at]) {
      case 'add':
        pose[at] = replaces ? under + (rest[at] + value - under) * amount : under + value * amount
        break
      case 'multiply':
        pose[at] = under + ((replaces ? rest[at] : under) * value - under) * amount
        break
      case 'replace':
        pose[at] = under + (value - under) * amount
        break
      case 'color':
        pose[at] = amount === 1 ? value : mixColors(under, value, amount)
        break
      case 'step':
        if (weight >= 0.5) pose[at] = value
    }
  }
}

/** Writes the whole pose of a state that has lasted `clock.time`. It leaves that time changed. */
export function poseState(pose: Float64Array, rig: RigDefinition, state: State, clock: ClipInfluence): void {
  const { time } = clock
  pose.set(rig.rest)
  const { enter, loop } = state
  if (enter && (time < enter.duration || loop.length === 0)) {
    applyClip(pose, rig, enter, clock)
    return
  }
  const looped = time - (enter ? enter.duration : 0)
  for (let layer = 0; layer < loop.length; layer++) {
    clock.time = looped % loop[layer].duration
    applyClip(pose, rig, loop[layer], clock)
  }
}

/** Moves the pose part of the way to another. */
export function crossFade(pose: Float64Array, rig: RigDefinition, other: Float64Array, amount: number): void {
  for (let at = 0; at < pose.length; at++) {
    if (pose[at] === other[at]) continue
    const mixing = rig.mixings[at]
    if (mixing === 'color') pose[at] = mixColors(pose[at], other[at], amount)
    else if (mixing !== 'step') pose[at] += (other[at] - pose[at]) * amount
    else if (amount >= 0.5) pose[at] = other[at]
  }
}
