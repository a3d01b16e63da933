import { describe, expect, it } from 'vitest'
import {
  arriving,
  cues,
  FREE,
  INTRO,
  newGame,
  outcomes,
  over,
  playingIntro,
  problems,
  runToTeardown,
  sequence,
  track,
} from '../support/flow.js'

const proxyX = (game) => game.cradl.overrideOf(game.cradl.actors[0].entity).get('x')

describe('preparing', () => {
  it('waits for a pawn with its visuals applied, in either order', () => {
    for (const order of [
      ['possess', 'visualsApplied'],
      ['visualsApplied', 'possess'],
    ]) {
      const game = newGame()
      game.cradl.arrive('quay', { via: 'menu' })
      game.do({ do: order[0] })
      expect(game.tick().intro).toBe('waiting')
      expect(game.loader.held).toEqual([])
      game.do({ do: order[1] })
      expect(game.tick().intro).toBe('parked')
    }
  })

  it("does not take another entity's visuals for the pawn's", () => {
    const game = newGame()
    game.cradl.arrive('quay', { via: 'menu' })
    game.do({ do: 'visualsApplied', entity: 'other' }, { do: 'possess' })
    expect(game.tick().intro).toBe('waiting')
  })

  it('loads the sequence, then its proxy, props and sounds', () => {
    const intro = sequence({
      tracks: [track('PlayerProxy', 'x', 0, 1)],
      props: [{ binding: 'Tug', rig: 'tug.json' }],
      sounds: [{ time: 1, sound: 'horn.wav' }],
    })
    const loads = Object.fromEntries(
      ['quay.json', 'skiff.json', 'tug.json', 'horn.wav'].map((path) => [path, { result: 'hang' }]),
    )
    const game = arriving({ intro, loads })
    expect(game.tick().intro).toBe('loading')
    expect(game.loader.pending).toEqual(['quay.json'])
    game.loader.settle('quay.json', 'ok')
    game.tick()
    expect(game.loader.pending).toEqual(['skiff.json', 'tug.json', 'horn.wav'])
    const phases = game.loader.pending.map((path) => {
      game.loader.settle(path, 'ok')
      return game.tick().intro
    })
    expect(phases).toEqual(['loading', 'loading', 'parked'])
    expect(problems(game)).toEqual([])
  })

  it('parks posed at time 0, and starts only once the screen is down', () => {
    const game = arriving()
    expect(game.run(0.5)).toMatchObject({ loading: true, intro: 'parked', introTime: 0, proxy: 'skiff' })
    expect(proxyX(game)).toBe(-200)
    expect(cues(game)).toEqual([])
    expect(game.cradl.playback.rolling).toBe(false)
    expect(game.tick()).toMatchObject({ loading: false, intro: 'playing', introTime: 0, input: INTRO })
    expect(game.now.events).toEqual([{ type: 'cue', name: 'start' }])
  })

  it('holds the loading screen past its shortest time, and starts on the tick that it parks', () => {
    const game = arriving({ loads: { 'skiff.json': { seconds: 1 } } })
    expect(game.runUntil((line) => !line.loading)).toMatchObject({ intro: 'playing', introTime: 0 })
    expect(game.now.t).toBeCloseTo(1)
  })

  it('does not park while the pawn is gone', () => {
    const game = arriving({ loads: { 'quay.json': { seconds: 0.2 } } })
    game.tick()
    game.do({ do: 'removePawn' })
    expect(game.run(1).intro).toBe('loading')
    game.spawnPawn()
    expect(game.tick().intro).toBe('playing')
  })
})

