import { expect, it } from 'vitest'
import { ContentError } from '../../src/assets/fault.js'
import { posed, read, readRig, spawn } from './helpers.js'
import { clip, cockpit, pilot, track } from './samples.js'

function faultsIn(data: unknown) {
  try {
    read(data as object)
    return []
  } catch (error) {
    if (error instanceof ContentError) return error.faults
    throw error
  }
}

/** A copy with the value at a dotted path replaced. */
function changed(data: object, path: string, value: unknown) {
  const copy = structuredClone(data)
  const steps = path.split('.')
  const holder = steps.slice(0, -1).reduce((parent, step) => Reflect.get(parent, step), copy)
  Reflect.set(holder, steps.at(-1) ?? '', value)
  return copy
}

const BOW_TIE = [
  [0, 0, 0],
  [9, 0, 0],
  [0, 9, 0],
  [9, 9, 0],
]

it.each<[object, string, unknown, string, string]>([
  [pilot, 'parts.1.parent', 'torsso', 'parts[1].parent', 'there is no part "torsso". Did you mean "torso"?'],
  [pilot, 'parts.0.parent', 'eyes', 'parts[0].parent', 'cycle: torso → eyes → head → torso'],
  [pilot, 'parts.3.parent', 'fist', 'parts[3].parent', 'cycle: fist → fist'],
  [pilot, 'parts.4', { name: 'head' }, 'parts[4].name', 'parts[1] is already called "head"'],
  [pilot, 'parts.4', { name: 'Light' }, 'parts[4].name', 'reserved'],
  [pilot, 'parts.2.frame', 'opne', 'parts[2].frame', 'Did you mean "open"?'],
  [pilot, 'parts.2.box', [1, 1], 'parts[2].box', 'one picture'],
  [pilot, 'parts.2.rotaton', 1, 'parts[2].rotaton', 'Did you mean "rotation"?'],
  [pilot, 'parts.2.tint', 'red', 'parts[2].tint', 'colour'],
  [pilot, 'image', undefined, 'frames.torso', 'needs a sheet'],
  [pilot, 'frames.head.2', 0, 'frames.head[2]', '0'],
  [pilot, 'seat', 'torso', 'seat', 'only a cockpit'],
  [pilot, 'states.idle.loop.1', 'blnk', 'states.idle.loop[1]', 'there is no clip "blnk"'],
  [pilot, 'states.ejected.enter', 'toString', 'states.ejected.enter', 'there is no clip "toString"'],
  [pilot, 'states.idle', undefined, 'states', 'no state "idle" to start in'],
  [pilot, 'initial', 'asleep', 'initial', 'there is no state "asleep"'],
  [pilot, 'reactions.1.play', 'wave', 'reactions[1].play', 'there is no clip "wave"'],
  [pilot, 'reactions.1.during', ['idle', 'x'], 'reactions[1].during[1]', 'there is no state "x"'],
  [pilot, 'reactions.4.state', 'combta', 'reactions[4].state', 'Did you mean "combat"?'],
  [pilot, 'reactions.4.state', undefined, 'reactions[4]', 'needs "state"'],
  [pilot, 'reactions.4.play', 'nod', 'reactions[4].play', 'has no use for this'],
  [pilot, 'reactions.4.on', 'combt', 'reactions[4].on', 'combat'],
  [pilot, 'clips.nod.tracks.0.binding', 'hed', 'clips.nod.tracks[0].binding', 'there is no part "hed"'],
  [pilot, 'clips.nod.tracks.0.binding', 'Camera', 'clips.nod.tracks[0].binding', 'only a cockpit'],
  [pilot, 'clips.nod.tracks.0.property', 'opacity', 'clips.nod.tracks[0].property', 'cannot be animated'],
  [pilot, 'clips.nod.tracks.1', track('head', 'x', 0, 1), 'clips.nod.tracks[1]', 'tracks[0] already drives'],
  [pilot, 'clips.nod.tracks.0.keys.2.time', 5, 'clips.nod.tracks[0].keys[2].time', 'past the duration'],
  [pilot, 'clips.nod.tracks.0.keys.1.value', true, 'clips.nod.tracks[0].keys[1].value', 'expected a number'],
  [pilot, 'clips.blink.tracks.0.keys.1.value', 'wink', 'clips.blink.tracks[0].keys[1].value', 'no frame "wink"'],
  [pilot, 'parts', Array(513).fill({ name: 'a' }), 'parts', 'there are 513 parts, and the limit is 512'],
  [cockpit, 'seat', 'sofa', 'seat', 'there is no part "sofa"'],
  [cockpit, 'seat', 'button', 'seat', 'cannot lie on the plane of "dash"'],
  [cockpit, 'parts.4.corners', BOW_TIE, 'parts[4].corners', 'convex'],
  [cockpit, 'parts.5.corners', BOW_TIE, 'parts[5].corners', 'already lies on the plane of "dash"'],
  [cockpit, 'parts.4.image', undefined, 'parts[4].corners', 'need a picture'],
])('refuses fault %# with its file, line, place and cause', (data, path, value, place, cause) => {
  expect(faultsIn(changed(data, path, value))).toEqual([
    {
      file: 'pilots/mara.json',
      place,
      cause: expect.stringContaining(cause),
      line: expect.any(Number),
      column: expect.any(Number),
    },
  ])
})

it('lists faults of shape and of meaning together, in file order', () => {
  const data = changed(changed(changed(pilot, 'parts.1.parent', 'x'), 'parts.2.y', 'up'), 'reactions.0.play', 'y')
  expect(faultsIn(data).map((fault) => fault.place)).toEqual(['parts[1].parent', 'parts[2].y', 'reactions[0].play'])
})

it('refuses, and never crashes on, a value of the wrong kind anywhere', () => {
  const pathsIn = (value: unknown, above: string): string[] =>
    Object.entries(typeof value === 'object' && value ? value : {})
      .slice(0, above ? 5 : undefined)
      .flatMap(([key, child]) => [above + key, ...pathsIn(child, `${above}${key}.`)])
  for (const path of pathsIn(cockpit, '')) {
    for (const value of [null, [[null]]]) expect(faultsIn(changed(cockpit, path, value)), path).not.toEqual([])
  }
  for (const data of [null, [], 7]) expect(faultsIn(data)).toHaveLength(1)
})

it('names each image once, relative to the pack', () => {
  const data = changed(changed(pilot, 'frames.fist', { rect: [0, 0, 8, 8], image: '../shared/é 1.png' }), 'parts.4', {
    name: 'badge',
    image: './pilot.svg',
  })
  expect(read(data).images).toEqual(['pilots/pilot.svg', 'shared/é 1.png'])
})

it('treats __proto__ and constructor as ordinary names', () => {
  const rig = spawn({
    version: 1,
    kind: 'prop',
    parts: [{ name: '__proto__' }],
    clips: { ['__proto__']: clip(1, track('__proto__', 'x', 0, 7)) },
    states: { constructor: { loop: '__proto__' } },
    initial: 'constructor',
  })
  expect(posed(rig, '__proto__.x')).toBe(7)
})

it('reads a file with a BOM and CRLF like a clean one', () => {
  const saved = `\uFEFF${JSON.stringify(pilot, null, 2).replaceAll('\n', '\r\n')}`
  expect(readRig(saved, 'pilots/mara.json').rest).toEqual(read(pilot).rest)
})
