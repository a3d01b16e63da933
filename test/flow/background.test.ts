import { describe, expect, it } from 'vitest'
import { cues, FREE, over, problems, track } from '../support/flow.js'
import { BACKGROUND, cue, ends, gameOf, playingWith, runToEnd, says, shot, still } from '../support/scenes.js'

const door = [{ tracks: [track('Door', 'x', 0, 20)], cues: [cue(1, 'creak'), cue(2, 'open', 'fire')] }, BACKGROUND]

describe('a background playback', () => {
  it('plays while the player does, and ends on its last frame with no fade', () => {
    const game = playingWith({ door })
    game.cradl.play('door')
    expect(game.tick()).toMatchObject({ ...FREE, audible: ['band', 'surf'], events: [] })
    expect(game.now.background).toEqual([{ id: 'door', phase: 'playing', time: 0 }])
    expect(game.now).not.toHaveProperty('cutscene')
    expect(game.run(1.9).stage).toEqual({ camera: null, subtitle: null, values: { Door: { x: 19 } }, protected: false })
    expect(game.tick()).toMatchObject({ ...FREE, stage: { values: {} } })
    expect(game.now).not.toHaveProperty('background')
    expect(game.now.events).toEqual([
      { type: 'cue', name: 'open' },
      { type: 'cutsceneEnded', id: 'door', outcome: 'completed' },
    ])
  })

  it.each(['fade', { blend: 1 }])('has no exit, though it names %j', (exit) => {
    const game = playingWith({ door: [door[0], { ...BACKGROUND, exit }] })
    game.cradl.play('door')
    game.run(2.1)
    expect(ends(game)).toEqual(['door completed'])
  })

  it('neither holds the loading screen nor plays under it', () => {
    const game = playingWith({ door, slow: door }, { loads: { 'slow.json': { seconds: 1 } } })
    game.cradl.arrive('deep', { via: 'direct' })
    game.cradl.play('slow')
    game.cradl.play('door')
    expect(over(game, 3, ({ loading, background }) => [loading, ...background.map(({ phase }) => phase)])).toEqual([
      [true, 'loading', 'parked'],
      [true, 'loading', 'parked'],
      [false, 'loading', 'playing'],
    ])
  })

  it('is untouched by skip, and by the verbs that name no cutscene', () => {
    const game = playingWith({ door })
    const playback = game.cradl.play('door')
    game.tick()
    game.do({ do: 'skip' }, { do: 'pause' }, { do: 'seek', time: 1 }, { do: 'setRate', rate: 3 }, { do: 'stop' })
    playback.skip()
    expect(game.tick().background).toEqual([{ id: 'door', phase: 'playing', time: 0.1 }])
    expect([playback.skippable, playback.foreground, game.cradl.input.canSkip]).toEqual([false, false, false])
  })

  it('obeys the verbs that name it, and no other does', () => {
    const game = playingWith({ door, other: door })
    game.do({ do: 'play', cutscene: 'door' }, { do: 'play', cutscene: 'other' })
    const times = () => game.tick().background.map(({ time }) => time)
    const verb = (step) => game.do({ ...step, cutscene: 'door' })
    verb({ do: 'seek', time: 1.5 })
    expect(times()).toEqual([0, 0])
    verb({ do: 'pause' })
    expect(times()).toEqual([0, 0.1])
    verb({ do: 'resume' })
    verb({ do: 'setRate', rate: 2 })
    expect(times()).toEqual([0.2, 0.2])
    verb({ do: 'seek', time: 0.7 })
    expect(times()).toEqual([0.7, 0.3])
    verb({ do: 'stopCutscene' })
    expect(game.tick()).toMatchObject({ ...FREE, events: [{ type: 'cutsceneEnded', id: 'door', outcome: 'aborted' }] })
    expect(() => game.cradl.stop({ cutscene: 'nope' })).toThrow('cutscene "nope" is unknown')
    expect(() => game.cradl.pause('menu', { cutscene: 'nope' })).toThrow('cutscene "nope" is unknown')
  })

  it('takes only the holds that it lists', () => {
    const game = playingWith({
      hush: [{}, { holds: ['hud', 'Ambience.Bed'] }],
      mute: [{}, { holds: ['Ambience.Bed', 'Ambience.Music'] }],
    })
    game.cradl.play('hush')
    expect(game.run(1)).toMatchObject({ input: 'gameplay', hud: false, audible: ['band'] })
    expect(game.cradl.components.AmbienceSuppression.filter(Boolean)).toMatchObject([
      { owner: 'cutscene', category: 'Ambience.Bed' },
    ])
    runToEnd(game)
    game.cradl.play('mute')
    expect(game.run(1)).toMatchObject({ hud: true, audible: [] })
    game.checkPromise()
  })

  it('is run on by an arrival, and aborted with all the others, in the order in which they were asked for', () => {
    const game = playingWith({ door, one: [{}], two: [{}] })
    for (const id of ['one', 'door', 'two']) game.cradl.play(id)
    game.run(0.5)
    game.cradl.arrive('deep', { via: 'direct' })
    game.tick()
    expect([ends(game), cues(game)]).toEqual([['one aborted', 'door aborted', 'two aborted'], ['open']])
  })

  it.each([
    [track('PlayerProxy', 'x', 0, 1), 'name PlayerProxy'],
    [track('Screen', 'fade', 1, 0), 'fade the screen'],
  ])('fails with %j, and leaves the screen alone', (bad, what) => {
    const game = playingWith({ bad: [{ tracks: [bad] }, BACKGROUND] })
    game.cradl.play('bad')
    const cause = `bad.json: a cutscene in the background may not ${what}. Add "input" to its holds`
    expect(game.tick()).toMatchObject(FREE)
    expect(game.now.events).toEqual([
      { type: 'problem', message: `The cutscene of "bad" failed: ${cause}` },
      { type: 'cutsceneEnded', id: 'bad', outcome: 'failed', cause },
    ])
  })
})