describe('the deadline', () => {
  const ending = (game) => {
    const line = runToTeardown(game)
    expect(line.loading).toBe(true)
    expect(game.tick()).toMatchObject({ loading: false, fade: 0, input: 'gameplay', hud: true })
    const [{ outcome, cause }] = game.eventsOf('introEnded')
    expect(problems(game)).toEqual([`The intro of "quay" failed: ${cause}`])
    expect(game.cradl.player.visited.size).toBe(0)
    return [Math.round(line.t * 10) / 10, outcome, cause]
  }

  it('fails an intro with no pawn', () => {
    const game = newGame()
    game.cradl.arrive('quay', { via: 'menu' })
    expect(ending(game)).toEqual([2, 'failed', 'quay.json: no pawn was possessed within 2 s'])
  })

  it('fails an intro whose pawn went while it loaded', () => {
    const game = arriving({ loads: { 'quay.json': { seconds: 0.2 } } })
    game.tick()
    game.cradl.unpossess()
    expect(ending(game)).toEqual([2, 'failed', 'quay.json: no pawn was possessed within 2 s'])
    expect(cues(game)).toEqual([])
  })

  it('fails an intro whose pawn never got its visuals', () => {
    const game = newGame()
    game.do({ do: 'possess' }, { do: 'arrive', level: 'quay', via: 'menu' })
    expect(ending(game)).toEqual([2, 'failed', "quay.json: the pawn's visuals were not applied within 2 s"])
  })

  it('fails an intro whose sequence hangs', () => {
    const game = arriving({ loads: { 'quay.json': { result: 'hang' } } })
    expect(ending(game)).toEqual([2, 'failed', 'quay.json: it did not load within 2 s'])
    expect(game.loader.pending).toEqual([])
  })

  it('is not waited for when the sequence fails', () => {
    const game = arriving({ loads: { 'quay.json': { result: 'fail', seconds: 0.7, cause: 'HTTP 404' } } })
    expect(ending(game)).toEqual([0.7, 'failed', 'quay.json: HTTP 404'])
  })

  it.each([
    ['moves Player', sequence({ tracks: [track('Player', 'x', 0, 1)] })],
    ['bakes an exit fade', sequence({ tracks: [track('Screen', 'fade', 0, 1)] })],
  ])('is not waited for when the sequence %s', (_, intro) => {
    const game = arriving({ intro, settings: { minLoadingSeconds: 0 } })
    expect(ending(game)).toEqual([0, 'failed', expect.stringMatching(/^quay\.json:\d+:\d+: tracks\[0\]/)])
  })

  it('plays without what is still missing, and names it', () => {
    const intro = sequence({ tracks: [track('PlayerProxy', 'x', 0, 1)], sounds: [{ time: 0, sound: 'horn.wav' }] })
    const game = arriving({
      intro,
      loads: { 'skiff.json': { result: 'hang' }, 'horn.wav': { result: 'fail', cause: 'bad header' } },
    })
    expect(game.runUntil((line) => !line.loading)).toMatchObject({ intro: 'playing', proxy: null, pawnVisible: true })
    expect(game.now.t).toBeCloseTo(2)
    expect(problems(game)).toEqual([
      'The intro plays without horn.wav: bad header',
      'The intro plays without skiff.json: it did not load within 2 s',
    ])
    expect(game.loader.pending).toEqual([])
  })

  it('plays with a new pawn whose visuals never came', () => {
    const game = arriving({ loads: { 'quay.json': { seconds: 0.2 } } })
    game.tick()
    game.do({ do: 'possess', entity: 'spare' })
    expect(game.runUntil((line) => !line.loading).t).toBeCloseTo(2)
    expect(game.now.intro).toBe('playing')
    expect(problems(game)).toEqual(["The intro plays without the pawn's visuals applied"])
  })

  it('does not count while a host holds the loading screen', () => {
    const game = arriving({ loads: { 'quay.json': { result: 'hang' } } })
    game.run(1)
    game.do({ do: 'holdLoading', reason: 'terrain' })
    game.run(5)
    game.do({ do: 'releaseLoading', reason: 'terrain' })
    expect(runToTeardown(game).t).toBeCloseTo(7)
  })
})

