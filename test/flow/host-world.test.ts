import {
  addEntity,
  createEntityIndex,
  createWorld,
  deleteWorld,
  entityExists,
  getAllEntities,
  getEntityComponents,
  observe,
  onAdd,
  onRemove,
  removeComponent,
  removeEntity,
  resetWorld,
  withVersioning,
} from 'bitecs'
import { installCradl } from 'cradl'
import { createScriptedLoader } from 'cradl/testing'
import { describe, expect, it } from 'vitest'
import { arriving, content, FREE, inGameplay, outcomes, playingIntro, problems, track } from '../support/flow.js'
import { BACKGROUND, cue, ends, playingWith, runToEnd } from '../support/scenes.js'

const scenes = {
  boss: [
    {
      tracks: [track('PlayerProxy', 'x', 0, 1), track('Door', 'x', 0, 1)],
      cues: [cue(1, 'a', 'fire'), cue(1, 'b', 'fire')],
    },
  ],
  land: [{}, { exit: { blend: 1 } }],
  next: [{}],
  door: [{ tracks: [track('Door', 'x', 0, 1)] }, { holds: ['hud', 'Ambience.Bed', 'Ambience.Music'] }],
}

describe('a world made withVersioning', () => {
  it('plays through any number of recycled ids', () => {
    const game = playingWith(scenes, { versioning: true })
    for (let round = 0; round < 6; round++) {
      game.do({ do: 'removePawn', recycle: round % 2 === 0 }, { do: 'arrive', level: 'deep', via: 'travel' })
      game.spawnPawn()
      game.do({ do: 'play', cutscene: 'boss' }, { do: 'play', cutscene: 'door' })
      game.tick()
      game.checkPromise()
    }
    expect([problems(game), new Set(ends(game))]).toEqual([[], new Set(['boss completed', 'door completed'])])
  })

  it('still refuses an id that is stale, or not yet given out', () => {
    const world = createWorld(createEntityIndex(withVersioning()))
    const cradl = installCradl(world, { content, loader: createScriptedLoader() })
    const stale = addEntity(world)
    removeEntity(world, stale)
    expect(() => cradl.possess(stale + 2 ** 24)).toThrow('does not exist')
    addEntity(world)
    expect(() => cradl.possess(stale)).toThrow('does not exist')
  })
})

describe.each(['emptyWorld', 'resetWorld'])('after %s', (emptying) => {
  it("the loading screen comes down, and the host's new entities are left alone", () => {
    const game = arriving()
    game.tick()
    game.do({ do: emptying })
    const mine = Array.from({ length: 12 }, () => addEntity(game.world))
    game.cradl.possess(mine[0])
    expect(game.run(1)).toMatchObject(FREE)
    expect(outcomes(game)).toEqual(['aborted'])
    game.cradl.arrive('quay', { via: 'direct' })
    game.run(1)
    expect(mine.filter((entity) => game.cradl.overrideOf(entity))).toEqual([])
    game.cradl.dispose()
    expect(getAllEntities(game.world)).toEqual(mine)
  })

  it('the end of a scene is still covered, though the world is emptied again before the tick', () => {
    const game = playingIntro()
    game.do({ do: emptying }, { do: 'possess' }, { do: emptying })
    expect(game.tick().fade).toBe(1)
    game.checkPromise()
  })

  it('every playback ends, and removals are noticed again', () => {
    const game = playingWith(scenes)
    for (const id of ['boss', 'next', 'door']) game.cradl.play(id)
    game.tick()
    game.do({ do: emptying })
    expect(game.cradl.save().entities).toHaveLength(1)
    expect([game.tick().fade, ends(game).sort()]).toEqual([1, ['boss aborted', 'door aborted', 'next aborted']])
    game.checkPromise()
    game.do({ do: 'removePawn' })
    expect(game.cradl.pawn).toBeNull()
  })
})

it('releases a hold though an observer that is ahead of its own throws', () => {
  const game = inGameplay()
  game.do({ do: 'resetWorld' }, { do: 'holdLoading', reason: 'map' }, { do: 'throw', in: 'observer' })
  game.cradl.arrive('deep', { via: 'direct' })
  expect(game.run(1).loading).toBe(false)
})

it('notices a reset that follows the removal of its own entity', () => {
  const game = playingIntro()
  removeEntity(game.world, game.cradl.player.entity)
  game.do({ do: 'resetWorld' })
  game.checkPromise()
})

it.each([resetWorld, deleteWorld])('can be disposed after %o', (destroy) => {
  const game = playingIntro()
  destroy(game.world)
  game.cradl.dispose()
  expect([game.cradl.events.at(-1), game.loader.held]).toEqual([{ type: 'introEnded', outcome: 'aborted' }, []])
})

