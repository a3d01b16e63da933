import { describe, expect, it } from 'vitest'
import { closeMenu } from '../../src/apps/game/flow/game.js'
import { JAMMED } from '../../src/apps/game/flow/holds.js'
import { launchDirectly } from '../../src/apps/game/flow/launch.js'
import { equip } from '../../src/apps/game/flow/loadout.js'
import { continueRun, quitToTitle, respawn, startNewRun } from '../../src/apps/game/flow/travel.js'
import { grantXp, hurtShip } from '../../src/apps/game/sim/damage.js'
import { LEVELS } from '../../src/apps/game/sim/levels.js'
import { LUMEN_GOAL } from '../../src/apps/game/sim/progress.js'
import { launch, placeOf } from './harness.js'

const DEATH = 'Pilot.Preview.Block.Death'

describe('intros', () => {
  it('plays the Anchorage once a run and lets it be skipped, and the Shoals on every entry without', () => {
    const { game, cradl, endings, until, press, teleport, flying } = launch()
    const travel = (to) => {
      teleport(placeOf(game, to))
      until(() => cradl.player.level === to && !cradl.screen.loading)
      press('Space')
      until(flying)
    }
    continueRun(game)
    until(() => cradl.input.canSkip)
    press('Space')
    until(flying)
    for (const level of ['shoals', 'anchorage', 'shoals']) travel(level)
    expect(endings).toEqual(['anchorage skipped', 'shoals completed', 'shoals completed'])
  })

  it('stars the ship that the save holds', () => {
    const { game, cradl, progress, until } = launch()
    progress.ship = 'ox'
    continueRun(game)
    until(() => cradl.playback?.phase === 'playing')
    expect(cradl.actors.find(({ binding }) => binding === 'PlayerProxy').loadout).toBe('ox')
  })

  it('stops an intro under the pause menu, and plays it again after a quit', () => {
    const { game, cradl, endings, until, press, run } = launch()
    continueRun(game)
    until(() => cradl.playback.time > 1)
    press('Escape')
    const { time } = cradl.playback
    run(2)
    expect(cradl.playback.time).toBe(time)
    quitToTitle(game)
    until(() => !cradl.screen.loading)
    expect([game.menus, cradl.screen.hud]).toEqual([['title'], false])
    continueRun(game)
    until(() => endings.includes('anchorage completed'))
    expect(endings[0]).toBe('anchorage aborted')
  })

  it.each(Object.keys(LEVELS))('launches %s directly with none', (level) => {
    const { game, cradl, endings, until, run, flying } = launch()
    launchDirectly(game, level)
    run()
    until(flying)
    expect([cradl.player.level, game.menus, endings]).toEqual([level, [], []])
  })

  it.each(['', 'Maw', 'constructor'])('stays on the title when asked for the level "%s"', (level) => {
    const { game } = launch()
    launchDirectly(game, level)
    expect(game.menus).toEqual(['title'])
    expect(game.problems).toEqual([`There is no level "${level}". The levels are anchorage, shoals, maw.`])
  })

  it('wakes the Warden with one cutscene, and changes the music until it falls', () => {
    const { cradl, sim, endings, enter, teleport, until, run, press, audible } = launch()
    enter('maw')
    teleport({ x: 400, y: 0 })
    until(() => cradl.input.canSkip)
    expect([sim.warden.awake, cradl.screen.hud]).toEqual([false, false])
    press('Space')
    run(3)
    expect([sim.warden.awake, endings]).toEqual([true, ['warden skipped']])
    expect(audible('music')).toEqual(['music-boss'])
    sim.Health.now[sim.warden.entity] = 0
    run(3)
    expect(audible('music')).toEqual(['music-maw'])
  })
})

