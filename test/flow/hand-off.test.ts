import { describe, expect, it } from 'vitest'
import { cues, FREE, outcomes, over, playingIntro, problems, runToTeardown, source, track } from '../support/flow.js'
import { BACKGROUND, cue, ends, gameOf, playingWith, runToEnd, shot, still } from '../support/scenes.js'

const landing = (extra = []) => ({
  tracks: [track('PlayerProxy', 'x', -200, 100), still('Screen', 'letterbox', 1), ...extra],
  ...shot({ x: 400, zoom: 4, roll: 350 }),
  cues: [cue(2, 'grant', 'fire')],
})

/** Stands on the first tick of a blend of 0.4 s, with the pawn at 200 and the host's camera at 0. */
function blending(extra, others = {}) {
  const game = playingWith({
    land: [{ ...landing(extra), props: [{ binding: 'Crate', rig: 'crate.json' }] }, { exit: { blend: 0.4 } }],
    ...others,
  })
  game.do({ do: 'place', x: 200, y: 5, rotation: 10 }, { do: 'place', entity: 'door', x: 40, y: 80 })
  game.do({ do: 'placeCamera', x: 0, y: 0, zoom: 1, roll: 10 })
  for (const id of [...Object.keys(others), 'land']) game.cradl.play(id)
  game.runUntil((line) => line.cutscene.phase === 'blendingOut')
  return game
}

describe('an exit blend', () => {
  it("eases the camera, the bars and the proxy to the host's, and tears down in view", () => {
    const game = blending()
    const view = ({ stage }) => [stage.values.PlayerProxy.x, stage.camera.x, game.cradl.screen.letterbox]
    expect(view(game.now)).toEqual([100, 400, 1])
    expect(over(game, 3, view)).toEqual([
      [115.625, 337.5, 0.84375],
      [150, 200, 0.5],
      [184.375, 62.5, expect.closeTo(0.15625)],
    ])
    expect(game.now).toMatchObject({ input: 'Cinematic.Cutscene', pawnVisible: false })
    expect(game.tick()).toMatchObject({ ...FREE, stage: { camera: null, values: {} } })
    expect([ends(game), Math.max(...game.trace.map(({ fade }) => fade))]).toEqual([['land completed'], 0])
  })

  it('zooms evenly, turns the short way, and follows live values', () => {
    const game = blending([
      still('PlayerProxy', 'rotation', 350),
      still('PlayerProxy', 'scale', 3),
      still('PlayerProxy', 'glow', 3),
    ])
    game.tick()
    game.do({ do: 'place', x: 300, y: 5, rotation: 10 }, { do: 'placeCamera', x: 100, y: 0, roll: 10 })
    const { camera, values } = game.tick().stage
    expect(camera).toMatchObject({ x: 250, zoom: 2, roll: 360 })
    expect(values.PlayerProxy).toEqual({ x: 200, rotation: 360, scale: 2, glow: 3 })
    expect(game.cradl.playback.overrun).toBeCloseTo(0.2)
  })

  it('hands a kept value over as it begins, once, and leaves it where it is', () => {
    const game = blending([
      still('Door', 'x', 10, { keep: true }),
      still('Door', 'y', 20),
      still('Gate', 'x', 8),
      still('Gate', 'name', 'north'),
    ])
    expect(game.now.events).toEqual([
      { type: 'cue', name: 'grant' },
      { type: 'valueKept', binding: 'Door', property: 'x', value: 10 },
    ])
    expect(game.run(0.2).stage.values).toMatchObject({ Door: { x: 10, y: 50 }, Gate: { x: 4, name: 'north' } })
    const ys = []
    game.cradl.copyOverrides('y', ys)
    expect(ys[game.entity('door')]).toBe(50)
    runToEnd(game)
    expect(game.eventsOf('valueKept')).toHaveLength(1)
  })

  it('fades its props away', () => {
    const game = blending([still('Crate', 'x', 6)])
    game.run(0.2)
    const { values } = game.cradl.actors.find(({ binding }) => binding === 'Crate')
    expect([values.get('alpha'), values.get('x')]).toEqual([0.5, 6])
  })

  it('eases to a background playback, where one will show', () => {
    const under = {
      duration: 9,
      tracks: [still('Door', 'x', 100), still('Screen', 'letterbox', 0.5)],
      ...shot({ x: 600 }),
    }
    const game = blending([still('Door', 'x', 10)], { under: [under, BACKGROUND] })
    expect(game.run(0.2).stage).toMatchObject({ camera: { x: 500 }, values: { Door: { x: 55 } } })
    expect(game.cradl.screen.letterbox).toBe(0.75)
  })

  it('eases an entity that is bound meanwhile, and keeps its aim when the pawn goes', () => {
    const game = blending([still('Door', 'x', 10)])
    game.do({ do: 'bind', entity: 'late', name: 'Door' }, { do: 'removePawn' })
    expect(game.run(0.2).stage.values.PlayerProxy.x).toBe(150)
    expect(game.cradl.overrideOf(game.entity('late')).get('x')).toBe(5)
  })

  it('stands still while paused', () => {
    const game = blending()
    game.cradl.pause()
    expect(game.run(1).stage.camera.x).toBe(400)
  })

  it.each(['skip', 'stop'])('goes through black on a %s, completed', (verb) => {
    const game = blending()
    game.run(0.3)
    game.cradl[verb]()
    expect([game.tick().fade, ends(game), game.cradl.handOff]).toEqual([1, ['land completed'], null])
  })

  it.each([undefined, { x: Number.NaN, y: 0 }, { x: 0, y: 0, zoom: 0 }])(
    "holds the camera when the host's is %j",
    (camera) => {
      const game = playingWith({ land: [landing(), { exit: { blend: 0.4 } }] })
      if (camera) game.do({ do: 'placeCamera', ...camera })
      game.cradl.play('land')
      expect(game.run(2.3).stage.camera.x).toBe(400)
    },
  )

  it('takes the bars of a scene with no camera away at its end', () => {
    const game = playingWith({ bars: [{ tracks: [still('Screen', 'letterbox', 1)] }, { exit: { blend: 0.4 } }] })
    game.do({ do: 'placeCamera', x: 0, y: 0 }, { do: 'play', cutscene: 'bars' })
    expect([game.run(2.3).stage.camera, game.cradl.screen.letterbox]).toEqual([null, 0.5])
    runToEnd(game)
    expect(game.cradl.screen.letterbox).toBe(0)
  })
})

