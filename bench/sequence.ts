import { cpus } from 'node:os'
import type { Sequence } from 'cradl'
import { check } from './check.js'
import { compareBindings } from './sequence/bindings.js'
import { compile, cradlContender, cradlStarter, STANDING } from './sequence/cradl.js'
import { compareCrowds } from './sequence/crowds.js'
import { compareGrowth } from './sequence/growth.js'
import { gsapContender, gsapStarter } from './sequence/gsap.js'
import { garbagePerFrame, playback, race, seeking, seekTimes, type Trial, timed } from './sequence/measure.js'
import { plainContender, threeContender } from './sequence/rivals.js'
import {
  type Contender,
  type Curves,
  cinematicOf,
  createWorkload,
  FRAME,
  FRAMES,
  REACH,
  sequenceOf,
  sequencesOf,
} from './sequence/workload.js'

const TARGETS = 1000
const CHANNELS = TARGETS * 4
const KEYS = 16
const ROUNDS = 5
/** As a share of the range of values. three keeps its handles in 32 bits, and GSAP rounds times and values. */
const AGREEMENT = 1e-4
/** For figures that fall on either side of their target, as three.js's own time varies by a fifth between runs. */
const ABOUT_THREE = { target: 3, limit: 2.4 }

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

/** The largest gap between the first one's value and any other's, during playback and after seeks. */
function checkAgreement(all: readonly Contender[]): void {
  let worst = 0
  const compare = (): void => {
    for (let channel = 0; channel < CHANNELS; channel++) {
      const value = all[0].read(channel)
      for (const other of all) worst = Math.max(worst, Math.abs(other.read(channel) - value))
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
  check(`largest disagreement of the ${all.length}`, worst / (2 * REACH), '<=', AGREEMENT, '')
}

/** The sampler alone: a tick around it may allocate. */
function checkGarbage(label: string, sequence: Sequence, timeAt = (frame: number): number => frame * FRAME): void {
  const pose = sequence.createPose()
  const [clock, host] = [{ time: 0.5 }, { locate: () => STANDING, camera: () => undefined }]
  const times = Float64Array.from({ length: FRAMES }, (_, frame) => timeAt(frame))
  let frame = 0
  const step = (): void => {
    clock.time = times[frame++ % FRAMES]
    pose.sampleAt(clock, host)
  }
  // The first passes run before V8 has optimised it, and the interpreter boxes every fraction.
  check(`the sampler's garbage ${label}`, race({ bytes: () => garbagePerFrame(step) }, 15).bytes, '<', 64, ' B')
}

function compareLinear(): void {
  const workload = createWorkload(TARGETS, KEYS, 'linear')
  const sequence = compile(sequenceOf(workload))
  const contenders = {
    cradl: cradlContender([sequence]),
    'by name': cradlContender([sequence], 'by name'),
    background: cradlContender(sequencesOf(workload).map(compile)),
    plain: plainContender(workload),
    three: threeContender(workload),
    'GSAP as one': gsapContender(workload, 'one timeline'),
    'GSAP each': gsapContender(workload, 'a timeline each'),
  }
  const played = raceAll('Linear playback', contenders, playback)
  check('faster than three', played.three / played.cradl, '>=', 6)
  check("faster than GSAP's better form", Math.min(played['GSAP as one'], played['GSAP each']) / played.cradl, '>=', 12)
  check("of the plain loop's time", played.cradl / played.plain, '<=', 1.6)
  check('read by name, faster than three', played.three / played['by name'], '>=', ABOUT_THREE)
  check(`as ${TARGETS} playbacks, faster than three`, played.three / played.background, '>=', ABOUT_THREE)
  check(
    `as ${TARGETS} playbacks, faster than GSAP with a timeline each`,
    played['GSAP each'] / played.background,
    '>=',
    6,
  )
  checkAgreement(Object.values(contenders))
  checkGarbage('in a frame', sequence)

  const { cradl, plain, three } = contenders
  const sought = raceAll('Random seeks', { cradl, plain, three }, (contender) => seeking(contender, 300))
  check('faster than three', sought.three / sought.cradl, '>=', 4)
  const times = seekTimes(FRAMES)
  checkGarbage('in a seek', sequence, (frame) => times[frame])
}

/** No two channels share their key times, so none shares the search for its stretch. */
function compareUnshared(): void {
  const workload = createWorkload(CHANNELS, KEYS, 'linear').filter((_, channel) => channel % 4 === 0)
  const cradl = cradlContender([compile(sequenceOf(workload))])
  const contenders = { cradl, plain: plainContender(workload), three: threeContender(workload) }
  const played = raceAll('Linear playback, with other key times on every channel', contenders, playback)
  check('faster than three', played.three / played.cradl, '>=', 6)
  check("of the plain loop's time", played.cradl / played.plain, '<=', 1.6)
  const sought = raceAll('Random seeks of those', contenders, (contender) => seeking(contender, 300))
  check('faster than three', sought.three / sought.cradl, '>=', { target: 4, limit: 3 })
  checkAgreement(Object.values(contenders))
}

function compareBezier(curves: Curves, title: string): void {
  const workload = createWorkload(TARGETS, KEYS, curves)
  const sequence = compile(sequenceOf(workload))
  const cradl = cradlContender([sequence])
  const [plain, three] = [plainContender(workload), threeContender(workload)]
  const played = raceAll(`Bezier playback, ${title}`, { cradl, three }, playback)
  check('faster than three', played.three / played.cradl, '>=', 4)
  checkAgreement([cradl, plain, three])
  checkGarbage('in a frame', sequence)
}

function compareStarts(): void {
  const [all, one] = [TARGETS, 1].map((targets) => createWorkload(targets, KEYS, 'linear'))
  const cases = [
    [`one of ${TARGETS} targets`, all, [sequenceOf(all)], 'one timeline', 1, 1],
    ['one of one target', one, [sequenceOf(one)], 'one timeline', TARGETS, { target: 1, limit: 0.2 }],
    [`${TARGETS} at once`, all, sequencesOf(all), 'a timeline each', 1, { target: 1, limit: 0.25 }],
  ] as const
  console.log('\nStarting a playback, delivering its first frame and ending it')
  for (const [title, workload, files, form, repeats, goal] of cases) {
    const trialOf = (work: () => void): Trial => {
      return () => timed(TARGETS, () => Array.from({ length: repeats }, work))
    }
    const [ours, theirs] = [cradlStarter(files.map(compile)), gsapStarter(workload, form)].map(trialOf)
    const best = race({ ours, theirs }, ROUNDS * 3)
    const [cradl, gsap] = [best.ours, best.theirs].map((ns) => (ns / 1000).toFixed(1))
    check(`${title}, faster than GSAP (µs a target: cradl ${cradl}, GSAP ${gsap})`, best.theirs / best.ours, '>=', goal)
  }
}

const PARTS: Readonly<Record<string, () => void>> = {
  // First, while no rival's remains can blur the measure of memory.
  growth: compareGrowth,
  linear: compareLinear,
  unshared: compareUnshared,
  bezier() {
    compareBezier('keywords', 'CSS keywords')
    compareBezier('handles', 'other handles on every key')
  },
  starts: compareStarts,
  crowds: compareCrowds,
  bindings: compareBindings,
  cinematic() {
    console.log('\nEvery kind of track at once')
    checkGarbage('in a frame', compile(cinematicOf(createWorkload(100, KEYS, 'keywords'))))
  },
}

const chosen = process.argv.slice(2)
if (chosen.some((name) => !(name in PARTS))) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`)
console.log(`${TARGETS} targets × 4 channels × ${KEYS} keys. Node ${process.version}, ${cpus()[0]?.model}`)
for (const [name, run] of Object.entries(PARTS)) if (chosen.length === 0 || chosen.includes(name)) run()