it.each([
  'Owned',
  'PlaybackRequest',
  'PlaybackState',
  'Playhead',
  'CueCursor',
  'Cast',
  'Foreground',
  'InputSuppression',
])('aborts a playback from which a host takes %s', (name) => {
  const game = playingWith(scenes)
  const { entity } = game.cradl.play('boss')
  game.tick()
  removeComponent(game.world, entity, game.cradl.components[name])
  game.checkPromise()
  expect(ends(game)).toEqual(['boss aborted'])
})

it.each([
  ['PlaybackLoad', 'boss', 0, 'aborted'],
  ['QueuedCutscene', 'next', 0, 'aborted'],
  ['Fade', 'boss', 2.2, 'completed'],
  ['ExitBlend', 'land', 2.2, 'completed'],
])('ends a playback from which a host takes %s', (name, id, seconds, outcome) => {
  const game = playingWith(scenes)
  if (id === 'next') game.cradl.play('boss')
  const { entity } = game.cradl.play(id)
  game.run(seconds)
  removeComponent(game.world, entity, game.cradl.components[name])
  game.tick()
  expect(ends(game)).toEqual([`${id} ${outcome}`])
  game.checkPromise()
})

describe("a host's observer", () => {
  const CALLS = {
    arrive: (cradl) => cradl.arrive('quay', { via: 'direct' }),
    playCutscene: (cradl) => cradl.play('next'),
    dispose: (cradl) => cradl.dispose(),
    removeEntity: (cradl, entity, hook) =>
      hook === onAdd && cradl.components.Owned[entity] && removeEntity(cradl.world, entity),
  }

  it.each(Object.keys(CALLS))('on any component may call %s', (call) => {
    let called = 0
    for (const name of Object.keys(playingWith(scenes).cradl.components)) {
      for (const hook of [onAdd, onRemove]) {
        const game = playingWith(scenes, { stage: false, hz: 2, settings: { maxTickSeconds: 0.5 } })
        const { cradl } = game
        const stop = observe(game.world, hook(cradl.components[name]), (entity) => {
          stop()
          called++
          CALLS[call](cradl, entity, hook)
        })
        const moves = [
          () => cradl.play('boss'),
          () => cradl.play('door'),
          ...Array(8).fill(() => cradl.tick(0.5)),
          () => cradl.arrive('quay', { via: 'direct' }),
        ]
        for (const move of moves) if (!cradl.disposed) move()
        stop()
        if (cradl.disposed) expect([getAllEntities(game.world).length, game.loader.held], name).toEqual([3, []])
        else if (call === 'removeEntity') {
          for (let tick = 0; tick < 9; tick++) cradl.tick(0.5)
          expect([cradl.input.context, cradl.screen.hud, cradl.screen.fade, cradl.screen.loading], name).toEqual([
            'gameplay',
            true,
            0,
            false,
          ])
        } else game.checkPromise()
      }
    }
    expect(called).toBeGreaterThan(35)
  })

  it('may arrive while the host itself removes a playback', () => {
    const game = playingIntro()
    const stop = observe(game.world, onRemove(game.cradl.components.IntroPlayback), () => {
      stop()
      game.cradl.arrive('reef', { via: 'travel' })
    })
    removeEntity(game.world, game.cradl.playback.entity)
    game.checkPromise()
    expect(outcomes(game)).toEqual(['aborted', 'completed'])
  })

  const once = (game, act) => {
    const stop = observe(game.world, onRemove(game.cradl.components.PlaybackLoad), () => {
      stop()
      act()
    })
    game.cradl.play('next')
    return game.tick()
  }

  it('gets handles that work once the tick is over', async () => {
    const game = playingWith(scenes)
    const got = {}
    once(game, () => {
      got.door = game.cradl.play('door')
      got.ended = got.door.ended
      got.door.pause()
      got.same = game.cradl.play('next')
      game.cradl.hold({ input: true }).release()
      got.meanwhile = [got.door.id, got.door.phase, got.door.time]
    })
    expect([problems(game), got.door.pauses.size, got.same.serial]).toEqual([[], 1, game.cradl.playback.serial])
    expect([got.meanwhile, game.tick().input]).toEqual([['door', 'waiting', 0], 'Cinematic.Cutscene'])
    got.door.stop()
    game.tick()
    expect(await got.ended).toEqual({ outcome: 'aborted' })
  })

  it('has a refused action reported, and cannot tick', () => {
    const game = playingWith(scenes)
    once(game, () => {
      game.cradl.play('nope').stop()
      game.cradl.hold({ hud: true, reason: '' }).release()
      game.cradl.tick(0.1)
    })
    game.tick()
    expect(problems(game)).toEqual([
      expect.stringContaining('cannot tick'),
      expect.stringMatching(/^The observer callback for an action that it called threw: cutscene "nope" is unknown/),
      expect.stringContaining('must be a text'),
    ])
  })

  it('that answers every arrival with another does not hang the game', () => {
    const game = inGameplay()
    let arrivals = 0
    const arrive = () => game.cradl.arrive('reef', { via: 'travel' })
    const stop = observe(game.world, onAdd(game.cradl.components.IntroPlayback), () => ++arrivals && arrive())
    arrive()
    expect(arrivals).toBe(17)
    stop()
    game.checkPromise()
  })
})