describe('overlapping holds', () => {
  it('keeps the music off until both the dialogue and the jamming have ended, in either order', () => {
    for (const order of [
      ['dialogue', 'jammer'],
      ['jammer', 'dialogue'],
    ]) {
      const { game, sim, enter, teleport, run, press, audible } = launch()
      const end = {
        dialogue: () => game.cradl.skip(),
        jammer: () => (sim.Health.now[sim.jammer] = 0),
      }
      enter('shoals')
      expect(audible('music')).toEqual(['music-shoals'])
      teleport(placeOf(game, 'wreck'))
      press('KeyE')
      expect(game.cradl.dialogue.speaker).toBe('Recorder')
      end[order[0]]()
      run(1)
      expect([audible('music'), audible('bed')]).toEqual([[], ['bed-shoals']])
      end[order[1]]()
      run(1)
      expect(audible('music')).toEqual(['music-shoals'])
    }
  })

  it('blocks the feed for jamming and for death, each by itself', () => {
    const { game, cradl, sim, enter, teleport, run, until, flying, audible } = launch()
    enter('shoals')
    teleport(placeOf(game, 'wreck'))
    run(2)
    expect(cradl.preview.blocked).toEqual([JAMMED])
    sim.ship.shielded = 0
    hurtShip(sim, 1000)
    until(() => game.menus[0] === 'wrecked')
    expect(cradl.preview.blocked).toEqual([DEATH, JAMMED])
    respawn(game)
    until(() => cradl.playback)
    until(flying)
    run(1)
    expect([cradl.preview.blocked, audible('music')]).toEqual([[], ['music-shoals']])
    expect([sim.ship.hull, game.progress.deaths]).toEqual([sim.ship.stats.hull, 1])
  })

  it('carries nothing over from a quit while jammed, dead and paused', () => {
    const { game, cradl, sim, enter, teleport, run, press, until, flying, audible } = launch()
    enter('shoals')
    teleport(placeOf(game, 'wreck'))
    sim.ship.hull = 0
    press('Escape')
    expect([...game.held.keys()].sort()).toEqual(['dead', 'jammed', 'jammerHum', 'menu', 'pause'])
    quitToTitle(game)
    run(4)
    startNewRun(game)
    run()
    until(flying)
    run(1)
    expect([[...game.held], cradl.preview.blocked, audible('music')]).toEqual([[], [], ['music-anchorage']])
  })
})

describe('the places', () => {
  it('swaps ships and pilots in the hangar with the portrait live, and flies on with none', () => {
    const { game, cradl, enter, teleport, press, run, until, flying } = launch()
    enter('anchorage')
    teleport(placeOf(game, 'hangar'))
    press('KeyE')
    expect(game.menus).toEqual(['hangar'])
    for (const crew of [
      ['ox', 'brom'],
      ['sable', null],
      [null, 'tik'],
      [null, null],
    ]) {
      equip(game, ...crew)
      run()
      until(() => cradl.preview.ready && cradl.preview.active)
      expect([cradl.previewScene.cockpit, cradl.previewScene.pilot].map((slot) => slot.rig && slot.key)).toEqual(crew)
    }
    closeMenu(game)
    until(flying)
  })

  it('seals the Maw until the jammer is down and the gate is charged', () => {
    const { game, cradl, progress, enter, teleport, run } = launch()
    enter('shoals')
    const reached = [{ lumen: LUMEN_GOAL }, { lumen: 99, jammerDown: true }, { lumen: LUMEN_GOAL }].map((deeds) => {
      Object.assign(progress, deeds)
      teleport(placeOf(game, 'maw'))
      run(1)
      return cradl.player.level
    })
    expect(reached).toEqual(['shoals', 'shoals', 'maw'])
  })
})

it('tells the pilot of xp, ranks, combat and damage', () => {
  const { game, cradl, sim, enter, teleport, hold, until } = launch()
  const told = new Set()
  for (const action of ['reportXp', 'reportLevelUp', 'reportDamage', 'reportStatus']) {
    const report = cradl[action]
    cradl[action] = (...facts) => {
      told.add(action)
      report(...facts)
    }
  }
  enter('shoals')
  grantXp(sim, 'Mining', 59)
  teleport(sim.level.nests[2])
  until(() => told.has('reportDamage'))
  hold('Space')
  until(() => told.size === 4)
  expect(game.toast.title).toBe('Rank 2')
})

it('takes a problem off the screen after a while in flight, but not on the title', () => {
  const { game, enter, run } = launch()
  launchDirectly(game, 'nowhere')
  run(20)
  expect(game.problems).toHaveLength(1)
  enter('anchorage')
  run(10)
  expect(game.problems).toHaveLength(1)
  run(6)
  expect(game.problems).toEqual([])
})
