import { type Channel, PART_CHANNELS, STAGE_CHANNELS } from '../../rig/channels.js'
import type { ValueType } from '../../sequence/data.js'
import type { FaultAtPath } from '../fault.js'
import { didYouMean } from '../nearest.js'
import { select, selectRecords } from '../select.js'
import { checkKeys } from '../sequence/check-keys.js'
import { faultsFrom, type Loose } from '../sequence/entries.js'
import { keysOf, type SheetNames, unknownNames } from './names.js'

interface Known {
  /** Every binding that a track may name. */
  readonly bindings: ReadonlySet<string>
  readonly frames: ReadonlySet<string>
}

/** The faults in the clips' tracks. It passes over whatever has the wrong shape. */
export function checkClips(data: Loose, sheet: SheetNames): FaultAtPath[] {
  const parts = select(data, 'parts.*.name').map(({ text }) => text)
  const bindings = new Set([...parts, ...(data.kind === 'cockpit' ? STAGE_CHANNELS.keys() : [])])
  const known = { bindings, frames: new Set([...sheet.frames, ...keysOf(data, 'frames')]) }
  return selectRecords(data, 'clips.*').flatMap((clip) => {
    const driven = new Map<string, unknown>()
    return selectRecords(clip.record, 'tracks.*').flatMap(({ path, record: track }) => {
      const faults = checkTrack(track, clip.record.duration, known)
      const target = JSON.stringify([track.binding, track.property])
      if (!driven.has(target)) driven.set(target, path[1])
      else faults.push({ path: [], cause: `tracks[${driven.get(target)}] already drives this property` })
      return faults.map((fault) => ({ ...fault, path: [...clip.path, ...path, ...fault.path] }))
    })
  })
}

function checkTrack(track: Loose, duration: unknown, { bindings, frames }: Known): FaultAtPath[] {
  const { binding, property } = track
  const keyFaults = (expected?: ValueType): FaultAtPath[] =>
    faultsFrom((report) => checkKeys(track, duration, report, expected))
  if (typeof binding !== 'string' || typeof property !== 'string') return keyFaults()
  const faults: FaultAtPath[] =
    STAGE_CHANNELS.has(binding) && !bindings.has(binding)
      ? [{ path: ['binding'], cause: `only a cockpit has a ${binding}` }]
      : unknownNames('part', [{ path: ['binding'], text: binding }], bindings)
  const channels = STAGE_CHANNELS.get(binding) ?? PART_CHANNELS
  const channel = channels.get(property)
  if (!channel) {
    const names = [...channels.keys()]
    const cause = `${JSON.stringify(property)} cannot be animated. Use ${names.join(', ')}${didYouMean(property, names)}`
    faults.push({ path: ['property'], cause })
  }
  const framesNamed = property === 'frame' ? select(track, 'keys.*.value') : []
  return [...faults, ...unknownNames('frame', framesNamed, frames), ...keyFaults(channel && typeOf(property, channel))]
}

function typeOf(property: string, { mixing }: Channel): ValueType {
  if (mixing === 'step') return property === 'frame' ? 'string' : 'boolean'
  return mixing === 'color' ? 'color' : 'number'
}
