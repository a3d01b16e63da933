import { cpus } from 'node:os'
import { readSequence } from '../src/assets/sequence/read.js'
import { compileSequence, loneSource } from '../src/sequence/compile.js'
import type { SequenceData } from '../src/sequence/data.js'
import { check } from './check.js'
import { cradlContender } from './sequence/cradl.js'
import { garbagePerFrame, playback, race, retained, seeking, seekTimes, type Trial, timed } from './sequence/measure.js'
import { gsapContender, plainContender, threeContender } from './sequence/rivals.js'
import {
  type Contender,
  type Curves,
  cinematicOf,
  createWorkload,
  FRAMES,
  REACH,
  sequenceOf,
} from './sequence/workload.js'

const TARGETS = 1000
const CHANNELS = TARGETS * 4
const KEYS = 16
const SMALL = 200
const ROUNDS = 5
/** As a share of the range of values. three keeps its handles in 32 bits, and GSAP rounds times and values. */
const AGREEMENT = 1e-4

function load(data: SequenceData): ReturnType<typeof cradlContender> {
  return cradlContender(compileSequence(loneSource(data)))
}

function raceAll<Name extends string>(
  title: string,
  contenders: Record<Name, Contender>,
  trialOf: (contender: Contender) => Trial,
): Record<Name, number> {
  const trials = Object.entries<Contender>(contenders).map(([name, contender]) => [name, trialOf(contender)])
  const best = race<Name>(Object.fromEntries(trials), ROUNDS)
  const figures = Object.entries<number>(best).map(([name, ns]) => `${name} ${(ns / CHANNELS).toFixed(1)}`)
  console.log(`\n${title}, ns a channel: ${figures.join(', ')}`)
  return best
}

/** The largest gap between ours and any other's value, during playback and after seeks. */
function disagreement(ours: Contender, others: readonly Contender[]): number {
  const all = [ours, ...others]
  let worst = 0
  const compare = (): void => {
    for (let channel = 0; channel < CHANNELS; channel++) {
      const value = ours.read(channel)
      for (const other of others) worst = Math.max(worst, Math.abs(other.read(channel) - value))
    }
  }
  for (const contender of all) contender.seek(0)
  for (let frame = 0; frame < FRAMES; frame++) {
    for (const contender of all) contender.step()
    if (frame % 13 === 0) compare()
  }
  for (const time of seekTimes(10)) {
    for (const contender of all) contender.seek(time)
    compare()
  }
  return worst / (2 * REACH)
}

function leastGarbage(contender: Contender): number {
  // The first passes run before V8 has optimised the tick, and the interpreter boxes every fraction.
  return race({ bytes: () => garbagePerFrame(contender) }, 15).bytes
}

function reading(cradl: ReturnType<typeof load>): Contender {
  const step = (): void => {
    cradl.step()
    cradl.readAll()
  }
  return { ...cradl, step }
}

function compareLinear(): void {
  const workload = createWorkload(TARGETS, KEYS, 'linear')
  const cradl = load(sequenceOf(workload))
  const [plain, three, gsap] = [plainContender, threeContender, gsapContender].map((create) => create(workload))
  const played = raceAll('Linear playback', { cradl, 'cradl with reads': reading(cradl), plain, three, gsap }, playback)
  check('faster than three', played.three / played.cradl, '>=', 5)
  check('faster than GSAP', played.gsap / played.cradl, '>=', 15)
  check("of the plain loop's time", played.cradl / played.plain, '<=', 3)
  check('largest disagreement of the four', disagreement(cradl, [plain, three, gsap]), '<=', AGREEMENT, '')
  const rivals = `three ${Math.round(garbagePerFrame(three))} B, GSAP ${Math.round(garbagePerFrame(gsap))} B`
  check(`garbage a frame (${rivals})`, leastGarbage(cradl), '<', 64, ' B')
  const sought = raceAll('Random seeks', { cradl, plain, three, gsap }, (one) => seeking(one, one === gsap ? 20 : 300))
  check('faster than three', sought.three / sought.cradl, '>=', 3)
}

function compareBezier(curves: Curves, title: string): void {
  const workload = createWorkload(TARGETS, KEYS, curves)
  const [cradl, plain, three] = [load(sequenceOf(workload)), plainContender(workload), threeContender(workload)]
  const played = raceAll(`Bezier playback, ${title}`, { cradl, plain, three }, playback)
  check('faster than three', played.three / played.cradl, '>=', 2)
  check('largest disagreement of the three', disagreement(cradl, [plain, three]), '<=', AGREEMENT, '')
  check('garbage a frame', leastGarbage(cradl), '<', 64, ' B')
}

function measureSize(targets: number, keys: number, repeats: number): { trials: Trial[]; bytes: number[] } {
  const data = sequenceOf(createWorkload(targets, keys, 'keywords'))
  const text = JSON.stringify(data)
  const copies = <Value>(create: () => Value): Value[] => Array.from({ length: repeats }, create)
  const compiled = retained(() => copies(() => compileSequence(loneSource(data))))
  const playing = retained(() => compiled.value.map(cradlContender))
  return {
    bytes: [compiled.bytes / repeats, (compiled.bytes + playing.bytes) / repeats],
    trials: [
      () => timed(repeats, () => copies(() => readSequence('scene.json', () => text))),
      () => timed(repeats, () => copies(() => compileSequence(loneSource(data)))),
      playback(playing.value[0]),
    ],
  }
}

/** The small size is made ten times over, so that both meet as many collections. */
function compareSizes(title: string, targets: number, keys: number): void {
  const [small, large] = [measureSize(SMALL, KEYS, 10), measureSize(targets, keys, 1)]
  console.log(`\n${title}: ${SMALL} targets with ${KEYS} keys, then ${targets} with ${keys}`)
  for (const [index, work] of ['read, check and compile', 'compile', 'play a frame'].entries()) {
    const best = race({ small: small.trials[index], large: large.trials[index] }, index === 0 ? 2 : ROUNDS * 2)
    check(`time to ${work} (${(best.small / 1e6).toPrecision(3)} ms at first)`, best.large / best.small, '<=', 15)
  }
  for (const [index, state] of ['compiled', 'playing'].entries()) {
    const bytes = small.bytes[index]
    check(`memory ${state} (${Math.round(bytes / 1024)} kB at first)`, large.bytes[index] / bytes, '<=', 15)
  }
}

console.log(`${TARGETS} targets × 4 channels × ${KEYS} keys. Node ${process.version}, ${cpus()[0]?.model}`)
// First, while no rival's remains can blur the measure of memory.
compareSizes('Ten times the keys', SMALL, KEYS * 10)
compareSizes('Ten times the tracks', SMALL * 10, KEYS)
compareLinear()
compareBezier('keywords', 'CSS keywords')
compareBezier('handles', 'other handles on every key')
console.log('\nEvery kind of track at once')
check('garbage a frame', leastGarbage(load(cinematicOf(createWorkload(100, KEYS, 'keywords')))), '<', 64, ' B')