describe('where two playbacks drive one thing', () => {
  const drives = (value, extra = []) => ({
    duration: value,
    tracks: [still('Door', 'x', value), still('Screen', 'letterbox', value / 10), ...extra],
    ...shot({ x: value }),
    subtitles: [{ time: 0, duration: value, text: `${value}` }],
  })
  const scenes = {
    long: [drives(5, [still('Door', 'y', 7)]), BACKGROUND],
    short: [drives(3), BACKGROUND],
    front: [drives(1), { exit: 'cut' }],
  }
  const winners = ({ stage }, { screen }) => [
    stage.values.Door.x,
    stage.camera.x,
    Number(stage.subtitle.text),
    screen.letterbox * 10,
  ]

  it('the foreground wins, then the later one, and the next shows on the tick that it ends', () => {
    const game = playingWith(scenes)
    for (const id of ['long', 'front', 'short']) game.cradl.play(id)
    expect(winners(game.tick(), game.cradl)).toEqual([1, 1, 1, 1])
    const values = game.cradl.overrideOf(game.entity('door'))
    expect([values.binding, values.properties, values.get('y'), values.get('z')]).toEqual([
      'Door',
      ['x', 'y'],
      7,
      undefined,
    ])
    expect(winners(runToEnd(game), game.cradl)).toEqual([3, 3, 3, 3])
    expect(winners(runToEnd(game), game.cradl)).toEqual([5, 5, 5, 5])
    expect(runToEnd(game).stage).toMatchObject({ camera: null, subtitle: null, values: {} })
    expect(game.cradl.screen.letterbox).toBe(0)
  })

  it('the later one wins though it was the first to load', () => {
    const game = playingWith(scenes, { loads: { 'long.json': { seconds: 0.5 } } })
    for (const id of ['long', 'short']) game.cradl.play(id)
    expect(winners(game.run(1), game.cradl)).toEqual([3, 3, 3, 3])
  })

  it.each([[shot({ x: 4 })], [says('Hello')], [{ tracks: [still('Screen', 'letterbox', 1)] }]])(
    'a background one shows what the foreground leaves alone: %j',
    (fields) => {
      const seen = (ids) => {
        const game = playingWith({ back: [fields, BACKGROUND], front: [{ tracks: [track('Screen', 'fade', 0.5, 0)] }] })
        for (const id of ids) game.cradl.play(id)
        game.tick()
        const { camera, subtitle, letterbox } = game.cradl.screen
        return { camera, subtitle, letterbox }
      }
      expect(seen(['back', 'front'])).toEqual(seen(['back']))
      expect(seen(['back'])).not.toEqual(seen([]))
    },
  )

  it('the highest that plays a clip decides it', () => {
    const clip = (name) => ({ clips: [{ time: 0, binding: 'Door', clip: name, duration: 1 }] })
    const game = playingWith({ walk: [clip('walk'), BACKGROUND], slide: door })
    game.cradl.play('walk')
    game.cradl.play('slide')
    game.run(0.6)
    const values = game.cradl.overrideOf(game.entity('door'))
    expect([values.clip, values.clipTime]).toEqual(['walk', expect.closeTo(0.5)])
    game.run(1)
    expect([values.clip, values.clipTime]).toEqual([null, 0])
  })
})

