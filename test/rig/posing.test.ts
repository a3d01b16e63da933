import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createRig } from '../../src/rig/index.js'
import type { Reaction } from '../../src/rig/port.js'
import { posed, read, spawn } from './helpers.js'
import { clip, cockpit, DEATH, pilot, track } from './samples.js'

const hit = (amount: number): Reaction => ({ type: 'damaged', amount })
const xp = (skill = 'mining', amount = 1): Reaction => ({ type: 'xpGained', skill, amount })
const combat = (inCombat: boolean): Reaction => ({ type: 'combatChanged', inCombat })
const block = (...reasons: string[]): Reaction => ({ type: 'blockChanged', blocked: reasons.length > 0, reasons })
const levelUp: Reaction = { type: 'levelUp', skill: 'mining', level: 2 }

/** Applies reactions, and advances by each number. */
function rigAfter(data: object, ...steps: (Reaction | number)[]) {
  const rig = spawn(data)
  for (const step of steps) typeof step === 'number' ? rig.advance(step) : rig.react(step)
  return rig
}

describe('states', () => {
  it('loops each layer at its own length', () => {
    const rig = rigAfter(pilot, 5.85)
    expect(posed(rig, 'torso.scaleY')).toBeCloseTo(1.0185)
    expect(posed(rig, 'eyes.frame')).toBe('shut')
  })

  it('loops the clip "idle" of a rig without states', () => {
    const clips = { idle: clip(2, track('hull', 'x', 0, 0, 2, 20)) }
    expect(posed(rigAfter({ version: 1, kind: 'ship', parts: [{ name: 'hull', x: 100 }], clips }, 2.5), 'hull.x')).toBe(
      105,
    )
  })

  it('cross-fades in and out over the fade of the higher state', () => {
    expect(posed(rigAfter(pilot, combat(true), 0.1), 'head.y')).toBeCloseTo(-90)
    expect(posed(rigAfter(pilot, combat(true), 0.2), 'head.y')).toBe(-80)
    expect(posed(rigAfter(pilot, combat(true), 1, combat(false), 0.1), 'head.y')).toBeCloseTo(-90)
  })

  it('turns back in mid-fade without a jump', () => {
    const rig = rigAfter(pilot, 1, combat(true), 0.07)
    const before = [...rig.pose()]
    rig.react(combat(false))
    rig.pose().forEach((value, at) => {
      expect(value).toBeCloseTo(before[at], 9)
    })
  })

  it('takes the highest state that is asked for, and falls back to the next', () => {
    expect(rigAfter(pilot, block(DEATH), combat(true)).state).toBe('ejected')
    expect(rigAfter(pilot, block(DEATH), combat(true), block()).state).toBe('combat')
  })

  it('ejects only for its reason, and holds the last frame', () => {
    expect(rigAfter(pilot, block('Jammed')).state).toBe('idle')
    expect(posed(rigAfter(pilot, block('Jammed', DEATH), 0.4), 'torso.y')).toBe(130 - 200)
    expect(posed(rigAfter(pilot, block(DEATH), 60), 'torso.y')).toBe(130 - 400)
  })

  it('leaves through the exit clip, with no cross-fade', () => {
    expect(posed(rigAfter(pilot, block(DEATH), 2, block()), 'torso.y')).toBe(130 + 300)
  })

  it('starts past the eject when it spawns blocked, and makes no entrance', () => {
    const rig = createRig(read(pilot))
    rig.react(block(DEATH))
    rig.advance(0)
    rig.react({ type: 'activated' })
    expect(posed(rig, 'torso.y')).toBe(130 - 400)
  })

  it('lets a host choose a state, under those that conditions ask for', () => {
    const rig = spawn(pilot)
    rig.setState('combat')
    expect(rig.state).toBe('combat')
    rig.react(block(DEATH))
    expect(rig.state).toBe('ejected')
    expect(() => rig.setState('dance')).toThrow('pilots/mara.json has no state "dance". It has: idle, combat, ejected')
    expect(() => rig.play('dance')).toThrow('has no clip "dance"')
  })
})

