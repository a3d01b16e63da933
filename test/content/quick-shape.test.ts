import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import * as z from 'zod/mini'
import { packSchema } from '../../src/assets/pack-schema.js'
import { quickTestOf, withoutSoundItems } from '../../src/assets/quick-shape.js'
import { rigSchema } from '../../src/assets/rig/schema.js'
import { sequenceSchema } from '../../src/assets/sequence/schema.js'
import { checkShape } from '../../src/assets/shape.js'
import { hashSchema } from '../../src/assets/sheet/schema.js'
import { keys, track } from '../sequence/support.js'

const three = (item) => [item, item, item]
const frame = { frame: { x: 0, y: 0, w: 8, h: 8 }, rotated: false, duration: 100 }

const SAMPLES = [
  [
    'a sequence',
    sequenceSchema,
    {
      version: 1,
      duration: 10,
      tracks: three({ ...track('A', 'x', [0, 0], [1, 1], [2, 2, [0, 0, 1, 1]]), type: 'number', keep: true }),
      paths: [{ binding: 'A', points: [[0, 0], [1, 1], 'B'], walk: { left: 'a' }, keys: keys([0, 0], [2, 1, 'ease']) }],
      rotations: [{ binding: 'A', keys: keys(...three([0, [0, 0, 0]])) }],
      cameras: three({ binding: 'C', fov: 60, seed: 3 }),
      shots: three({ time: 0, camera: null }),
      subtitles: three({ time: 0, duration: 1, text: 'a', speaker: 'b', id: 'c' }),
      sounds: three({ time: 0, sound: ['a.ogg', 'a.mp3'], channel: 'music' }),
      cues: three({ time: 0, name: 'a', onSkip: 'fire', payload: {} }),
    },
  ],
  [
    'a rig',
    rigSchema,
    {
      version: 1,
      kind: 'prop',
      image: 'a.png',
      parts: three({ name: 'body', x: 1 }),
      clips: { idle: { duration: 2, loop: true, tracks: three(track('body', 'x', [0, 0], [1, 1], [2, 2])) } },
    },
  ],
  ['a sheet', hashSchema, { frames: { a: frame, b: frame }, meta: { image: 'a.png', app: 'any' } }],
  ['a pack', packSchema, JSON.parse(readFileSync('test/released/fixtures/starter/content.json', 'utf8'))],
]

const ODD = [null, undefined, -1, 0, 0.5, 2, 180, 2e15, ' ', 'hold', '/a', true, [], [0], {}]

/** The path of every value, and of one more in each list and object. */
const placesIn = (value, path = []) =>
  Object.entries(
    value && typeof value === 'object' ? { ...value, [Array.isArray(value) ? value.length : 'extra']: 0 } : {},
  ).flatMap(([key]) => [[...path, key], ...placesIn(value[key], [...path, key])])

describe.each(SAMPLES)('the quick test of %s', (_, schema, sample) => {
  it('passes a sound file', () => expect(quickTestOf(schema)(sample)).toBe(true))

  it('hides no fault from the schema', () => {
    const edit = fc.tuple(fc.constantFrom(...placesIn(sample)), fc.constantFrom(...ODD))
    const holds = fc.property(edit, ([path, value]) => {
      const edited = JSON.parse(JSON.stringify(sample))
      path.slice(0, -1).reduce((node, key) => node[key], edited)[path.at(-1)] = value
      const data = JSON.parse(JSON.stringify(edited))
      const { faults } = checkShape(data, schema)
      if (quickTestOf(schema)(data)) expect(faults).toEqual([])
      expect(checkShape(withoutSoundItems(data, schema), schema).faults).toEqual(faults)
    })
    fc.assert(holds, { seed: 1, numRuns: 500 })
  })
})

it('keeps to the edges of a range', () => {
  const within = quickTestOf(z.number().check(z.gt(0), z.lt(180)))
  expect([0, 1e-300, 179.999999, 180].map(within)).toEqual([false, true, true, false])
  expect([Infinity, -Infinity, Number.NaN].some(quickTestOf(z.number()))).toBe(false)
})

it('leaves a list whole for a rule that it does not know', () => {
  const distinct = z.array(z.number()).check(z.refine((list) => new Set(list).size === list.length))
  expect(quickTestOf(distinct)([1, 2, 2])).toBe(false)
  expect(withoutSoundItems([1, 2, 2], distinct)).toEqual([1, 2, 2])
})

it('shows the schema only the lists that are at fault', () => {
  const lists = z.strictObject({ sound: z.array(z.number()).check(z.minLength(1)), faulty: z.array(z.number()) })
  expect(withoutSoundItems({ sound: [1, 2, 3], faulty: [1, 'a'] }, lists)).toEqual({ sound: [1], faulty: [1, 'a'] })
})
