import type { Sampler } from './sampler.js'
import { type Camera, type ShotList, type Target, UNDRIVEN } from './shots.js'
import { findStart } from './timeline.js'
import type { CameraPose, Locate } from './types.js'

// A view: x, y and roll without shake, the same three of the shake alone, and zoom.
const X = 0
const Y = 1
const ROLL = 2
const SHAKE = 3
const ZOOM = 6
const VIEW_SIZE = 7

/** An overshooting ease could otherwise turn the world inside out. */
const LEAST_ZOOM = 1e-3

/** Works out the camera from the shots and from the values just sampled. */
export class Director {
  private readonly list: ShotList
  private readonly sampler: Sampler
  private readonly view = new Float64Array(VIEW_SIZE)
  private readonly incoming = new Float64Array(VIEW_SIZE)
  private readonly spot = new Float64Array(2)
  private readonly pose = { x: 0, y: 0, zoom: 1, roll: 0, shake: { x: 0, y: 0, roll: 0 } }

  constructor(list: ShotList, sampler: Sampler) {
    this.list = list
    this.sampler = sampler
  }

  direct(locate: Locate): CameraPose | null {
    const { sampler, view, incoming, pose } = this
    const { starts, shots } = this.list
    const current = findStart(starts, 0, starts.length - 1, sampler)
    if (shots[current].camera === null) return null
    // A blend may begin while the one before is still under way.
    let first = current
    while (sampler.time < shots[first].settled && shots[first - 1].camera !== null) first--
    this.frame(shots[first].camera as Camera, locate, view)
    for (let index = first + 1; index <= current; index++) {
      this.frame(shots[index].camera as Camera, locate, incoming)
      const weight = sampler.values[shots[index].blend]
      for (let field = 0; field < ZOOM; field++) view[field] += (incoming[field] - view[field]) * weight
      // Zoom is a ratio, so an even change of it is geometric.
      view[ZOOM] *= (incoming[ZOOM] / view[ZOOM]) ** weight
    }
    pose.shake.x = view[SHAKE + X]
    pose.shake.y = view[SHAKE + Y]
    pose.shake.roll = view[SHAKE + ROLL]
    pose.x = view[X] + view[SHAKE + X]
    pose.y = view[Y] + view[SHAKE + Y]
    pose.roll = view[ROLL] + view[SHAKE + ROLL]
    pose.zoom = view[ZOOM]
    return pose
  }

  private frame(camera: Camera, locate: Locate, view: Float64Array): void {
    const { channels, follow, lookAt } = camera
    const { values } = this.sampler
    const { spot } = this
    view[X] = values[channels.x]
    view[Y] = values[channels.y]
    view[ROLL] = values[channels.roll]
    view[ZOOM] = Math.max(values[channels.zoom], LEAST_ZOOM)
    if (follow && this.find(follow, locate)) {
      view[X] += spot[X]
      view[Y] += spot[Y]
    }
    if (lookAt && this.find(lookAt, locate)) {
      view[X] += (spot[X] - view[X]) * values[channels.lookWeight]
      view[Y] += (spot[Y] - view[Y]) * values[channels.lookWeight]
    }
    this.shake(camera, view)
  }

  /** Puts the target's place in `spot`. False when nothing says where it is. */
  private find({ binding, x, y }: Target, locate: Locate): boolean {
    const { values } = this.sampler
    const host = x === UNDRIVEN || y === UNDRIVEN ? locate(binding) : undefined
    this.spot.fill(0)
    if (host) {
      this.spot[X] = host.x
      this.spot[Y] = host.y
    }
    if (x !== UNDRIVEN) this.spot[X] = values[x]
    if (y !== UNDRIVEN) this.spot[Y] = values[y]
    return host !== undefined || x !== UNDRIVEN || y !== UNDRIVEN
  }

  /** Smooth value noise: it depends on the seed and the time alone, so seeking and frame rate do not change it. */
  private shake({ channels, seed, noise }: Camera, view: Float64Array): void {
    const { values, time } = this.sampler
    const position = (time - noise.start) * noise.rate
    const part = position - Math.floor(position)
    const mix = part * part * (3 - 2 * part)
    const cell = Math.floor(position) & 0xffffff
    for (let lane = X; lane <= ROLL; lane++) {
      const from = hash(seed, cell * 3 + lane)
      const level = (from + (hash(seed, (cell + 1) * 3 + lane) - from) * mix) / 0x8000 - 1
      view[SHAKE + lane] = level * (lane === ROLL ? values[channels.shakeRoll] : values[channels.shake] / view[ZOOM])
    }
  }
}

/** 16 well-mixed bits. */
function hash(seed: number, index: number): number {
  let bits = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(seed + 1, 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35)
  return Math.imul(bits ^ (bits >>> 13), 0x27d4eb2f) >>> 16
}
