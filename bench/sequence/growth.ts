import { readSequence } from '../../src/assets/sequence/read.js'
import { check } from '../check.js'
import { compile, cradlContender } from './cradl.js'
import { playback, race, retained, type Trial, timed } from './measure.js'
import { createWorkload, sequenceOf } from './workload.js'

const TARGETS = 200
const KEYS = 16

function measureSize(targets: number, keys: number, repeats: number): { trials: Trial[]; bytes: number[] } {
  const data = sequenceOf(createWorkload(targets, keys, 'keywords'))
  const text = JSON.stringify(data)
  const copies = <Value>(create: () => Value): Value[] => Array.from({ length: repeats }, create)
  const compiled = retained(() => copies(() => compile(data)))
  const playing = retained(() => compiled.value.map((sequence) => cradlContender([sequence])))
  return {
    bytes: [compiled.bytes / repeats, (compiled.bytes + playing.bytes) / repeats],
    trials: [
      () => timed(repeats, () => copies(() => readSequence('scene.json', () => text))),
      () => timed(repeats, () => copies(() => compile(data))),
      playback(playing.value[0]),
    ],
  }
}

/** The small size is made ten times over, so that both meet as many collections. */
function compareSizes(title: string, targets: number, keys: number): void {
  const [small, large] = [measureSize(TARGETS, KEYS, 10), measureSize(targets, keys, 1)]
  console.log(`\n${title}: ${TARGETS} targets with ${KEYS} keys, then ${targets} with ${keys}`)
  for (const [index, work] of ['read, check and compile', 'compile', 'play a frame'].entries()) {
    const best = race({ small: small.trials[index], large: large.trials[index] }, 5)
    check(`time to ${work} (${(best.small / 1e6).toPrecision(3)} ms at first)`, best.large / best.small, '<=', 15)
  }
  for (const [index, state] of ['compiled', 'playing'].entries()) {
    const bytes = small.bytes[index]
    check(`memory ${state} (${Math.round(bytes / 1024)} kB at first)`, large.bytes[index] / bytes, '<=', 15)
  }
}

export function compareGrowth(): void {
  compareSizes('Ten times the keys', TARGETS, KEYS * 10)
  compareSizes('Ten times the tracks', TARGETS * 10, KEYS)
}
