import { formatFault } from '../../src/assets/fault.js'
import { inspectSequence, readSequence } from '../../src/assets/sequence/read.js'
import { fileError } from '../../src/assets/text.js'
import { valuesOf } from '../../src/sequence/snapshot.js'

/** Reads from memory. `main.json` and the others get a version and a duration of 10 s unless they give their own. */
export function filesOf(main, others = {}) {
  const files = new Map<string, object | string>(Object.entries({ 'main.json': main, ...others }))
  return (path) => {
    const file = files.get(path)
    if (file === undefined) throw fileError(path, 'the file does not exist')
    return typeof file === 'string' ? file : JSON.stringify({ version: 1, duration: 10, ...file }, null, 1)
  }
}

export function play(main, others = {}, places = {}) {
  const sequence = readSequence('main.json', filesOf(main, others))
  const pose = sequence.createPose()
  const at = (time) => {
    pose.sample(time, (binding) => places[binding])
    return pose
  }
  return { sequence, at, values: (time) => valuesOf(sequence, at(time)) as Record<string, Record<string, number>> }
}

/** Each fault as the user reads it, without its line and column. */
export function faultsOf(main, others = {}) {
  const { faults } = inspectSequence('main.json', filesOf(main, others))
  return faults.map((fault) => formatFault({ ...fault, line: undefined }))
}

/** Each key is `[time, value]` or `[time, value, ease]`. */
export function keys(...list) {
  return list.map(([time, value, ease]) => ({ time, value, ease }))
}

export function track(binding, property, ...list) {
  return { binding, property, keys: keys(...list) }
}