describe('one-shots', () => {
  it('plays over the state, then leaves no trace', () => {
    const rig = rigAfter(pilot, combat(true), 1, xp(), 0.25)
    expect([posed(rig, 'head.x'), posed(rig, 'head.y')]).toEqual([20, -80])
    rig.advance(0.75)
    expect(rig.pose()).toEqual(rigAfter(pilot, combat(true), 2).pose())
  })

  it('starts an entrance at full weight', () => {
    expect(posed(rigAfter(pilot, { type: 'activated' }), 'torso.y')).toBe(430)
  })

  it.each([
    [0, -10],
    [20, -25],
    [40, -40],
    [4000, -40],
  ])('scales a flinch at %d damage to %d degrees, but not its face', (amount, degrees) => {
    const rig = rigAfter(pilot, hit(amount), 0.25)
    expect([posed(rig, 'head.rotation'), posed(rig, 'eyes.frame')]).toEqual([degrees, 'shut'])
  })

  it('is dropped under a higher priority, and fades out a lower one', () => {
    expect(posed(rigAfter(pilot, levelUp, 0.1, hit(40), 0.25), 'head.rotation')).toBe(0)
    expect(posed(rigAfter(pilot, xp(), 0.25, hit(40), 0.075), 'head.x')).toBeCloseTo(9)
    expect(posed(rigAfter(pilot, xp(), 0.25, hit(40), 0.2), 'head.x')).toBe(0)
  })

  it('makes one flinch of a burst of hits', () => {
    expect(rigAfter(pilot, ...Array(9).fill(hit(40)), 0.1).pose()).toEqual(rigAfter(pilot, hit(40), 0.1).pose())
  })

  it('stops for an exclusive state', () => {
    expect(posed(rigAfter(pilot, hit(40), 0.1, block(DEATH), 0.2, hit(40), 0.2), 'head.rotation')).toBe(0)
  })

  it('takes the first rule that matches the state, skill and amount, and lets clips take turns', () => {
    const reactions = [
      { on: 'combat', state: 'combat' },
      { on: 'xpGained', during: 'combat', play: 'flinch' },
      { on: 'xpGained', skill: 'flying', atLeast: 10, play: ['cheer', 'flinch'] },
      { on: 'xpGained', play: 'nod' },
    ]
    const moved = (...steps: (Reaction | number)[]) => {
      const rig = rigAfter({ ...pilot, reactions }, ...steps, 0.25)
      return [posed(rig, 'head.rotation'), posed(rig, 'fist.y'), posed(rig, 'head.x')]
    }
    expect(moved(combat(true), xp())).toEqual([-40, -20, 0])
    expect(moved(xp('flying', 10))).toEqual([0, -170, 0])
    expect(moved(xp('flying', 10), 2, xp('flying', 10))).toEqual([-40, -20, 0])
    expect(moved(xp('flying', 9))).toEqual([0, -20, 20])
    expect(moved(xp('mining', 10))).toEqual([0, -20, 20])
  })

  it.each([
    ['add', -60],
    ['replace', -80],
  ])('with the mix "%s", puts a leaning head at %d', (mix, y) => {
    const reactions = [...pilot.reactions.slice(4), { on: 'xpGained', play: 'lean', mix }]
    expect(posed(rigAfter({ ...pilot, reactions }, combat(true), 1, xp(), 0.5), 'head.y')).toBe(y)
  })
})

it('opts a cockpit in to reactions only if it has rules', () => {
  expect([spawn(cockpit).reacts, spawn({ ...cockpit, reactions: [] }).reacts]).toEqual([true, false])
})

it('scrubs as a pure function, holding a clip or looping it as the clip says', () => {
  const rig = spawn({ ...pilot, clips: { ...pilot.clips, nod: { ...pilot.clips.nod, loop: true } } })
  rig.scrub(2, 'nod', 3.25)
  const first = [...rig.pose()]
  expect([posed(rig, 'head.x'), posed(rig, 'torso.scaleY')]).toEqual([20, 1.02])
  rig.scrub(9, 'eject', 5)
  expect(posed(rig, 'torso.y')).toBe(130 - 400)
  rig.scrub(2, 'nod', 3.25)
  expect([...rig.pose()]).toEqual(first)
  rig.advance(0)
  expect(rig.pose()).toEqual(spawn(pilot).pose())
})

it('poses alike whether or not it was read on the way, beside a twin, and always comes back to idle', () => {
  const definition = read(pilot)
  const step = fc.oneof(
    fc.double({ min: 0, max: 0.3, noNaN: true }),
    fc.nat(60).map(hit),
    fc.boolean().map(combat),
    fc.constantFrom(xp(), levelUp, block(), block(DEATH), block('Jammed'), { type: 'activated' } as Reaction),
  )
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
    const [watched, unwatched] = [createRig(definition), createRig(definition)]
    for (const step of steps) {
      for (const rig of [watched, unwatched]) typeof step === 'number' ? rig.advance(step) : rig.react(step)
      expect(watched.pose().every(Number.isFinite)).toBe(true)
    }
    expect(unwatched.pose()).toEqual(watched.pose())
    for (const reaction of [combat(false), block()]) watched.react(reaction)
    watched.advance(2)
    expect(['torso.y', 'head.x', 'head.y', 'fist.y'].map((path) => posed(watched, path))).toEqual([130, 0, -100, -20])
  })
  fc.assert(property, { seed: 5, numRuns: 100 })
})
