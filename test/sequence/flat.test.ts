import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { buildSequence } from '../../src/assets/sequence/build.js'
import { readSequence } from '../../src/assets/sequence/read.js'
import { loadSequence } from '../../src/sequence/load.js'
import { filesOf, track } from './support.js'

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

it('shares any number of properties of one binding with a nested file, also when built', () => {
  const names = Array.from({ length: 40 }, (_, index) => `p${index}`)
  const fileOf = (shift) => ({ duration: 2, tracks: names.map((name, index) => track('A', name, [0, index + shift])) })
  const files = filesOf(
    { ...fileOf(0), duration: 4, sequences: [{ time: 1, sequence: 'a.json' }] },
    { 'a.json': fileOf(100) },
  )
  const built = loadSequence(JSON.parse(JSON.stringify(buildSequence('main.json', files))))
  const valuesFrom = (shift) => [[null, 0, ...names.map((_, index) => index + shift)]]
  expect(framesOf(built, [0, 2]).map(({ values }) => values)).toEqual([valuesFrom(0), valuesFrom(100)])
})