describe('the natural end', () => {
  it('holds the last frame through the fade, tears down under black, and fades in', () => {
    const game = playingIntro()
    expect(game.run(2)).toMatchObject({ intro: 'fadingOut', introTime: 2, fade: 0 })
    expect(over(game, 3, (line) => line.fade)).toEqual([0.25, 0.5, 0.75])
    expect(game.now).toMatchObject({ introTime: 2, proxy: 'skiff', input: INTRO, hud: false, audible: [] })
    expect(proxyX(game)).toBe(0)
    expect(game.cradl.playback.overrun).toBeCloseTo(0.3)
    expect(game.tick()).toMatchObject({ ...FREE, fade: 1, introTime: null, audible: ['band', 'surf'] })
    expect(game.now.events).toEqual([{ type: 'introEnded', outcome: 'completed' }])
    expect(Object.keys(game.now.events[0])).toEqual(['type', 'outcome'])
    expect(over(game, 4, (line) => line.fade)).toEqual([0.75, 0.5, 0.25, 0])
    expect(game.loader.held).toEqual(['skiff-cockpit.json', 'ana.json'])
  })

  it('fires each cue once, in order, with its payload, those at both ends included', () => {
    const game = playingIntro()
    runToTeardown(game)
    expect(game.eventsOf('cue')).toStrictEqual([
      { type: 'cue', name: 'start' },
      { type: 'cue', name: 'middle' },
      { type: 'cue', name: 'grant', payload: { credits: 5 } },
      { type: 'cue', name: 'end' },
    ])
    const times = game.trace
      .filter((line) => line.events.some(({ type }) => type === 'cue'))
      .map((line) => line.introTime)
    expect(times).toEqual([0, 1, 1.5, 2])
  })

  it('tears down on the last frame when the fade has no length', () => {
    const game = playingIntro({ settings: { fadeOutSeconds: 0, fadeInSeconds: 0 } })
    expect(game.run(2)).toMatchObject({ intro: null, fade: 1 })
    expect(game.tick()).toMatchObject(FREE)
  })

  it.each([
    ['a skip', (cradl) => cradl.skip()],
    ['an arrival', (cradl) => cradl.arrive('deep', { via: 'travel' })],
  ])('counts as completed when %s cuts the fade short', (_, cut) => {
    const game = playingIntro()
    game.run(2.1)
    cut(game.cradl)
    expect(game.tick().intro).toBeNull()
    expect(outcomes(game)).toEqual(['completed'])
    expect([...game.cradl.player.visited]).toEqual(['quay'])
  })

  it('counts a long tick as the longest allowed', () => {
    const game = playingIntro()
    const before = game.cradl.time
    expect(game.tick(0.8).introTime).toBe(0.1)
    expect([game.cradl.delta, game.cradl.time]).toEqual([0.1, before + 0.1])
    game.cradl.configure({ maxTickSeconds: 0.5, minLoadingSeconds: undefined })
    expect(game.tick(0.8).introTime).toBe(0.6)
    expect(game.cradl.settings.minLoadingSeconds).toBe(0.5)
  })
})

describe('skipping', () => {
  it('is black on the same tick, and marks the level visited', () => {
    const game = playingIntro()
    game.cradl.skip()
    expect(game.tick()).toMatchObject({ ...FREE, fade: 1 })
    expect(outcomes(game)).toEqual(['skipped'])
    expect(game.cradl.player.visited.has('quay')).toBe(true)
  })

  it('is dropped before the intro plays, and never buffered', () => {
    const game = arriving({ loads: { 'quay.json': { seconds: 0.2 } } })
    do game.cradl.skip()
    while (game.tick().intro !== 'playing')
    runToTeardown(game)
    game.cradl.skip()
    expect(outcomes(game)).toEqual(['completed'])
  })

  it('is dropped where the level forbids it', () => {
    const game = playingIntro()
    game.cradl.arrive('reef', { via: 'travel' })
    do game.cradl.skip()
    while (game.tick().intro !== null)
    expect(outcomes(game)).toEqual(['aborted', 'completed'])
  })

  it('works while dead and paused', () => {
    const game = playingIntro()
    game.do({ do: 'die' }, { do: 'pause' }, { do: 'skip' })
    expect(game.tick()).toMatchObject({ intro: null, fade: 1, input: null })
    expect(game.run(0.4).fade).toBe(0)
  })

  it('counts if it came before an arrival in the same tick, and not after', () => {
    const arrival = { do: 'arrive', level: 'quay', via: 'travel' }
    const first = playingIntro()
    first.do({ do: 'skip' }, arrival)
    expect(first.tick().intro).toBeNull()
    expect([outcomes(first), cues(first)]).toEqual([['skipped'], ['start', 'grant']])
    const second = playingIntro()
    second.do(arrival, { do: 'skip' })
    expect(second.tick().intro).toBe('parked')
    expect([outcomes(second), cues(second)]).toEqual([['aborted'], ['start']])
  })
})

