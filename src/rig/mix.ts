import { mixColors } from './color.js'
import type { Clip, RigDefinition, State } from './definition.js'

/** How much of a clip shows. */
export interface Influence {
  /** From 0 to 1. Stepped values switch at one half. */
  readonly weight: number
  /** Scales everything but stepped values. */
  readonly strength: number
  /** Whether offsets and factors start from the rest pose instead of from the pose so far. */
  readonly replaces: boolean
}

export const FULLY: Influence = { weight: 1, strength: 1, replaces: false }

/** Lays a clip over the pose. */
export function applyClip(
  pose: Float64Array,
  rig: RigDefinition,
  clip: Clip,
  time: number,
  influence: Influence,
): void {
  const { targets } = clip
  const { rest, mixings } = rig
  const { weight, strength, replaces } = influence
  const amount = weight * strength
  const values = clip.sample(time)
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
        pose[at] = mixColors(under, value, amount)
        break
      case 'step':
        if (weight >= 0.5) pose[at] = value
    }
  }
}

/** Writes the whole pose of a state that has lasted `time`. */
export function poseState(pose: Float64Array, rig: RigDefinition, state: State, time: number): void {
  pose.set(rig.rest)
  const { enter, loop } = state
  if (enter && (time < enter.duration || loop.length === 0)) {
    applyClip(pose, rig, enter, time, FULLY)
    return
  }
  const looped = time - (enter ? enter.duration : 0)
  for (let layer = 0; layer < loop.length; layer++) {
    applyClip(pose, rig, loop[layer], looped % loop[layer].duration, FULLY)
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
