import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { LIMITS } from '../../src/assets/sequence/limits.js'
import { inspectSequence } from '../../src/assets/sequence/read.js'
import { faultsOf, filesOf, keys, track } from './support.js'

const one = (...list) => ({ tracks: [track('Ship', 'x', ...list)] })
const cameras = [{ binding: 'Wide' }]
const line = {
  points: [
    [0, 0],
    [1, 1],
  ],
  keys: keys([0, 0]),
}
const manual = /```json\n(.*?)```/s.exec(readFileSync('docs/sequences.md', 'utf8'))[1]

describe('a bad sequence is refused with its file, place and cause', () => {
  it.each([
    [one([2, 0], [1, 0]), 'tracks[0].keys[1].time', 'unsorted keys'],
    [one([1, 0], [1, 5]), 'tracks[0].keys[1].time', 'duplicate key time'],
    [one([11, 0]), 'tracks[0].keys[0].time', 'past the duration of 10 s'],
    [one([-1, 0]), 'tracks[0].keys[0].time', 'at least 0'],
    [one([0, 0, 'ease-ot']), 'tracks[0].keys[0].ease', 'unknown ease "ease-ot"'],
    [one([0, 0, [2, 0, 1, 1]]), 'tracks[0].keys[0].ease[0]', 'at most 1'],
    [one([0, 0, [0, 0, 1]]), 'tracks[0].keys[0].ease', 'four numbers'],
    [one([0, null]), 'tracks[0].keys[0].value', 'must be a number'],
    [one([0, 0], [1, '5']), 'tracks[0].keys[1].value', 'expected a number'],
    [one(), 'tracks[0].keys', 'at least one key'],
    [{ tracks: [track('Player', 'x', [0, 0])] }, 'tracks[0].binding', 'Animate PlayerProxy instead'],
    [{ paths: [{ binding: 'Player', ...line }] }, 'paths[0].binding', 'Animate PlayerProxy instead'],
    [{ clips: [{ time: 0, binding: 'Player', clip: 'roll' }] }, 'clips[0].binding', 'Animate PlayerProxy instead'],
    [{ tracks: [track('Screen', 'fade', [0, 0], [1, 1])] }, 'tracks[0].keys[1].value', 'a fade must end at 0'],
    [{ tracks: [track('Screen', 'letterbox', [0, 2])] }, 'tracks[0].keys[0].value', 'from 0 to 1'],
    [{ tracks: [track('Screen', 'fdae', [0, 0])] }, 'tracks[0].property', 'Did you mean "fade"?'],
    [{ tracks: [track('Lamp', 'tint', [0, 'red'])] }, 'tracks[0].keys[0].value', 'expected a colour'],
    [{ tracks: [track('Lamp', 'glow', [0, '#fff'], [1, '#ffff'])] }, 'tracks[0].keys[1].value', 'expected a colour'],
    [{ ...one([0, 0]), paths: [{ binding: 'Ship', ...line }] }, 'paths[0]', 'tracks[0] already drives "x"'],
    [{ cameras, tracks: [track('Wide', 'zoom', [0, 0])] }, 'tracks[0].keys[0].value', 'above 0'],
    [{ cameras, tracks: [track('Wide', 'rotation', [0, 0])] }, 'tracks[0].property', 'a camera has no property'],
    [{ cameras, tracks: [{ ...track('Wide', 'x', [0, 0]), keep: true }] }, 'tracks[0].keep', 'cannot keep'],
    [{ cameras, shots: [{ time: 0, camera: 'wide' }] }, 'shots[0].camera', 'Did you mean "Wide"?'],
    [
      {
        cameras,
        shots: [
          { time: 0, camera: 'Wide' },
          { time: 0, camera: null },
        ],
      },
      'shots[1].time',
      'duplicate',
    ],
    [{ cameras, props: [{ binding: 'Wide', rig: 'a.json' }] }, 'props[0].binding', 'already the name of cameras[0]'],
    [{ cameras: [{ binding: 'Wide', follow: 'Wide' }] }, 'cameras[0].follow', 'is a camera'],
    [{ props: [{ binding: 'PlayerProxy', rig: 'a.json' }] }, 'props[0].binding', 'reserved'],
    [{ cues: [{ time: 10.5, name: 'late' }] }, 'cues[0].time', 'past the duration'],
    [{ subtitles: [{ time: 9, duration: 2, text: 'Hi' }] }, 'subtitles[0].duration', '11 is past the duration'],
    [{ trakcs: [] }, 'trakcs', 'Did you mean "tracks"?'],
  ])('case %#', (main, place, cause) => {
    const { faults } = inspectSequence('main.json', filesOf(main))
    expect(faults).toMatchObject([{ file: 'main.json', place, cause: expect.stringContaining(cause) }])
  })

  it.each(['"time": 1e999, "value": 0', '"time": 0, "value": -1e999'])('with %s', (key) => {
    const text = `{ "version": 1, "duration": 1, "tracks": [{ "binding": "A", "property": "x", "keys": [{ ${key} }] }] }`
    expect(faultsOf(text)).toEqual([expect.stringMatching(/^main.json: tracks\[0\].keys\[0\].(time|value): .*finite/)])
  })

  it('lists faults of shape and of meaning together, in file order', () => {
    const faults = faultsOf({ tracks: [track('Player', 'x', [0, 0, 'bouncy'], [0, 1]), 7] })
    expect(faults.map((fault) => fault.split(': ')[1])).toEqual([
      'tracks[0].binding',
      'tracks[0].keys[0].ease',
      'tracks[0].keys[1].time',
      'tracks[1]',
    ])
  })
})

