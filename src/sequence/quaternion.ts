// Quaternions are x, y, z and w from an index in an array, since V8 boxes fractions that pass between functions.

export const RADIANS = Math.PI / 180

/** Replaces pitch, yaw and roll, in radians about x, y and z, by their quaternion. Yaw turns first, and roll last. */
export function fromEulerInPlace(values: Float64Array, at: number): void {
  const sx = Math.sin(values[at] / 2)
  const cx = Math.cos(values[at] / 2)
  const sy = Math.sin(values[at + 1] / 2)
  const cy = Math.cos(values[at + 1] / 2)
  const sz = Math.sin(values[at + 2] / 2)
  const cz = Math.cos(values[at + 2] / 2)
  values[at] = sx * cy * cz + cx * sy * sz
  values[at + 1] = cx * sy * cz - sx * cy * sz
  values[at + 2] = cx * cy * sz - sx * sy * cz
  values[at + 3] = cx * cy * cz + sx * sy * sz
}

/** Turns the quaternion in `values` towards that in `goal`, the short way, by the share that follows the goal's w. */
export function slerpInPlace(values: Float64Array, at: number, goal: Float64Array, goalAt: number): void {
  const weight = goal[goalAt + 4]
  let dot = 0
  for (let part = 0; part < 4; part++) dot += values[at + part] * goal[goalAt + part]
  const angle = Math.acos(Math.min(1, Math.abs(dot)))
  const left = angle < 1e-6 ? 1 - weight : Math.sin((1 - weight) * angle) / Math.sin(angle)
  const taken = (angle < 1e-6 ? weight : Math.sin(weight * angle) / Math.sin(angle)) * (dot < 0 ? -1 : 1)
  for (let part = 0; part < 4; part++) values[at + part] = values[at + part] * left + goal[goalAt + part] * taken
}

const turn = /* @__PURE__ */ new Float64Array(4)

/** The unit quaternions of keys, end to end. Each value is a quaternion, or pitch, yaw and roll in degrees. */
export function quaternionsOf(keys: readonly { readonly value: readonly number[] }[]): number[] {
  const quaternions = new Array<number>(keys.length * 4)
  for (let key = 0; key < keys.length; key++) {
    const { value } = keys[key]
    const isEuler = value.length === 3
    const length = isEuler ? 0 : Math.hypot(...value)
    for (let part = 0; part < value.length; part++) turn[part] = isEuler ? value[part] * RADIANS : value[part] / length
    if (isEuler) fromEulerInPlace(turn, 0)
    for (let part = 0; part < 4; part++) quaternions[key * 4 + part] = turn[part]
  }
  return quaternions
}