describe('a loop', () => {
  const patrol = (duration, cueList) => ({
    patrol: [
      {
        duration,
        tracks: [
          {
            ...track('Door', 'x', 0, 0),
            keys: [
              { time: 0, value: 0 },
              { time: duration, value: 100 },
            ],
          },
        ],
        cues: cueList,
      },
      { ...BACKGROUND, loop: true },
    ],
  })

  it('wraps with its remainder, and lasts until it is stopped', () => {
    const game = playingWith(patrol(0.25, []))
    const playback = game.cradl.play('patrol')
    expect(over(game, 7, (line) => line.stage.values.Door.x)).toEqual([0, 40, 80, 20, 60, 0, 40])
    expect(playback.lap).toBe(2)
    playback.stop()
    game.tick()
    expect(ends(game)).toEqual(['patrol aborted'])
  })

  it("fires each lap's cues once, however long the tick", () => {
    const game = playingWith(patrol(0.03, [cue(0, 'a'), cue(0.02, 'b'), cue(0.03, 'c')]))
    game.cradl.play('patrol')
    game.run(0.2)
    expect(cues(game).join('')).toBe('abcabcabca')
    expect(game.now.background[0].time).toBeCloseTo(0.01)
  })

  it('starts at the remainder of a late time', () => {
    const game = playingWith(patrol(2, []))
    game.cradl.play('patrol', { from: 7.5 })
    expect(game.tick().background[0].time).toBe(1.5)
  })

  it('of absurd speed costs nothing without cues, and fails with them', () => {
    const quiet = playingWith(patrol(1, []))
    const playback = quiet.cradl.play('patrol', { rate: 1e9 })
    quiet.run(0.2)
    expect([playback.lap, ends(quiet)]).toEqual([1e8, []])
    const loud = playingWith(patrol(1, [cue(0.5, 'a')]))
    loud.cradl.play('patrol', { rate: 1e9 })
    loud.run(0.2)
    expect(problems(loud)).toEqual([expect.stringContaining('patrol.json: it loops more than 10000 times in one tick')])
  })

  it('is no loop in the foreground', () => {
    const game = playingWith({ once: [{}, { loop: true }] })
    game.cradl.play('once')
    game.run(3)
    expect(ends(game)).toEqual(['once completed'])
  })

  it('counts the laps of one tick by its own length', () => {
    const game = playingWith(patrol(4, []))
    const playback = game.cradl.play('patrol', { rate: 130 })
    game.run(0.2)
    expect([playback.lap, playback.time]).toEqual([3, 1])
  })

  it('meets its wait in each lap, though it has as many cues', () => {
    const lap = { cues: [cue(0.5, 'a')], waits: [{ time: 1, signal: 'go' }] }
    const game = playingWith({ patrol: [lap, { ...BACKGROUND, loop: true }] })
    const playback = game.cradl.play('patrol', { rate: 100 })
    game.run(0.2)
    game.cradl.signal('go')
    game.run(0.2)
    expect([playback.lap, playback.waiting, cues(game)]).toEqual([1, true, ['a', 'a']])
  })

  it('stands on its last frame when it is sent exactly there', () => {
    const game = playingWith(patrol(2, []))
    const playback = game.cradl.play('patrol')
    game.tick()
    playback.pause()
    playback.seek(2)
    expect(game.tick().stage.values.Door.x).toBe(100)
  })
})

