import { describe, expect, it } from 'vitest'
import type { Reaction } from '../../src/rig/port.js'
import { COMBAT, cockpits, DEATH, pilots, stage } from './cast.js'

const ONE_SHOTS: Record<string, Reaction> = {
  entrance: { type: 'activated' },
  xp: { type: 'xpGained', skill: 'Skill.Mining', amount: 1 },
  'level-up': { type: 'levelUp', skill: 'Skill.Mining', level: 2 },
  flinch: { type: 'damaged', amount: 10 },
  reel: { type: 'damaged', amount: 60 },
}

it('ships three pilots and three cockpits', () => {
  expect([pilots, cockpits].map((rigs) => new Set(rigs.map(({ file }) => file)).size)).toEqual([3, 3])
})

describe.each(pilots)('$file', (pilot) => {
  /** The farthest that any of the parts gets from where it would be without the reaction. */
  function reach(reaction: Reaction, parts: string[], ...before: Reaction[]) {
    const calm = stage(pilot, ...before).film(2)
    const gaps = stage(pilot, ...before, reaction)
      .film(2)
      .flatMap((frame, at) =>
        parts.map((part) => Math.hypot(frame[part].x - calm[at][part].x, frame[part].y - calm[at][part].y)),
      )
    return Math.max(...gaps)
  }

  it('breathes', () => {
    const heights = stage(pilot)
      .film(6)
      .map(({ head }) => head.y)
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(1.5)
  })

  it('blinks every few seconds, and briefly', () => {
    const shut = stage(pilot)
      .film(30)
      .map((parts) => (Object.values(parts).some(({ frame }) => /shut/.test(frame)) ? 'x' : '.'))
    const blinks = shut.join('').match(/x+/g) ?? []
    expect(blinks.length).toBeGreaterThan(4)
    expect(blinks.map(({ length }) => length).sort()[blinks.length >> 1]).toBeLessThan(5)
  })

  it.each(Object.entries(ONE_SHOTS))(
    'acts out its %s, in and out of combat, and leaves no trace',
    (_name, reaction) => {
      for (const before of [[], [COMBAT]]) {
        expect(reach(reaction, ['mouth', 'handL', 'handR'], ...before)).toBeGreaterThan(3)
        expect(stage(pilot, ...before, reaction).wait(3)).toEqual(stage(pilot, ...before).wait(3))
      }
    },
  )

  it('flinches more for every rise in damage', () => {
    const reaches = [1, 5, 10, 19, 20, 30, 40, 50].map((amount) => reach({ type: 'damaged', amount }, ['mouth']))
    for (let step = 1; step < reaches.length; step++) expect(reaches[step]).toBeGreaterThan(reaches[step - 1])
    expect(reaches.at(-1)).toBeGreaterThan(reaches[0] * 4)
  })

  it('takes the controls in combat', () => {
    expect(reach(COMBAT, ['handL'])).toBeGreaterThan(20)
  })

  it('ejects for death alone, stays gone whatever happens, and comes back', () => {
    const { rig, wait } = stage(pilot, DEATH)
    const gone = () => (wait(0.3).mouth?.y ?? -Infinity) < -160
    wait(1.2)
    expect(gone()).toBe(true)
    rig.react(ONE_SHOTS['level-up'])
    expect(gone()).toBe(true)
    rig.react({ type: 'blockChanged', blocked: true, reasons: ['Pilot.Preview.Block.Jammer'] })
    wait(2)
    expect([rig.state, gone()]).toEqual(['jammed', false])
  })

  it.each(cockpits)('stays between the chair and the dashboard of $file', (cockpit) => {
    const { chair, dash } = stage(cockpit).wait(0)
    const frames = [...Object.values(ONE_SHOTS), COMBAT, DEATH].flatMap((reaction) => stage(pilot, reaction).film(2))
    const depths = frames.flatMap((parts) => Object.values(parts).map(({ depth }) => depth))
    expect(Math.max(...depths)).toBeLessThan(chair.depth)
    expect(Math.min(...depths)).toBeGreaterThan(dash.depth)
  })
})