describe('a cut', () => {
  it.each(['cut', { blend: 0 }])('%j gives the game back on the last frame', (exit) => {
    const game = playingWith({ land: [landing(), { exit }] })
    game.cradl.play('land')
    expect(game.run(2.1)).toMatchObject(FREE)
    expect([ends(game), cues(game)]).toEqual([['land completed'], ['grant']])
  })

  it('ends an intro too', () => {
    const game = gameOf({ in: [{}] }, { pack: { levels: { bay: { intro: { sequence: 'in.json', exit: 'cut' } } } } })
    game.spawnPawn()
    game.cradl.arrive('bay', { via: 'menu' })
    expect(game.runUntil((line) => line.intro === null)).toMatchObject(FREE)
  })
})

describe("the proxy's last pose and speed", () => {
  const flight = landing([track('PlayerProxy', 'y', 0, -40)])
  const handOffs = (exit, act = () => {}, fields = flight) => {
    const game = playingWith({ land: [fields, { exit }] })
    game.do({ do: 'place', x: 0, y: 0, rotation: 30 })
    game.cradl.play('land', { rate: 2 })
    game.tick()
    act(game.cradl)
    return over(game, 20, () => game.cradl.handOff).filter(Boolean)
  }
  const expected = [{ x: 100, y: -40, rotation: 30, vx: expect.closeTo(300), vy: expect.closeTo(-40) }]

  it.each(['fade', 'cut', { blend: 0.3 }])('are there for one tick with the exit %j', (exit) =>
    expect(handOffs(exit)).toEqual(expected),
  )
  it('are those of the last frame after a skip', () =>
    expect(handOffs('fade', (cradl) => cradl.skip())).toEqual(expected))
  it('are not there after a stop', () => expect(handOffs('fade', (cradl) => cradl.stop())).toEqual([]))
  it('are not there with no proxy', () =>
    expect(handOffs('cut', undefined, { tracks: [still('Door', 'x', 1)] })).toEqual([]))
})

describe("a shot's blend from the host's camera", () => {
  it('is against its live values', () => {
    const fields = {
      cameras: [{ binding: 'Eye', x: 100 }],
      shots: [{ time: 0, camera: 'Eye', blend: 1, ease: 'linear' }],
    }
    const game = playingWith({ pan: [fields] })
    game.do({ do: 'placeCamera', x: 20, y: 0, zoom: 1 })
    game.cradl.play('pan')
    expect(game.tick().stage.camera.x).toBe(20)
    game.do({ do: 'placeCamera', x: -100, y: 0, zoom: 1 })
    expect(game.run(0.5).stage.camera.x).toBe(0)
  })
})