describe('a cutscene with no pawn', () => {
  it('plays at once, unless its sequence names the player', () => {
    const game = gameOf({ vista: [shot({ x: 3 })] })
    game.cradl.play('vista')
    expect(game.tick().cutscene.phase).toBe('playing')
  })

  it.each([[shot({ follow: 'Player' })], [{ tracks: [track('PlayerProxy', 'x', 0, 1), still('Door', 'x', 1)] }]])(
    'waits for one with %j',
    (fields) => {
      const game = gameOf({ duel: [fields] })
      game.cradl.play('duel')
      expect(game.run(1).cutscene.phase).toBe('waiting')
      game.do({ do: 'possess' })
      expect(game.tick().cutscene.phase).toBe('waiting')
      game.do({ do: 'visualsApplied' })
      expect(game.tick().cutscene.phase).toBe('playing')
    },
  )

  it('need not wait for its visuals', () => {
    const game = gameOf({ duel: [shot({ follow: 'Player' })] }, { settings: { waitForVisuals: false } })
    game.cradl.play('duel')
    expect(game.tick().cutscene.phase).toBe('waiting')
    game.do({ do: 'possess' })
    expect(game.tick().cutscene.phase).toBe('playing')
  })
})

describe('what has been seen', () => {
  it('allows a skip of a "seen" scene once it has been completed, and not for another that was', () => {
    const game = playingWith({ boss: [{}, { skippable: 'seen' }], other: [{}] })
    const trySkip = (id, before = () => {}) => {
      game.cradl.play(id)
      game.tick()
      before()
      game.cradl.skip()
      runToEnd(game)
    }
    trySkip('other', () => game.run(2.1))
    trySkip('boss', () => game.cradl.stop({ cutscene: 'boss' }))
    trySkip('boss')
    trySkip('boss')
    expect(ends(game)).toEqual(['other completed', 'boss aborted', 'boss completed', 'boss skipped'])
  })

  it('counts no skipped scene as completed', () => {
    const game = playingWith({ boss: [{}] })
    game.cradl.play('boss')
    game.tick()
    game.cradl.skip()
    expect([...game.cradl.player.completed]).toEqual([])
  })
})

describe('an intro', () => {
  it('takes the holds that it lists', () => {
    const levels = { bay: { intro: { sequence: 'in.json', holds: ['input'] }, music: 'bay.wav' } }
    const game = gameOf({ in: [{}] }, { pack: { levels } })
    game.spawnPawn()
    game.cradl.arrive('bay', { via: 'menu' })
    expect(game.run(1)).toMatchObject({
      intro: 'playing',
      input: 'Cinematic.LevelIntro',
      hud: true,
      audible: ['music-deck'],
    })
  })
})

describe('the holds of a playback', () => {
  it('are one suppression for each category, and go with it', () => {
    const game = playingWith({ hush: [{}, { holds: ['hud', 'Ambience.Bed', 'Ambience.Music'] }] })
    const { AmbienceSuppression } = game.cradl.components
    const categories = () => AmbienceSuppression.filter(Boolean).map(({ category }) => category)
    const hush = game.cradl.play('hush')
    expect([categories().sort(), game.cradl.screen.protected]).toEqual([['Ambience.Bed', 'Ambience.Music'], false])
    hush.stop()
    game.tick()
    expect(categories()).toEqual([])
  })
})

describe('bars alone', () => {
  it('show from a background playback, and go with it', () => {
    const game = playingWith({ bars: [{ tracks: [still('Screen', 'letterbox', 1)] }, BACKGROUND] })
    const bars = game.cradl.play('bars')
    game.tick()
    expect([game.cradl.screen.letterbox, bars.pose.letterbox]).toEqual([1, 1])
    bars.stop()
    game.tick()
    expect([game.cradl.screen.letterbox, bars.pose]).toEqual([0, null])
  })
})
