import { STAGE_CHANNELS } from '../../rig/channels.js'
import type { FaultAtPath } from '../fault.js'
import { isRecord } from '../fields.js'
import { type FoundRecord, select, selectRecords, selectValues } from '../select.js'
import type { Loose } from '../sequence/entries.js'
import { keysOf, type SheetNames, unknownNames } from './names.js'

type Parts = ReadonlyMap<unknown, FoundRecord>

/** The faults in the tree and its pictures. It passes over whatever has the wrong shape. */
export function checkParts(data: Loose, sheet: SheetNames): FaultAtPath[] {
  const faults: FaultAtPath[] = []
  const written = selectRecords(data, 'parts.*')
  const parts = new Map<string, FoundRecord>()
  for (const part of written) {
    const { name } = part.record
    if (typeof name !== 'string') continue
    const first = parts.get(name)
    const path = [...part.path, 'name']
    if (STAGE_CHANNELS.has(name)) faults.push({ path, cause: `"${name}" is reserved for a cockpit's own tracks` })
    else if (first) faults.push({ path, cause: `parts[${first.path[1]}] is already called ${JSON.stringify(name)}` })
    else parts.set(name, part)
  }
  return [
    ...faults,
    ...unknownNames('part', [...select(data, 'parts.*.parent'), ...select(data, 'seat')], new Set(parts.keys())),
    ...unknownNames('frame', select(data, 'parts.*.frame'), new Set([...sheet.frames, ...keysOf(data, 'frames')])),
    ...written.flatMap((part) => [...checkCycle(part, parts), ...checkPicture(part), ...checkCorners(part, parts)]),
    ...checkSheet(data),
    ...checkCockpit(data, parts),
  ]
}

/** The part's ancestors, nearest first, up to the root or to where a cycle repeats. */
function ancestorsOf(part: FoundRecord, parts: Parts): FoundRecord[] {
  const ancestors = new Set<FoundRecord>()
  for (let next = parts.get(part.record.parent); next && !ancestors.has(next); next = parts.get(next.record.parent)) {
    ancestors.add(next)
  }
  return [...ancestors]
}

function checkCycle(part: FoundRecord, parts: Parts): FaultAtPath[] {
  const ancestors = ancestorsOf(part, parts)
  // A cycle is reported once, at the first of its parts.
  if (!ancestors.includes(part) || ancestors.some(({ path }) => path[1] < part.path[1])) return []
  const chain = [part, ...ancestors].map(({ record }) => record.name).join(' → ')
  return [{ path: [...part.path, 'parent'], cause: `the parents form a cycle: ${chain}` }]
}

function picturesOf({ record }: FoundRecord): string[] {
  return ['frame', 'image', 'box'].filter((key) => record[key] !== undefined)
}

function checkPicture(part: FoundRecord): FaultAtPath[] {
  const [first, ...others] = picturesOf(part)
  return others.map((key) => ({
    path: [...part.path, key],
    cause: `a part shows one picture, and this has a "${first}"`,
  }))
}

function checkCorners(part: FoundRecord, parts: Parts): FaultAtPath[] {
  const { corners } = part.record
  if (!Array.isArray(corners)) return []
  const path = [...part.path, 'corners']
  if (picturesOf(part).length === 0) return [{ path, cause: 'corners need a picture: a frame, an image or a box' }]
  const plane = ancestorsOf(part, parts).find((above) => above !== part && above.record.corners)
  if (plane) return [{ path, cause: `this part already lies on the plane of "${plane.record.name}"` }]
  const points = corners.filter((corner) => typeof corner?.[0] === 'number' && typeof corner[1] === 'number')
  if (points.length !== 4) return []
  const turns = points.map(([x, y], index) => {
    const [[nextX, nextY], [lastX, lastY]] = [points[(index + 1) % 4], points[(index + 2) % 4]]
    return Math.sign((nextX - x) * (lastY - nextY) - (nextY - y) * (lastX - nextX))
  })
  if (turns.every((turn) => turn !== 0 && turn === turns[0])) return []
  return [{ path, cause: 'the corners must make a convex shape: top left, top right, bottom right, bottom left' }]
}

function checkSheet(data: Loose): FaultAtPath[] {
  if (data.image !== undefined) return []
  const orphan = selectValues(data, 'frames.*').find(({ value }) => !isRecord(value) || value.image === undefined)
  return orphan ? [{ path: orphan.path, cause: 'a frame needs a sheet to be cut from: give the rig an "image"' }] : []
}

function checkCockpit(data: Loose, parts: Parts): FaultAtPath[] {
  if (data.kind === 'ship' || data.kind === 'prop' || data.kind === 'pilot') {
    const keys = ['camera', 'light', 'seat', 'backdrop'].filter((key) => data[key] !== undefined)
    return keys.map((key) => ({ path: [key], cause: `only a cockpit has a ${key}, and this is a ${data.kind}` }))
  }
  const seat = parts.get(data.seat)
  const plane = seat && [seat, ...ancestorsOf(seat, parts)].find(({ record }) => record.corners)
  if (!plane) return []
  return [
    { path: ['seat'], cause: `the seat cannot lie on the plane of "${plane.record.name}": use a joint beside it` },
  ]
}
