import { readView, shortestTurn, VIEW } from './camera-blend.js'
import { type FlatCamera, NONE, type Target } from './flat.js'
import { fromEulerInPlace, RADIANS, slerpInPlace } from './quaternion.js'
import type { Sampler } from './sampler.js'
import type { PoseHost } from './types.js'

const { X, Y, Z, SHAKE, SHAKE_ROLL, FOV, ROLL, ZOOM, IS_3D, AIM } = VIEW

/** An overshooting ease could otherwise turn the world inside out. */
const LEAST_ZOOM = 1e-3
const WIDEST_FOV = 179

/** A target's place; then the turn towards it, with its weight. */
const spot = new Float64Array(5)

/** Fills `view` with what one camera sees, from the values just sampled. False if it is measured from something missing. */
export function frame(
  camera: FlatCamera,
  sampler: Sampler,
  marks: Float64Array,
  host: PoseHost,
  inGame: boolean,
  view: Float64Array,
): boolean {
  const { channels, depth, follow, lookAt, origin } = camera
  const { values } = sampler
  view[X] = values[channels.x]
  view[Y] = values[channels.y]
  view[Z] = depth ? values[depth.z] : 0
  view[ROLL] = values[channels.roll]
  view[ZOOM] = Math.max(values[channels.zoom], LEAST_ZOOM)
  view[IS_3D] = depth ? 1 : 0
  const own = camera.onlyShakes ? host.camera() : undefined
  if (own && !follow && !lookAt) {
    readView(own, view)
    shake(camera, sampler, view)
    return true
  }
  if (own) view[ZOOM] = own.zoom
  if (follow) {
    const isLost = !find(follow, values, host)
    if (isLost && inGame && origin === NONE) return false
    if (isLost) findMark(marks, origin)
    for (let axis = X; axis <= Z; axis++) view[axis] += spot[axis]
  }
  const looks = lookAt ? find(lookAt, values, host) : depth?.aims === true && findMark(marks, origin)
  if (depth) aim(camera, depth, looks, values, view)
  else if (looks) {
    view[X] += (spot[X] - view[X]) * values[channels.lookWeight]
    view[Y] += (spot[Y] - view[Y]) * values[channels.lookWeight]
  }
  shake(camera, sampler, view)
  return !Number.isNaN(view[X] + view[Y] + (depth ? view[AIM] : 0))
}

/** Turns two 3D views about a target until they stand on one bearing from it, as far round as the blend has come. */
export function swing(
  view: Float64Array,
  goal: Float64Array,
  around: Target,
  { values }: Sampler,
  host: PoseHost,
): void {
  if (!view[IS_3D] || !goal[IS_3D] || !find(around, values, host)) return
  const bearingOf = (camera: Float64Array): number => Math.atan2(camera[X] - spot[X], camera[Z] - spot[Z]) / RADIANS
  const turn = shortestTurn(bearingOf(view), bearingOf(goal)) * RADIANS
  turnAboutSpot(view, turn * goal[VIEW.WEIGHT])
  turnAboutSpot(goal, turn * (goal[VIEW.WEIGHT] - 1))
}

function turnAboutSpot(view: Float64Array, angle: number): void {
  const [dx, dz] = [view[X] - spot[X], view[Z] - spot[Z]]
  view[X] = spot[X] + dx * Math.cos(angle) + dz * Math.sin(angle)
  view[Z] = spot[Z] + dz * Math.cos(angle) - dx * Math.sin(angle)
  const [x, y, z, w] = view.subarray(AIM)
  const [sin, cos] = [Math.sin(angle / 2), Math.cos(angle / 2)]
  view.set([cos * x + sin * z, cos * y + sin * w, cos * z - sin * x, cos * w - sin * y], AIM)
}

/** Puts the target's place in `spot`. False when nothing says where it is. */
function find({ binding, channels }: Target, values: Float64Array, host: PoseHost): boolean {
  const place = host.locate(binding)
  spot.fill(0)
  if (place) {
    spot[X] = place.x
    spot[Y] = place.y
    if (place.z !== undefined) spot[Z] = place.z
  }
  let found = place !== undefined
  for (let axis = X; axis <= Z; axis++) {
    if (channels[axis] === NONE || Number.isNaN(values[channels[axis]])) continue
    spot[axis] = values[channels[axis]]
    found = true
  }
  if (place?.toWorld) {
    const { x, y, z = 0 } = place.toWorld({ x: spot[X], y: spot[Y], z: spot[Z] })
    spot.set([x, y, z])
  }
  return found
}

function findMark(marks: Float64Array, mark: number): true {
  for (let axis = X; axis <= Z; axis++) spot[axis] = mark === NONE ? 0 : marks[mark * 3 + axis]
  return true
}

function aim(
  { channels }: FlatCamera,
  depth: NonNullable<FlatCamera['depth']>,
  looks: boolean,
  values: Float64Array,
  view: Float64Array,
): void {
  view[FOV] = Math.min(Math.max(values[depth.fov], LEAST_ZOOM), WIDEST_FOV)
  view[AIM] = values[depth.pitch] * RADIANS
  view[AIM + 1] = values[depth.yaw] * RADIANS
  view[AIM + 2] = 0
  fromEulerInPlace(view, AIM)
  for (let part = 0; part < depth.quaternion.length; part++) view[AIM + part] = values[depth.quaternion[part]]
  if (!looks) return
  const dx = spot[X] + values[depth.lookX] - view[X]
  const dy = spot[Y] + values[depth.lookY] - view[Y]
  const dz = spot[Z] + values[depth.lookZ] - view[Z]
  const level = Math.sqrt(dx * dx + dz * dz)
  spot[0] = Math.atan2(dy, level)
  // Straight up or down, the line of sight says nothing of the yaw.
  spot[1] = level > 1e-9 * Math.abs(dy) ? Math.atan2(-dx, -dz) : values[depth.yaw] * RADIANS
  spot[2] = 0
  fromEulerInPlace(spot, 0)
  spot[4] = values[channels.lookWeight]
  slerpInPlace(view, AIM, spot, 0)
}

/** Smooth value noise: it depends on the seed and the time alone, so seeking and frame rate do not change it. */
function shake({ channels, seed, noise }: FlatCamera, { values, time }: Sampler, view: Float64Array): void {
  const position = (time - noise.start) * noise.rate
  const part = position - Math.floor(position)
  const mix = part * part * (3 - 2 * part)
  const cell = Math.floor(position) & 0xffffff
  for (let field: number = SHAKE; field <= SHAKE_ROLL; field++) {
    // A seed has three lanes, for x, y and roll. z borrows one from another seed.
    const lane = Math.min(field - SHAKE, 2)
    const pattern = field === SHAKE + Z ? seed ^ 0x5555 : seed
    const from = hash(pattern, cell * 3 + lane)
    const level = (from + (hash(pattern, (cell + 1) * 3 + lane) - from) * mix) / 0x8000 - 1
    view[field] = level * (field === SHAKE_ROLL ? values[channels.shakeRoll] : values[channels.shake] / view[ZOOM])
  }
}

/** 16 well-mixed bits. */
function hash(seed: number, index: number): number {
  let bits = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(seed + 1, 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35)
  return Math.imul(bits ^ (bits >>> 13), 0x27d4eb2f) >>> 16
}