describe('pause, seek and rate', () => {
  it('stops time and cues until every reason is resumed', () => {
    const game = playingIntro()
    game.run(0.9)
    game.cradl.pause('menu')
    game.cradl.pause()
    game.cradl.resume('menu')
    expect(game.run(1).introTime).toBe(0.9)
    expect(cues(game)).toEqual(['start'])
    game.cradl.resume()
    expect(game.tick()).toMatchObject({ introTime: 1, events: [{ name: 'middle' }] })
  })

  it('stops the fade-out too', () => {
    const game = playingIntro()
    game.run(2.1)
    game.cradl.pause()
    expect(game.run(1)).toMatchObject({ intro: 'fadingOut', fade: 0.25 })
    expect(game.cradl.playback.overrun).toBeCloseTo(0.1)
    game.cradl.resume()
    expect(game.tick().fade).toBe(0.5)
  })

  it('lets loading go on, and starts from 0 on resuming', () => {
    const game = arriving({ loads: { 'quay.json': { seconds: 1 } } })
    game.cradl.pause()
    expect(game.run(2)).toMatchObject({ loading: false, intro: 'playing', introTime: 0 })
    expect(cues(game)).toEqual([])
    game.cradl.resume()
    expect(game.tick()).toMatchObject({ introTime: 0, events: [{ name: 'start' }] })
  })

  it('does nothing with no intro, and ends with the intro that it paused', () => {
    const game = newGame()
    game.spawnPawn()
    game.do({ do: 'resume' }, { do: 'pause' }, { do: 'seek', time: 1 }, { do: 'setRate', rate: 3 })
    game.do({ do: 'arrive', level: 'quay', via: 'menu' })
    expect(game.run(0.7).introTime).toBe(0.1)
    game.do({ do: 'pause' }, { do: 'arrive', level: 'quay', via: 'menu' })
    expect(game.run(0.7).introTime).toBe(0.1)
  })

  it('poses as a pure function of time, in any order of seeks', () => {
    const game = playingIntro()
    game.cradl.pause()
    const poses = [1.5, 0.5, 9, 0, 1.5].map((time) => {
      game.cradl.seek(time)
      return [game.tick().introTime, proxyX(game)]
    })
    expect(poses).toEqual([
      [1.5, -50],
      [0.5, -150],
      [2, 0],
      [0, -200],
      [1.5, -50],
    ])
    expect(game.now.intro).toBe('playing')
  })

  it('lands on the time asked for, and fires a cue that stands there', () => {
    const game = playingIntro()
    game.cradl.seek(1.5)
    expect(game.tick().introTime).toBe(1.5)
    expect(cues(game)).toEqual(['start', 'grant'])
  })

  it('fires a cue that was sought past once playback does cross it', () => {
    const game = playingIntro({
      intro: sequence({
        cues: [
          { time: 0.3, name: 'early' },
          { time: 0.5, name: 'late' },
        ],
      }),
    })
    game.cradl.seek(1)
    game.tick()
    expect(cues(game)).toEqual([])
    game.cradl.seek(0)
    runToTeardown(game)
    expect(cues(game)).toEqual(['early', 'late'])
  })

  it('seeks only while playing', () => {
    const game = arriving()
    game.tick()
    game.cradl.seek(1)
    expect(game.tick().introTime).toBe(0)
    game.runUntil((line) => line.intro === 'fadingOut')
    game.cradl.seek(1)
    expect(game.tick().introTime).toBe(2)
  })

  it('plays at a rate, which the exit fade ignores', () => {
    const game = playingIntro()
    game.cradl.setRate(7)
    expect(over(game, 3, (line) => line.introTime)).toEqual([0.7, 1.4, 2])
    expect(game.cradl.playback.overrun).toBe(0)
    expect(game.tick().fade).toBe(0.25)
    expect(game.cradl.playback.overrun).toBeCloseTo(0.7)
  })
})