it.each([
  [new Error('the disk is full'), 'quay.json: the disk is full'],
  [{ toString: () => 'odd' }, 'quay.json: odd'],
  [null, 'quay.json: it failed to load'],
])("reports a loader's error that is no text: %o", (error, cause) => {
  const game = arriving()
  game.loader.sequence = () => ({ status: 'failed', error, release() {} })
  game.checkPromise()
  expect(game.eventsOf('introEnded')).toEqual([{ type: 'introEnded', outcome: 'failed', cause }])
})

it('reports a loader that gives no load, or has none for a video', () => {
  const game = playingWith({
    film: [
      { sounds: [{ time: 0, sound: 'a.wav' }], videos: [{ time: 0, video: 'a.mp4', binding: 'Screen1' }] },
      BACKGROUND,
    ],
  })
  Object.assign(game.loader, { sound: () => undefined, video: undefined })
  game.cradl.play('film')
  runToEnd(game)
  expect(problems(game)).toEqual([
    'The cutscene plays without a.wav: the loader threw: it gave no load',
    'The cutscene plays without a.mp4: the loader threw: it cannot load a video',
  ])
})

it("a dispose in a listener delivers that tick's remaining events, and then its own", () => {
  const game = playingWith(scenes)
  const heard = []
  game.cradl.on('cue', () => game.cradl.dispose())
  for (const type of ['cue', 'cutsceneEnded']) game.cradl.on(type, ({ name, id }) => heard.push(name ?? id))
  game.cradl.play('boss')
  game.cradl.play('door')
  game.tick()
  game.cradl.skip()
  game.tick()
  expect(heard).toEqual(['a', 'b', 'boss', 'door'])
  expect(entityExists(game.world, game.entity())).toBe(true)
})

it.each([
  [onAdd, 'HudHold', 'an added component'],
  [onRemove, 'HudHold', 'a removed entity'],
  [onRemove, 'Pawn', 'a removed component'],
])("a host's observer that throws is reported with what it was told of", (hook, name, what) => {
  const game = inGameplay()
  const stop = observe(game.world, hook(game.cradl.components[name]), () => {
    throw new Error('torn')
  })
  game.cradl.hold({ hud: true }).release()
  game.cradl.possess(game.entity('other'))
  stop()
  game.tick()
  expect(problems(game)).toEqual([`The observer callback for ${what} threw: torn`])
})

it("a dispose by a host's observer takes effect, and cleans up once though a clean-up disposes too", () => {
  const { cradl, world } = inGameplay()
  let cleaned = 0
  cradl.onDispose(() => ++cleaned && cradl.dispose())
  observe(world, onAdd(cradl.components.HudHold), () => cradl.dispose())
  cradl.hold({ hud: true })
  expect(() => cradl.tick(0.1)).toThrow('was disposed')
  expect(cleaned).toBe(1)
})

it('drops what an observer calls during a dispose, and leaves the bound entities clean', () => {
  const game = playingWith(scenes)
  game.cradl.play('door')
  game.tick()
  game.do({ do: 'callFrom', in: 'observer', step: { do: 'arrive', level: 'deep', via: 'travel' } }, { do: 'dispose' })
  expect(getEntityComponents(game.world, game.entity('door'))).toEqual([])
  expect(game.cradl.events.filter(({ type }) => type === 'problem')).toEqual([])
})

describe('a playback whose entity the host removes', () => {
  it.each([
    [0.5, 'land aborted'],
    [2.3, 'land completed'],
  ])('after %f s ends as "%s"', (seconds, end) => {
    const game = playingWith(scenes)
    const { entity } = game.cradl.play('land')
    game.run(seconds)
    removeEntity(game.world, entity)
    game.tick()
    expect(ends(game)).toEqual([end])
  })
})