describe('an origin and marks', () => {
  const keys = [
    { time: 0, value: 0 },
    { time: 2, value: 1 },
  ]

  it('are where their bindings stood when playback began', () => {
    const fields = { origin: 'Player', tracks: [track('Door', 'x', 0, 20, { keep: true })] }
    const game = playingWith({ near: [fields] })
    game.cradl.arrive('deep', { via: 'direct' })
    game.do({ do: 'place', x: 50, y: 0 }, { do: 'play', cutscene: 'near' })
    expect(game.tick().stage.values.Door.x).toBe(50)
    game.do({ do: 'place', x: 100, y: 0 })
    game.runUntil((line) => line.cutscene.phase === 'playing')
    game.do({ do: 'place', x: 900, y: 0 })
    expect(game.run(1).stage.values.Door.x).toBe(110)
    game.cradl.skip()
    game.tick()
    expect(game.eventsOf('valueKept')).toMatchObject([{ value: 120 }])
  })

  it('take an actor from wherever it shows to a mark', () => {
    const walk = { paths: [{ binding: 'Door', points: ['Door', 'Gate'], keys }] }
    const game = playingWith({ walk: [walk], drift: [{ duration: 9, tracks: [still('Door', 'y', 30)] }, BACKGROUND] })
    game.do(
      { do: 'place', entity: 'door', x: 10, y: 0 },
      { do: 'place', entity: 'gate', x: 50, y: 10 },
      { do: 'play', cutscene: 'drift' },
    )
    game.tick()
    game.cradl.play('walk')
    expect(game.run(1.1).stage.values.Door).toEqual({ x: expect.closeTo(30), y: expect.closeTo(20) })
  })
})

describe('what a camera watches', () => {
  it.each([
    ['Door', 'door'],
    ['Player', 'pawn'],
    ['PlayerProxy', 'pawn'],
  ])('stays where %s was last seen, once it is removed', (follow, entity) => {
    const game = playingWith({ watch: [shot({ follow })] })
    game.do({ do: 'place', entity, x: 1, y: 1 }, { do: 'play', cutscene: 'watch' })
    game.tick()
    game.do({ do: 'place', entity, x: 5000, y: 3000 })
    game.tick()
    game.do({ do: 'removeEntity', entity })
    expect(game.tick().stage.camera).toMatchObject({ x: 5000, y: 3000 })
  })

  it('stays there when its pose turns to NaN', () => {
    const game = playingWith({ watch: [shot({ follow: 'Door' })] })
    game.do({ do: 'place', entity: 'door', x: 7, y: 8 }, { do: 'play', cutscene: 'watch' })
    game.tick()
    game.do({ do: 'place', entity: 'door', x: 1, y: Number.NaN })
    expect([game.tick().stage.camera, game.cradl.poseOf(game.entity('door'))]).toMatchObject([
      { x: 7, y: 8 },
      undefined,
    ])
  })

  it('is followed as a background playback moves it, on the same tick', () => {
    const game = playingWith({
      watch: [shot({ follow: 'Door' })],
      slide: [{ tracks: [track('Door', 'x', 0, 20)] }, BACKGROUND],
    })
    game.do(
      { do: 'place', entity: 'door', x: 7, y: 8 },
      { do: 'play', cutscene: 'watch' },
      { do: 'play', cutscene: 'slide' },
    )
    expect(game.run(1.1).stage.camera).toMatchObject({ x: 10, y: 8 })
    expect(problems(game)).toEqual([])
  })

  it('keeps its last depth, which a background playback may give it', () => {
    const game = playingWith({
      watch: [shot({ follow: 'Door' })],
      lift: [{ tracks: [still('Door', 'z', 7)] }, BACKGROUND],
    })
    const depth = () => game.cradl.components.Cast[game.cradl.playback.entity].lastSeen.get('Door').z
    game.do({ do: 'place', entity: 'door', x: 0, y: 0, z: 2 }, { do: 'play', cutscene: 'watch' })
    game.tick()
    game.do({ do: 'place', entity: 'door', x: 0, y: 0, z: 3 })
    game.tick()
    game.do({ do: 'place', entity: 'door', x: 0, y: 0 })
    game.tick()
    expect(depth()).toBe(3)
    game.cradl.play('lift')
    game.tick()
    expect(depth()).toBe(7)
  })

  it('is the origin for a prop, until its own track moves it', () => {
    const crate = { props: [{ binding: 'Crate', rig: 'crate.json' }], tracks: [still('Crate', 'x', 9)] }
    const game = playingWith(
      { watch: [{ ...crate, ...shot({ follow: 'Crate', y: 0 }) }] },
      { poseOf: () => ({ x: 5, y: 5 }) },
    )
    game.cradl.play('watch')
    expect(game.tick().stage.camera).toMatchObject({ x: 9, y: 0 })
  })
})

