import { addEntity, getEntityComponents } from 'bitecs'
import { describe, expect, it } from 'vitest'
import {
  arriving,
  cues,
  FREE,
  inGameplay,
  newGame,
  outcomes,
  over,
  playingIntro,
  problems,
  runToTeardown,
  sequence,
  source,
  track,
} from '../support/flow.js'

// Each of these is a way in which a cutscene has stranded the players of some other game.

describe('endings', () => {
  it('gives the pawn and input back after a skip on any tick, and grants exactly once', () => {
    for (let ticks = 0; ticks < 35; ticks++) {
      const game = arriving()
      for (let tick = 0; tick < ticks; tick++) game.tick()
      game.cradl.skip()
      expect(game.run(4)).toMatchObject(FREE)
      expect(outcomes(game)).toEqual([ticks > 5 && ticks < 26 ? 'skipped' : 'completed'])
      expect(cues(game).filter((name) => name === 'grant')).toEqual(['grant'])
    }
  })

  it('reaches the same state by watching as by skipping', () => {
    const [watched, skipped] = [playingIntro(), playingIntro()]
    skipped.cradl.skip()
    expect(skipped.run(5)).toEqual(watched.run(5))
    expect(skipped.loader.held).toEqual(watched.loader.held)
    expect(cues(skipped)).toEqual(['start', 'grant'])
  })

  it.each([
    ['respawn', 'skip'],
    ['skip', 'respawn'],
  ])('gives input back to a player who died once both %s and then %s are over', (first, second) => {
    const game = playingIntro()
    game.do({ do: 'die' }, { do: first })
    expect(game.run(0.5).input).not.toBe('gameplay')
    game.do({ do: second })
    expect(game.tick().input).toBe('gameplay')
  })

  it('plays one intro, with one teardown for each, on arriving again while loading', () => {
    const game = arriving({ loads: { 'quay.json': { seconds: 0.3 } } })
    game.run(0.2)
    game.cradl.arrive('quay', { via: 'travel' })
    game.run(5)
    expect(outcomes(game)).toEqual(['aborted', 'completed'])
    expect(cues(game)).toEqual(['start', 'middle', 'grant', 'end'])
  })

  it('reaches gameplay in a level with nothing to load', () => {
    const game = newGame()
    game.spawnPawn()
    game.cradl.arrive('deep', { via: 'menu' })
    expect(game.run(1)).toMatchObject({ ...FREE, preview: { ready: true } })
  })

  it.each(['listener', 'release', 'observer', 'poseOf'])(
    'finishes the teardown and reports it when a %s throws',
    (callback) => {
      const game = playingIntro()
      const heard = []
      game.cradl.on('cue', (cue) => heard.push(cue.name))
      game.cradl.on('problem', (problem) => heard.push(problem.message))
      game.do({ do: 'throw', in: callback, message: 'boom' }, { do: 'skip' })
      expect(game.tick()).toMatchObject({ ...FREE, fade: 1 })
      expect(heard.sort()).toEqual([
        expect.stringMatching(new RegExp(`^The ${callback} callback for \\S.* threw: boom$`)),
        'grant',
      ])
      game.checkPromise()
    },
  )
})

describe('input', () => {
  const move = (game) => ({ ...game.cradl.input.move })

  it.each([
    ['the loading screen', 0.2],
    ['the intro', 1],
  ])('does not drift after a release under %s', (_, seconds) => {
    const game = inGameplay()
    game.cradl.setControl('key:KeyD', 1)
    game.tick()
    game.cradl.arrive('quay', { via: 'travel' })
    game.run(seconds)
    game.cradl.setControl('key:KeyD', 0)
    runToTeardown(game)
    expect(move(game)).toEqual({ x: 0, y: 0 })
  })

  it('releases everything on blur, and stays suppressed through it', () => {
    const game = inGameplay()
    game.cradl.setControl('key:KeyD', 1)
    game.cradl.setControl('key:Space', 1)
    game.tick()
    game.cradl.releaseControls()
    game.tick()
    expect([move(game), game.cradl.input.isDown('fire')]).toEqual([{ x: 0, y: 0 }, false])
    game.cradl.beginCinematic('Talk')
    game.cradl.releaseControls()
    game.cradl.setControl('key:KeyD', 1)
    expect([game.tick().input, move(game)]).toEqual(['Talk', { x: 0, y: 0 }])
  })

  it('fires no shot with the press that skipped, until it is pressed again', () => {
    const game = playingIntro()
    const firing = (ticks) => over(game, ticks, () => game.cradl.input.isDown('fire'))
    game.cradl.setControl('key:Space', 1)
    expect(firing(4)).toEqual([false, false, false, false])
    expect([outcomes(game), game.eventsOf('action')]).toEqual([['skipped'], []])
    game.cradl.setControl('key:Space', 0)
    game.cradl.setControl('key:Space', 1)
    expect(firing(1)).toEqual([true])
  })

  it('suppresses polling and events alike', () => {
    const game = inGameplay()
    const { input } = game.cradl
    game.cradl.beginCinematic('Talk')
    game.tick()
    game.cradl.setControl('key:Space', 1)
    expect([game.tick().events, input.isDown('fire'), input.wasPressed('fire'), input.value('fire')]).toEqual([
      [],
      false,
      false,
      0,
    ])
  })
})

