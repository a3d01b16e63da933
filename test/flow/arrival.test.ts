import { describe, expect, it } from 'vitest'
import { clampFade } from '../../src/systems/timers.js'
import {
  arriving,
  FREE,
  INTRO,
  inGameplay,
  newGame,
  outcomes,
  over,
  playingIntro,
  problems,
  runToTeardown,
} from '../support/flow.js'

describe('before any arrival', () => {
  it('holds nothing, even before the first tick', () => {
    const game = newGame()
    const idle = { loading: false, intro: null, fade: 0, input: 'gameplay', hud: true, pawnVisible: false, audible: [] }
    expect(game.now).toMatchObject({ ...idle, preview: { ready: false, active: false, blocked: [] } })
    expect(game.cradl.input.system).toBe(true)
    expect(game.cradl.preview).toMatchObject({ wantsCapture: false, captured: false })
    expect(game.cradl.player.inCombat).toBe(false)
    expect(game.tick()).toMatchObject({ ...idle, events: [] })
  })
})

describe('the loading screen', () => {
  it('stays up for its shortest time', () => {
    const game = arriving({}, 'direct')
    expect(over(game, 7, (line) => line.loading)).toEqual([true, true, true, true, true, false, false])
  })

  it('is up for one tick even with no shortest time and nothing to load', () => {
    const game = newGame({ settings: { minLoadingSeconds: 0 } })
    game.spawnPawn()
    game.cradl.arrive('deep', { via: 'travel' })
    expect(game.tick()).toMatchObject({ loading: true, input: null })
    expect(game.tick()).toMatchObject(FREE)
  })

  it('covers the screen from the call on, before any tick', () => {
    const game = inGameplay()
    game.cradl.arrive('deep', { via: 'travel' })
    expect(game.cradl.screen.loading).toBe(true)
    expect(game.cradl.input.context).toBeNull()
    expect(game.cradl.preview.wantsCapture).toBe(false)
    expect(game.cradl.player.level).toBe('deep')
  })

  it("waits for the last of a host's holds", () => {
    const game = arriving({}, 'direct')
    game.do({ do: 'holdLoading', reason: 'terrain' })
    game.do({ do: 'holdLoading', reason: 'shaders' })
    game.run(1)
    game.do({ do: 'releaseLoading', reason: 'terrain' })
    expect(game.tick().loading).toBe(true)
    game.do({ do: 'releaseLoading', reason: 'shaders' })
    expect(game.tick().loading).toBe(false)
    expect(problems(game)).toEqual([])
  })

  it('is not raised by a hold', () => {
    const game = inGameplay()
    game.do({ do: 'holdLoading', reason: 'late' })
    expect(game.run(3)).toMatchObject(FREE)
    expect(problems(game)).toEqual([])
  })

  it('reports a hold that outlasts the timeout once, however often it is renewed', () => {
    const game = arriving()
    const told = over(game, 50, (line) => {
      game.do({ do: 'holdLoading', reason: 'terrain' })
      return line.events.some((event) => event.type === 'problem')
    })
    expect(told.indexOf(true)).toBe(21)
    expect(problems(game)).toEqual(['"terrain" has held the loading screen for 2 s'])
  })
})

describe('an arrival', () => {
  it('takes every hold on its own tick, before there is a pawn', () => {
    const game = newGame()
    game.cradl.arrive('quay', { via: 'menu' })
    expect(game.tick()).toMatchObject({ loading: true, intro: 'waiting', input: null, hud: false, audible: [] })
    expect(game.now.events).toEqual([{ type: 'haltMovement' }])
  })

  it('plays no intro when direct, and starts the ambience at once', () => {
    const game = arriving({}, 'direct')
    expect(game.tick()).toMatchObject({ loading: true, intro: null, hud: true, audible: ['band', 'surf'] })
    game.cradl.arrive('quay', { via: 'travel' })
    expect(game.tick().intro).toBe('parked')
  })

  it('plays a once-per-launch intro until it has been seen, and an every-entry one always', () => {
    const game = playingIntro()
    const played = ['quay', 'quay', 'reef', 'reef'].map((level) => {
      game.cradl.arrive(level, { via: 'travel' })
      const { intro } = game.tick()
      runToTeardown(game)
      return intro !== null
    })
    expect(played).toEqual([true, false, true, true])
    expect(outcomes(game)).toEqual(['aborted', 'completed', 'completed', 'completed'])
  })

  it("ends the last level's holds, sources and preview, and keeps the player's facts", () => {
    const game = inGameplay()
    const { cradl } = game
    game.do({ do: 'holdLoading', reason: 'a' })
    cradl.beginCinematic('Talk')
    game.do({ do: 'hideHud', reason: 'a' })
    game.do({ do: 'holdFade', reason: 'a' })
    cradl.suppressAmbience('Ambience', 'Talk')
    cradl.blockFeed('Jam')
    cradl.setVolume('music', 0.25)
    cradl.reportStatus('Status.InCombat', true)
    game.tick()
    cradl.arrive('hall', { via: 'travel' })
    expect(game.loader.held).toEqual([])
    expect(game.tick()).toMatchObject({ audible: ['music-deck'], preview: { ready: false, blocked: [] } })
    expect(game.run(1)).toMatchObject({ ...FREE, preview: { ready: true, cockpit: 'skiff', pilot: 'ana' } })
    expect(cradl.mixer.volume.music).toBe(0.25)
    expect(cradl.player.inCombat).toBe(false)
  })

  it('keeps the holds that outlast travel', () => {
    const game = inGameplay()
    const { cradl } = game
    const lasting = { outlastsTravel: true }
    const holdAll = (options) => {
      game.do({ do: 'holdLoading', reason: 'menu', ...options })
      cradl.beginCinematic('Menu', options)
      game.do({ do: 'hideHud', reason: 'menu', ...options })
      game.do({ do: 'holdFade', reason: 'menu', ...options })
      cradl.suppressAmbience('Ambience', 'Menu', options)
      cradl.blockFeed('Menu', options)
    }
    holdAll()
    holdAll(lasting)
    cradl.arrive('hall', { via: 'travel' })
    expect(game.run(1).loading).toBe(true)
    game.do({ do: 'releaseLoading', reason: 'menu' })
    expect(game.tick()).toMatchObject({
      input: 'Menu',
      hud: false,
      fade: 1,
      audible: [],
      preview: { blocked: ['Menu'] },
    })
    holdAll()
    cradl.arrive('hall', { via: 'travel' })
    expect(game.run(1)).toMatchObject({ ...FREE, audible: ['music-deck'], preview: { blocked: [] } })
  })

  it('is the only thing that starts an intro', () => {
    const game = playingIntro()
    runToTeardown(game)
    game.cradl.setLoadout('barge')
    game.spawnPawn()
    expect(game.run(1)).toMatchObject(FREE)
    expect(outcomes(game)).toEqual(['completed'])
  })
})