describe('the player is protected', () => {
  it.each([
    [0, [false]],
    [0.2, [true, true, false]],
  ])('under the loading screen, in the foreground, and for %f s after each', (graceSeconds, after) => {
    const game = gameOf({ boss: [{}, { exit: 'cut' }] }, { settings: { graceSeconds } })
    const from = (line) => [line.stage.protected, ...over(game, after.length - 1, ({ stage }) => stage.protected)]
    expect(game.tick().stage.protected).toBe(false)
    game.cradl.arrive('deep', { via: 'direct' })
    expect(game.cradl.screen.protected).toBe(true)
    expect(from(game.runUntil((line) => !line.loading))).toEqual(after)
    game.cradl.play('boss')
    expect(game.tick().stage.protected).toBe(true)
    expect(from(runToEnd(game))).toEqual(after)
    game.cradl.play('boss')
    game.cradl.dispose()
    expect(game.cradl.screen.protected).toBe(false)
  })

  it('by no background playback', () => {
    const game = gameOf({ door: [{ duration: 9 }, BACKGROUND] }, { settings: { graceSeconds: 0.2 } })
    game.cradl.arrive('deep', { via: 'direct' })
    game.cradl.play('door')
    expect(game.run(2)).toMatchObject({ background: [{ id: 'door' }], stage: { protected: false } })
  })
})

describe('music across levels', () => {
  const levels = {
    a: { music: ['one.ogg', 'one.mp3'], ambience: [{ id: 'wind', category: 'Ambience.Bed', sound: 'wind.wav' }] },
    same: { music: 'one.ogg', musicWhenSuppressed: { duck: 0.5 }, intro: { sequence: 'in.json' } },
    other: { music: 'two.ogg' },
    none: {},
  }
  const deckAfter = (level, via = 'direct', musicOutlastsTravel = true) => {
    const game = gameOf({ in: [{}] }, { pack: { levels }, settings: { musicOutlastsTravel } })
    game.spawnPawn()
    game.cradl.arrive('a', { via: 'direct' })
    game.run(1)
    expect(source(game, 'music-deck')).toMatchObject({ sound: 'one.ogg', fallbacks: ['one.mp3'] })
    game.cradl.arrive(level, { via })
    game.run(0.3)
    return game.cradl.ambience.map(({ sound, fade }) => [sound, Number(fade.toFixed(6))])
  }

  it('restarts by default', () => expect(deckAfter('same', 'direct', false)).toEqual([['one.ogg', 0.4]]))
  it('plays on with the same track', () => expect(deckAfter('same')).toEqual([['one.ogg', 1]]))
  it('crossfades to another', () =>
    expect(deckAfter('other')).toEqual([
      ['one.ogg', 0.9],
      ['two.ogg', 0.1],
    ]))
  it('fades out to none', () => expect(deckAfter('none')).toEqual([['one.ogg', 0.9]]))
  it('is still suppressed by an intro', () => expect(deckAfter('same', 'menu')).toEqual([['one.ogg', 0.6]]))
})

describe('a suppressed source', () => {
  const suppressed = (whenSuppressed, sounded = true) => {
    const game = gameOf({}, { settings: { ambienceFadeSeconds: 0.2 } })
    game.cradl.addAmbience({ id: 'hum', category: 'Ambience.Bed', sound: 'hum.wav', whenSuppressed })
    if (sounded) game.run(1)
    const hold = game.cradl.hold({ ambience: true })
    const hum = source(game, 'hum')
    const state = () => `${hum.heard} ${hum.sounding ? 'sounds' : hum.paused ? 'paused' : 'stopped'}`
    const during = over(game, 4, state)
    hold.release()
    return [...during.slice(1), ...over(game, 3, state)]
  }

  it('stops', () =>
    expect(suppressed('stop')).toEqual(['0.5 sounds', '0 stopped', '0 stopped', '0 sounds', '0.5 sounds', '1 sounds']))
  it('pauses', () =>
    expect(suppressed('pause')).toEqual(['0.5 sounds', '0 paused', '0 paused', '0 sounds', '0.5 sounds', '1 sounds']))
  it('has no place to keep before it has sounded', () => expect(suppressed('pause', false)[0]).toBe('0 stopped'))
  it('ducks', () => expect(suppressed({ duck: 0.25 }).map(Number.parseFloat)).toEqual([0.5, 0.25, 0.25, 0.25, 0.75, 1]))
  it('starts ducked', () => expect(suppressed({ duck: 0.25 }, false)[0]).toBe('0.25 sounds'))

  it.each([
    [{ whenSuppressed: 'mute' }, 'whenSuppressed "mute" is unknown'],
    [{ whenSuppressed: { duck: 2 } }, 'duck 2 must be at most 1'],
    [{ sound: [] }, 'must be a text'],
    [{ sound: ['a.ogg', ''] }, 'sound "" must be a text'],
  ])('refuses %j', (fields, message) => {
    expect(() => gameOf({}).cradl.addAmbience({ id: 'a', category: 'Ambience', sound: 'a.wav', ...fields })).toThrow(
      message,
    )
  })
})