describe('time', () => {
  it('fires no cue on a seek, none twice, and each in order on a long tick', () => {
    const game = playingIntro({ settings: { maxTickSeconds: 5 } })
    game.cradl.seek(1.2)
    game.tick()
    game.cradl.seek(0)
    game.tick()
    expect(cues(game)).toEqual(['start'])
    expect(game.tick(3).events.map((event) => event.name)).toEqual(['middle', 'grant', 'end'])
  })

  it('poses the intro and the portrait before either is revealed', () => {
    const game = playingIntro()
    expect(game.cradl.overrideOf(game.cradl.actors[0].entity).get('x')).toBe(-200)
    game.runUntil(() => game.cradl.preview.wantsCapture)
    expect([game.now.preview.ready, game.cradl.previewScene.pilot.rig.updates]).toEqual([false, 1])
  })

  it('stays at 0, with no sound rolling, until the screen is down', () => {
    const game = arriving({ intro: sequence({ sounds: [{ time: 0, sound: 'horn.wav' }] }) })
    game.do({ do: 'holdLoading', reason: 'terrain' })
    game.run(1.5)
    expect(game.cradl.playback).toMatchObject({ phase: 'parked', time: 0, rolling: false })
  })
})

describe('sound', () => {
  it('lets go of every sequence sound at teardown, those still loading too', () => {
    const intro = sequence({
      sounds: [
        { time: 0, sound: 'horn.wav' },
        { time: 1, sound: 'slow.wav' },
      ],
    })
    const game = arriving({ intro, loads: { 'slow.wav': { result: 'hang' } } })
    game.tick()
    expect(game.loader.held).toEqual(expect.arrayContaining(['horn.wav', 'slow.wav']))
    game.cradl.arrive('deep', { via: 'travel' })
    expect(game.loader.held).toEqual([])
  })

  it('multiplies a volume change with a fade under way', () => {
    const game = arriving({}, 'direct')
    game.run(0.2)
    game.cradl.setVolume('sfx', 0.5)
    expect(over(game, 5, () => source(game, 'surf').heard)).toEqual([0.2, 0.3, 0.4, 0.5, 0.5])
    expect(game.cradl.mixer.volume.sfx).toBe(0.5)
  })

  it('keeps the current track playing when it is asked for again', () => {
    const game = inGameplay()
    game.cradl.playMusic('waltz.wav')
    game.run(1)
    const playing = source(game, 'music-deck')
    game.cradl.playMusic('waltz.wav')
    game.run(1)
    expect(game.cradl.ambience.filter((row) => row.deck)).toEqual([playing])
    expect(playing.fade).toBe(1)
  })
})

describe('the world', () => {
  it('is not ready after a lost context until it has been captured again', () => {
    const game = inGameplay({ autoCapture: false })
    game.do({ do: 'acknowledgeCapture' })
    expect(game.tick().preview.ready).toBe(true)
    game.cradl.loseCapture()
    expect(game.run(1).preview.ready).toBe(false)
    game.do({ do: 'acknowledgeCapture' })
    expect(game.tick().preview.ready).toBe(true)
  })

  it.each(['gate', 'pawn'])("never touches the entity that is given a removed %s's id", (name) => {
    const game = arriving({ intro: sequence({ tracks: [track('Gate', 'x', 0, 9), track('PlayerProxy', 'x', 0, 9)] }) })
    game.cradl.bind(game.entity('gate'), 'Gate')
    game.run(1)
    const id = game.entity(name)
    game.do({ do: 'removeEntity', entity: name })
    expect(addEntity(game.world)).toBe(id)
    do expect([getEntityComponents(game.world, id), game.cradl.overrideOf(id)]).toEqual([[], undefined])
    while (game.tick().intro)
    expect(getEntityComponents(game.world, id)).toEqual([])
    expect(game.cradl.pawn).not.toBe(id)
    expect(problems(game)).toHaveLength(name === 'gate' ? 1 : 0)
  })
})
