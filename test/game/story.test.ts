import { describe, expect, it } from 'vitest'
import { launchDirectly } from '../../src/apps/game/flow/launch.js'
import { FINDING_XP, KINDNESS_XP } from '../../src/apps/game/flow/scripts.js'
import { arrive, continueRun, quitToTitle, respawn, startNewRun } from '../../src/apps/game/flow/travel.js'
import { hurtShip } from '../../src/apps/game/sim/damage.js'
import { LEVEL_IDS } from '../../src/apps/game/sim/levels.js'
import { launch, memoryStorage, placeOf } from './harness.js'

/** A launch that notes each line and cue, on a store that outlasts it. */
function listening(store = memoryStorage()) {
  const run = launch({ storage: () => store })
  const [lines, cues] = [[], []]
  run.cradl.on('line', ({ text }) => lines.push(text))
  run.cradl.on('cue', ({ name }) => cues.push(name))
  const readToEnd = (choice) =>
    run.until(
      () => !run.cradl.playback,
      60,
      () => [run.readOn(choice), run.run()],
    )
  return { ...run, store, lines, cues, readToEnd }
}

function brief(run, choice) {
  run.enter('anchorage')
  run.teleport(placeOf(run.game, 'keeper'))
  run.press('KeyE')
  run.readToEnd(choice)
}

function meetWarden(run) {
  run.enter('maw')
  run.teleport({ x: 400, y: 0 })
  run.until(() => run.cradl.input.canSkip)
}

describe('the briefing', () => {
  it.each([
    ['en', 'KeyE', 'Forty years'],
    ['es', 'KeyF', 'Cuarenta años'],
  ])('in %s goes on by the key that opened it, and leads to a new objective and a call', (language, key, opening) => {
    const { game, cradl, saves, lines, enter, teleport, press, run, until, flying } = listening()
    saves.change({ language, bindings: { gameplay: { use: [`key:${key}`] } } })
    enter('anchorage')
    teleport(placeOf(game, 'keeper'))
    press(key)
    expect(cradl.dialogue).toMatchObject({ text: expect.stringContaining(opening), complete: false })
    run(0.4)
    until(
      () => !cradl.playback,
      20,
      () => [press(key), run(0.6)],
    )
    expect([lines.length, game.toast]).toMatchObject([
      7,
      { title: 'New objective', detail: 'Mine lumen in the Shoals' },
    ])
    until(() => cradl.dialogue?.speaker === 'Juno')
    expect([flying(), cradl.dialogue.onHud, game.problems]).toEqual([true, true, []])
  })

  it.each([
    ['use', 'pad:2'],
    ['use', 'key:Backspace'],
    ['use', 'key:KeyL'],
    ['pause', 'key:Enter'],
    ['pause', 'key:KeyT'],
    ['pause', 'key:Backspace'],
  ])('takes %s on %s as that and nothing else', (action, control) => {
    const { game, cradl, saves, lines, enter, teleport, run, until } = listening()
    const isUse = action === 'use'
    saves.change({ bindings: { [isUse ? 'gameplay' : 'system']: { [action]: [control] } } })
    const tap = (name) => {
      for (const value of [1, 0]) {
        cradl.setControl(name, value)
        run()
      }
    }
    enter('anchorage')
    teleport(placeOf(game, 'keeper'))
    tap(isUse ? control : 'key:KeyE')
    until(() => cradl.dialogue?.complete)
    const actions = []
    cradl.on('action', (event) => actions.push(event.action))
    tap(control)
    expect([actions, lines.length, game.menus]).toEqual(isUse ? [['confirm'], 2, []] : [['pause'], 1, ['pause']])
  })

  it.each([
    [0, 'There is the eye'],
    [1, 'TEN THOUSAND SHIPS'],
  ])("has a choice, %i, that changes the Warden's scene, in a later launch too", (choice, line) => {
    const first = listening()
    brief(first, choice)
    first.saves.flush()
    const run = listening(first.store)
    continueRun(run.game)
    meetWarden(run)
    run.run(8)
    expect(run.cradl.playback).toMatchObject({ time: 4.5, waiting: true })
    run.readToEnd()
    expect(run.lines.at(-1)).toContain(line)
  })
})