describe("the host's camera", () => {
  it.each([
    [
      { x: 1, y: 2, zoom: 3 },
      { x: 1, y: 2, zoom: 3, roll: 0 },
    ],
    [
      { x: 1, y: 2, roll: 4 },
      { x: 1, y: 2, zoom: 1, roll: 4 },
    ],
  ])('%j has its defaults filled in', (given, whole) => {
    const fields = { cameras: [{ binding: 'Eye', x: 100 }], shots: [{ time: 0, camera: 'Eye', blend: 1 }] }
    const game = playingWith({ pan: [fields] })
    game.do({ do: 'placeCamera', ...given }, { do: 'play', cutscene: 'pan' })
    expect(game.tick().stage.camera).toMatchObject(whole)
  })
})

describe('the last frame', () => {
  it('is not counted as reached after a seek back from a cue on it', () => {
    const game = playingWith({ land: [landing()] })
    game.cradl.on('cue', (_, playback) => {
      playback.seek(1)
      playback.stop()
    })
    game.cradl.play('land')
    runToEnd(game)
    expect(ends(game)).toEqual(['land aborted'])
  })

  it('of a rehearsal counts for no skip of a "seen" scene', () => {
    const game = playingWith({ land: [landing()] })
    const rehearsal = game.cradl.rehearse({ sequence: 'land.json' })
    game.run(3)
    rehearsal.stop()
    game.tick()
    expect(game.cradl.player.completed.size).toBe(0)
  })

  it.each([{}, { quay: {} }])('of an intro hands over though the levels have become %j', (levels) => {
    const game = playingIntro()
    game.cradl.setContent({ ...game.cradl.content, levels })
    runToTeardown(game)
    expect([outcomes(game), problems(game)]).toEqual([['completed'], []])
  })
})

describe('a camera that follows a binding with no place', () => {
  const cameraX = (follow, tracks) => {
    const game = playingWith({ watch: [{ ...shot({ follow, x: 3 }), tracks }] }, { poseOf: () => undefined })
    game.cradl.play('watch')
    return game.tick().stage.camera.x
  }

  it('finds the proxy by its own track', () => expect(cameraX('PlayerProxy', [still('PlayerProxy', 'x', 9)])).toBe(12))
})

describe('a camera that follows what only a background playback moves', () => {
  it('sees that move, though its own scene drives the same entity no further', () => {
    const game = playingWith({
      watch: [shot({ follow: 'Player' })],
      push: [{ tracks: [still('Hero', 'x', 40)] }, BACKGROUND],
    })
    game.do({ do: 'bind', name: 'Hero' }, { do: 'play', cutscene: 'push' }, { do: 'play', cutscene: 'watch' })
    expect(game.run(0.2).stage.camera.x).toBe(40)
  })
})

describe('the marks of a scene whose host gives no places', () => {
  const keys = [
    { time: 0, value: 0 },
    { time: 2, value: 1 },
  ]

  it('are the origin for the proxy, and none for what is not bound', () => {
    const fields = {
      tracks: [still('PlayerProxy', 'alpha', 1)],
      paths: [{ binding: 'Door', points: ['PlayerProxy', 'Well'], keys }],
    }
    const game = playingWith({ walk: [fields] }, { poseOf: () => undefined })
    const { entity } = game.cradl.play('walk')
    game.run(0.2)
    expect(game.cradl.components.Cast[entity].marks).toEqual({ PlayerProxy: { x: 0, y: 0, z: 0 } })
  })
})

describe('an exit blend to a pose with a faulty angle', () => {
  it('keeps the last good one', () => {
    const game = blending([still('PlayerProxy', 'rotation', 30)])
    game.do({ do: 'place', x: 200, y: 5, rotation: Number.NaN })
    expect(game.run(0.2).stage.values.PlayerProxy.rotation).toBe(20)
  })
})