describe("a host's holds", () => {
  it("cannot release the intro's, even by naming its tag", () => {
    const game = arriving({ loads: { 'quay.json': { seconds: 1 } } })
    const releaseAll = () => {
      for (const release of ['releaseLoading', 'endCinematic', 'showHud', 'releaseAmbience', 'releaseFade']) {
        game.do({ do: release, reason: INTRO, tag: INTRO })
      }
    }
    game.cradl.suppressAmbience('Ambience', INTRO, { outlastsTravel: true })
    game.do({ do: 'hideHud', reason: INTRO, outlastsTravel: true })
    releaseAll()
    expect(game.run(0.9).loading).toBe(true)
    game.runUntil((line) => line.fade > 0)
    releaseAll()
    expect(game.tick()).toMatchObject({ input: INTRO, hud: false, audible: [], fade: 0.5 })
    game.cradl.arrive('hall', { via: 'travel' })
    expect(game.run(1)).toMatchObject({ ...FREE, audible: ['music-deck'] })
  })

  it('outlive the intro that shares their tag', () => {
    const game = playingIntro()
    game.cradl.suppressAmbience('Ambience', INTRO)
    game.do({ do: 'hideHud', reason: INTRO })
    runToTeardown(game)
    expect(game.run(1)).toMatchObject({ hud: false, audible: [] })
  })

  it('hide the HUD until every reason is released', () => {
    const game = inGameplay()
    for (const reason of ['map', 'photo', 'photo']) game.do({ do: 'hideHud', reason: reason })
    game.do({ do: 'showHud', reason: 'photo' })
    expect(game.tick().hud).toBe(false)
    game.do({ do: 'showHud', reason: 'map' })
    expect(game.tick().hud).toBe(true)
  })
})

describe("a host's fade", () => {
  const fades = (game, ticks) => over(game, ticks, (line) => line.fade)

  it('is linear, holds at black, and leaves the HUD alone', () => {
    const game = inGameplay({ settings: { fadeInSeconds: 0.2 } })
    game.do({ do: 'holdFade', reason: 'death' })
    expect(fades(game, 6)).toEqual([0, 0.25, 0.5, 0.75, 1, 1])
    expect(game.now.hud).toBe(true)
    game.do({ do: 'releaseFade', reason: 'death' })
    expect(fades(game, 3)).toEqual([1, 0.5, 0])
  })

  it('lands in the same tick when it has no length', () => {
    const game = inGameplay()
    game.do({ do: 'holdFade', reason: 'cut', seconds: 0 })
    expect(game.tick().fade).toBe(1)
    game.do({ do: 'releaseFade', reason: 'cut', seconds: 0 })
    expect(game.tick().fade).toBe(0)
  })

  it('turns round where it is, and is not held back by being asked again', () => {
    const game = inGameplay()
    const again = (action, ticks) =>
      Array.from({ length: ticks }, () => {
        game.do({ do: action, reason: 'travel', seconds: 1 })
        return game.tick().fade
      })
    expect(again('holdFade', 4)).toEqual([0, 0.1, 0.2, 0.3])
    expect(again('releaseFade', 3)).toEqual([0.3, 0.2, 0.1])
    expect(again('holdFade', 2)).toEqual([0.1, 0.2])
  })

  it("draws the darkest, and is neither cleared nor paused by the intro's", () => {
    const game = playingIntro()
    game.cradl.pause()
    game.do({ do: 'holdFade', reason: 'death', seconds: 0.2 })
    game.do({ do: 'holdFade', reason: 'slow', seconds: 9 })
    expect(fades(game, 3)).toEqual([0, 0.5, 1])
    game.cradl.skip()
    expect(game.run(1).fade).toBe(1)
    game.do({ do: 'releaseFade', reason: 'death', seconds: 0 })
    expect(game.tick().fade).toBeCloseTo(1.3 / 9)
  })
})

it('shows the loading screen for the tick of an arrival, though it has no shortest time', () => {
  const game = newGame({ settings: { minLoadingSeconds: 0 } })
  game.cradl.arrive('deep', { via: 'direct' })
  expect([game.tick().loading, game.tick().loading]).toEqual([true, false])
})

it.each([
  [1e-12, 0],
  [1 - 1e-12, 1],
])('lands a fade of %f on %i', (level, end) => expect(clampFade(level)).toBe(end))