describe("the Warden's cutscene", () => {
  it.each([1, 3, 5])('goes on after a reload %i s into it, and rewards once', (seconds) => {
    const first = listening()
    meetWarden(first)
    first.run(seconds)
    first.saves.flush()
    const { time } = first.cradl.playback

    const run = listening(first.store)
    run.run(2)
    continueRun(run.game)
    run.until(() => !run.cradl.screen.loading)
    expect(run.cradl.playback).toMatchObject({ id: 'warden', phase: 'playing', time })
    expect(run.cradl.poseOf(run.sim.ship.entity)).toMatchObject({ x: 400, y: 0 })
    run.readToEnd()
    expect([...first.cues, ...run.cues]).toEqual(['wardenFound', 'effect'])
    expect([...first.lines, ...run.lines]).toHaveLength(1)
    expect([run.progress.xp, run.endings, run.sim.warden.awake, run.game.problems]).toEqual([
      FINDING_XP,
      ['warden completed'],
      true,
      [],
    ])
    expect(run.cradl.playbacks.map(({ id }) => id)).toEqual(['maw-traffic'])
  })

  it('is not lost to a player who is still tapping fire', () => {
    const { cradl, endings, enter, teleport, press, run } = listening()
    enter('maw')
    press('Space')
    teleport({ x: 400, y: 0 })
    for (let tap = 0; tap < 8; tap++) {
      run(0.2)
      press('Space')
    }
    expect([cradl.playback.id, endings]).toEqual(['warden', []])
    run(0.8)
    press('Space')
    expect(endings).toEqual(['warden skipped'])
  })
})

it.each(LEVEL_IDS)('has traffic that moves in %s while the player flies, and stops under the pause menu', (level) => {
  const { cradl, enter, run, press, flying } = listening()
  enter(level)
  const place = () => ['x', 'y'].map((axis) => cradl.actors[0].values.get(axis))
  const before = place()
  run(1)
  expect([flying(), Math.hypot(place()[0] - before[0], place()[1] - before[1]) > 20]).toEqual([true, true])
  press('Escape')
  const paused = place()
  run(1)
  expect(place()).toEqual(paused)
})

it('takes no damage for a moment after each spawn', () => {
  const { game, cradl, sim, enter, run, until, flying } = listening()
  const hurts = () => {
    const { hull } = sim.ship
    hurtShip(sim, 1000)
    return sim.ship.hull < hull
  }
  enter('anchorage')
  for (let life = 0; life < 2; life++) {
    run(1.5)
    expect(hurts()).toBe(false)
    run(0.7)
    expect(hurts()).toBe(true)
    until(() => game.menus[0] === 'wrecked')
    respawn(game)
    until(() => cradl.playback)
    until(flying)
  }
})

it('starts a new run with its intro and a fresh story', () => {
  const run = listening()
  continueRun(run.game)
  run.until(run.flying)
  brief(run, 1)
  quitToTitle(run.game)
  run.run(2)
  startNewRun(run.game)
  run.run()
  expect([run.cradl.playback?.kind, run.cradl.story('story/lantern.ink').get('parley')]).toEqual(['intro', false])
})

it('leaves the saved run where it is when the address asks for a level', () => {
  const first = listening()
  arrive(first.game, 'shoals', 'travel')
  first.saves.flush()
  const stored = { ...first.store.items }
  const { game, progress, store, run, saves } = listening(first.store)
  launchDirectly(game, 'maw')
  progress.xp = 500
  run(3)
  saves.flush()
  expect(store.items).toEqual(stored)
  quitToTitle(game)
  run(3)
  expect([progress.level, progress.xp, store.items]).toEqual(['shoals', 0, stored])
})

it('plays on from a save whose scenes are damaged, and says so', () => {
  const first = listening()
  meetWarden(first)
  first.saves.flush()
  const key = 'lantern-run.progress'
  first.store.items[key] = first.store.items[key].replace('"rate":1', '"rate":0')
  const { game, cradl, until, flying } = listening(first.store)
  continueRun(game)
  until(() => cradl.time > 0.1 && flying())
  expect([cradl.player.level, game.problems]).toEqual(['maw', [expect.stringContaining('The save is damaged')]])
})

describe('the stowaway', () => {
  it('follows the recorder once, and its reward outlasts a reload', () => {
    const first = listening()
    first.enter('shoals')
    first.teleport(placeOf(first.game, 'wreck'))
    first.press('KeyE')
    first.cradl.skip()
    first.until(() => first.cradl.dialogue?.text.startsWith('Something moves'))
    const xp = first.game.progress.xp
    first.until(
      () => first.cradl.dialogue?.text.startsWith('Bosun'),
      20,
      () => [first.readOn(0), first.run()],
    )
    first.saves.flush()

    const second = listening(first.store)
    continueRun(second.game)
    second.until(() => second.cradl.dialogue?.text.startsWith('Bosun finds'))
    second.readToEnd(0)
    second.until(second.flying)
    expect([second.game.progress.xp, second.game.problems]).toEqual([xp + KINDNESS_XP, []])
    second.teleport(placeOf(second.game, 'wreck'))
    second.press('KeyE')
    second.cradl.skip()
    second.run(1)
    expect([second.cradl.playback, second.game.progress.xp]).toEqual([null, xp + KINDNESS_XP])
  })
})
