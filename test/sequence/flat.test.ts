import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { buildSequence } from '../../src/assets/sequence/build.js'
import { withoutSoundItems } from '../../src/assets/sequence/quick-check.js'
import { readSequence } from '../../src/assets/sequence/read.js'
import { sequenceSchema } from '../../src/assets/sequence/schema.js'
import { checkShape } from '../../src/assets/shape.js'
import { loadSequence } from '../../src/sequence/load.js'
import { keys, track } from './support.js'

const read = (path) => readFileSync(`test/released/fixtures/game/sequences/${path}`, 'utf8')

function framesOf(sequence, times) {
  const pose = sequence.createPose()
  return times.map((time) => {
    pose.sample(time, () => ({ x: 3, y: 4 }))
    const { camera, fade, letterbox, subtitles } = pose
    const values = pose.bindings.map((one) => [one.clip, one.clipTime, ...one.properties.map((name) => one.get(name))])
    return structuredClone({ camera, fade, letterbox, subtitles, values })
  })
}

it.each(['shoals-intro.json', 'ending.json'])('plays %s the same when built, and in any order of times', (path) => {
  const source = readSequence(path, read)
  const built = loadSequence(JSON.parse(JSON.stringify(buildSequence(path, read))))
  const times = Array.from({ length: source.duration * 10 + 1 }, (_, step) => step / 10)
  expect(framesOf(built, times.toReversed()).reverse()).toEqual(framesOf(source, times))
  for (const list of ['bindings', 'cues', 'sounds', 'props', 'kept']) expect(built[list]).toEqual(source[list])
})

it('refuses what another version built', () => {
  expect(() => loadSequence({ version: 2 } as never)).toThrow('Build the pack again')
})

it('hides no fault from the schema when it passes over sound items', () => {
  const three = (item) => [item, item, item]
  const text = JSON.stringify({
    version: 1,
    duration: 10,
    tracks: three({ ...track('A', 'x', [0, 0], [1, 1], [2, 2, [0, 0, 1, 1]]), type: 'number', keep: true }),
    paths: [{ binding: 'A', points: three([0, 0]), keys: keys([0, 0], [1, 1], [2, 1, 'ease']) }],
    rotations: [{ binding: 'A', keys: keys(...three([0, [0, 0, 0]])) }],
    subtitles: three({ time: 0, duration: 1, text: 'a', speaker: 'b', id: 'c' }),
    cues: three({ time: 0, name: 'a', onSkip: 'fire' }),
  })
  const placesIn = (value, path = []) =>
    Object.entries(
      typeof value === 'object' ? { ...value, [Array.isArray(value) ? value.length : 'extra']: 0 } : {},
    ).flatMap(([key, inner]) => [[...path, key], ...placesIn(inner, [...path, key])])
  const odd = [null, undefined, -1, 0, 2, 2e15, ' ', 'hold', true, [], [0], {}]
  const holds = fc.property(fc.constantFrom(...placesIn(JSON.parse(text))), fc.constantFrom(...odd), (path, value) => {
    const edited = JSON.parse(text)
    path.slice(0, -1).reduce((node, key) => node[key], edited)[path.at(-1)] = value
    const data = JSON.parse(JSON.stringify(edited))
    expect(checkShape(withoutSoundItems(data), sequenceSchema).faults).toEqual(checkShape(data, sequenceSchema).faults)
  })
  fc.assert(holds, { seed: 1, numRuns: 600 })
})