describe('limits', () => {
  const nest = (sequence, count) => ({ sequences: Array(count).fill({ time: 0, sequence }) })
  const chain = (length, width) =>
    Object.fromEntries(
      Array.from({ length }, (_, n) => [`${n}.json`, n + 1 < length ? nest(`${n + 1}.json`, width) : {}]),
    )

  it('allows nesting to the stated depth and no deeper', () => {
    expect(faultsOf(nest('0.json', 1), chain(LIMITS.depth, 1))).toEqual([])
    expect(faultsOf(nest('0.json', 1), chain(LIMITS.depth + 1, 1))).toEqual([expect.stringContaining('limit of 16')])
  })

  it('refuses a few small files that would expand to billions', () => {
    expect(faultsOf(nest('0.json', 10), chain(12, 10))).toEqual([expect.stringContaining('limit of 1000')])
  })

  it('counts the keys of a nested file each time it is placed', () => {
    const dense = one(...Array.from({ length: 1000 }, (_, n) => [n / 100, n]))
    expect(faultsOf(nest('dense.json', 300), { 'dense.json': dense })).toEqual([
      expect.stringContaining('too many keys'),
    ])
  })

  it('refuses too many keys before it checks any', () => {
    const text = `{ "version": 1, "duration": 1, "tracks": [{ "keys": [${'0,'.repeat(LIMITS.keys)}0] }] }`
    expect(faultsOf(text)).toEqual([expect.stringContaining(`the limit is ${LIMITS.keys}`)])
  })
})

describe("the manual's example", () => {
  it('is accepted, with a BOM and CRLF too', () => {
    expect(faultsOf(`\uFEFF${manual.replaceAll('\n', '\r\n')}`)).toEqual([])
  })

  it('with any value swapped for any other, is either refused or plays with finite numbers', () => {
    const pathsIn = (value, path = []) =>
      Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, inner]) => [
        [...path, key],
        ...pathsIn(inner, [...path, key]),
      ])
    const odd = [null, undefined, 0, -1, 1e15, 1e-300, '', 'Screen', 'Dock', 'hold', '#fff', true, [], {}, [null], [{}]]
    const edits = fc.array(fc.tuple(fc.constantFrom(...pathsIn(JSON.parse(manual))), fc.constantFrom(...odd)), {
      minLength: 1,
      maxLength: 2,
    })
    const holds = fc.property(edits, (swaps) => {
      const data = JSON.parse(manual)
      for (const [path, value] of swaps) {
        const parent = path.slice(0, -1).reduce((node, key) => node?.[key], data)
        if (parent instanceof Object) parent[path.at(-1)] = structuredClone(value)
      }
      const { faults, sequence } = inspectSequence('main.json', () => JSON.stringify(data))
      if (!sequence) return faults.length > 0
      const pose = sequence.createPose()
      return [0, 1, 3.5, 6].every((time) => {
        pose.sample(time, () => ({ x: 1, y: 2 }))
        const { x = 0, y = 0, zoom = 1 } = pose.camera ?? {}
        return [...pose.values, x, y, zoom].every(Number.isFinite)
      })
    })
    fc.assert(holds, { seed: 1, numRuns: 1000 })
  })
})
