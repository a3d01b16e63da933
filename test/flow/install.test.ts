import {
  addEntity,
  createWorld,
  getAllEntities,
  getEntityComponents,
  Not,
  observe,
  onAdd,
  onRemove,
  query,
  removeEntity,
} from 'bitecs'
import { installCradl, systems } from 'cradl'
import { createScriptedLoader, record, traceLine } from 'cradl/testing'
import { describe, expect, it } from 'vitest'
import {
  arriving,
  content,
  DEATH,
  FREE,
  INTRO,
  inGameplay,
  newGame,
  outcomes,
  playingIntro,
  problems,
  runToTeardown,
  sequence,
  TICK,
  track,
} from '../support/flow.js'

const rows = ({ world, cradl }, name) =>
  [...query(world, [cradl.components[name]])].map((entity) => cradl.components[name][entity])
const fail = () => {
  throw new Error('boom')
}

describe('components', () => {
  it("put all of the intro's holds on the intro's own entity", () => {
    const game = arriving({ loads: { 'quay.json': { seconds: 1 } } })
    game.tick()
    const [{ entity, phase }] = rows(game, 'IntroPlayback')
    expect(phase).toBe('loading')
    for (const name of ['LoadingHold', 'InputSuppression', 'HudHold', 'AmbienceSuppression']) {
      expect(rows(game, name)).toMatchObject([
        { entity, owner: 'intro', reason: INTRO, since: 0, outlastsTravel: false },
      ])
    }
    expect(rows(game, 'SuppressionCount').map((row) => row.count)).toEqual([1, 1])
    runToTeardown(game)
    expect(['IntroPlayback', 'InputSuppression', 'AmbienceSuppression'].flatMap((name) => rows(game, name))).toEqual([])
    expect(rows(game, 'SuppressionCount').map((row) => row.count)).toEqual([0, 0])
  })

  it('hold readiness and the feed blocks, one for each reason', () => {
    const game = inGameplay()
    game.do({ do: 'die' }, { do: 'blockFeed', reason: 'Jam' }, { do: 'blockFeed', reason: 'Jam' })
    game.do({ do: 'hideHud', reason: 'a' }, { do: 'hideHud', reason: 'a' }, { do: 'visualsApplied' })
    game.run(0.3)
    expect(rows(game, 'FeedBlock').map(({ owner, reason }) => [owner, reason])).toEqual([
      ['host', 'Jam'],
      ['runtime', DEATH],
    ])
    expect(rows(game, 'PreviewReadiness')).toEqual([game.cradl.preview])
    expect(rows(game, 'HudHold')).toHaveLength(1)
    for (const name of ['Player', 'Screen', 'InputState', 'Mixer', 'PreviewScene'])
      expect(rows(game, name)).toHaveLength(1)
  })

  it('forget a control once it is up', () => {
    const game = inGameplay()
    game.do({ do: 'setControl', control: 'key:KeyA', value: 0 }, { do: 'setControl', control: 'key:KeyD', value: 1 })
    game.tick()
    expect(rows(game, 'InputState')[0].controls.map((control) => control.name)).toEqual(['key:KeyD'])
  })

  it("mark the install's entities, so that a host can leave them out", () => {
    const game = playingIntro()
    expect([...query(game.world, [Not(game.cradl.components.Owned)])]).toEqual([game.entity()])
  })

  it('do not come and go when some other entity is bound', () => {
    const game = playingIntro()
    const churn = []
    observe(game.world, onRemove(game.cradl.components.Override), (entity) => churn.push(entity))
    game.cradl.bind(game.entity('buoy'), 'Buoy')
    game.tick()
    expect(churn).toEqual([])
  })
})

describe("a host's own schedule", () => {
  it('gives the same trace as tick', () => {
    const [ticked, scheduled] = [arriving({ autoCapture: false }), arriving({ autoCapture: false })]
    for (let tick = 0; tick < 40; tick++) {
      const line = ticked.tick()
      for (const system of systems) system(scheduled.cradl, TICK)
      expect(traceLine(scheduled.cradl, line.t)).toEqual(line)
    }
    expect(systems[0].name).toBe('beginTick')
  })
})

describe('a host that sweeps the world', () => {
  it('aborts the intro under cover, harms none of its new entities, and gets its game back', () => {
    const game = playingIntro()
    const swept = getAllEntities(game.world).filter((entity) => entity !== game.entity())
    for (const entity of swept) removeEntity(game.world, entity)
    const fresh = swept.map(() => addEntity(game.world))
    expect(game.tick()).toMatchObject({ ...FREE, fade: 1 })
    expect(outcomes(game)).toEqual(['aborted'])
    expect(fresh.flatMap((entity) => getEntityComponents(game.world, entity))).toEqual([])
    expect(rows(game, 'Player')).toEqual([game.cradl.player])
    game.checkPromise()
  })
})

describe('listeners', () => {
  it('hear their own type until they stop, even if stopped within the tick', () => {
    const game = arriving()
    const heard = []
    game.cradl.on('cue', ({ name }) => name === 'grant' && stop())
    const stop = game.cradl.on('cue', ({ name }) => heard.push(name))
    runToTeardown(game)
    expect(heard).toEqual(['start', 'middle'])
  })

  it('may report facts, which the next tick publishes', () => {
    const game = playingIntro()
    game.cradl.on('cue', () => game.cradl.arrive('deep', { via: 'travel' }))
    expect(game.run(1)).toMatchObject({ loading: true, intro: null, events: [{ name: 'middle' }] })
    expect(game.tick().events).toEqual([{ type: 'introEnded', outcome: 'aborted' }])
  })

  it('may not tick', () => {
    const game = arriving()
    game.cradl.on('haltMovement', () => game.cradl.tick(TICK))
    game.tick()
    expect(problems(game)).toEqual([expect.stringContaining('A listener cannot tick')])
  })

  it('are not told of their own throw for ever, whatever they throw', () => {
    const game = inGameplay()
    game.cradl.on('problem', () => {
      throw Object.create(null)
    })
    game.cradl.on('problem', () => {
      throw 'plain text'
    })
    game.cradl.reportProblem('first')
    game.tick()
    expect(problems(game)).toEqual([
      'first',
      'The listener callback for problem threw: a value with no text',
      'The listener callback for problem threw: plain text',
    ])
  })
})

describe("a host's other callbacks", () => {
  it('fail one load when the loader throws', () => {
    const game = arriving()
    game.do({ do: 'throw', in: 'loader', for: 'quay.json', message: 'no disk' })
    game.tick()
    expect(game.eventsOf('introEnded')).toEqual([
      { type: 'introEnded', outcome: 'failed', cause: 'quay.json: the loader threw: no disk' },
    ])
    expect(problems(game)).toHaveLength(1)
  })

  it('name the file of a load that fails with no word', () => {
    const game = arriving()
    game.loader.sequence = () => ({ status: 'failed', release() {} })
    game.tick()
    expect(game.eventsOf('introEnded')[0].cause).toBe('quay.json: it failed to load')
  })

  it('report a throwing poseOf once in a level, and never ask it about no entity', () => {
    const game = newGame({ poseOf: fail })
    game.run(1)
    expect(problems(game)).toEqual([])
    game.spawnPawn()
    game.run(1)
    expect(problems(game)).toEqual(['The poseOf callback for an entity threw: boom'])
    game.cradl.arrive('deep', { via: 'travel' })
    game.run(1)
    expect(problems(game)).toHaveLength(2)
  })

  it('cannot stop an intro from an observer or a tap', () => {
    const game = newGame()
    const { LoadingHold } = game.cradl.components
    observe(game.world, onAdd(LoadingHold), fail)
    observe(game.world, onRemove(LoadingHold), fail)
    const untap = game.cradl.tap(fail)
    game.cradl.setLoadout('skiff')
    untap()
    game.spawnPawn()
    game.cradl.arrive('quay', { via: 'menu' })
    expect(game.run(4)).toMatchObject(FREE)
    expect(problems(game)).toEqual([
      'A tap threw: boom',
      'The observer callback for an added component threw: boom',
      'The observer callback for a removed component threw: boom',
    ])
  })
})

describe('dispose', () => {
  it('aborts the intro, runs each clean-up once, and leaves nothing', () => {
    const game = arriving({ intro: sequence({ tracks: [track('Gate', 'x', 0, 1), track('PlayerProxy', 'x', 0, 1)] }) })
    const { cradl, world } = game
    cradl.bind(game.entity('gate'), 'Gate')
    game.do({ do: 'holdFade', reason: 'death', seconds: 0 })
    game.tick()
    const heard = []
    cradl.on('introEnded', ({ outcome }) => heard.push(outcome))
    cradl.on('problem', ({ message }) => heard.push(message))
    cradl.onDispose(fail)
    cradl.onDispose(() => heard.push('withdrawn'))()
    cradl.onDispose(() => {
      cradl.setPreviewVisible(false)
      heard.push('cleaned')
    })
    cradl.dispose()
    cradl.dispose()
    expect(heard).toEqual(['cleaned', 'The cleanUp callback for dispose threw: boom', 'aborted'])
    expect(getAllEntities(world).map((entity) => getEntityComponents(world, entity))).toEqual([[], []])
    expect(game.loader.held).toEqual([])
    expect(cradl.screen).toMatchObject({ loading: false, fade: 0, hud: true })
    expect(cradl.disposed).toBe(true)
  })

  it('makes any further use say what to do', () => {
    const { cradl } = inGameplay()
    cradl.dispose()
    for (const use of [
      () => cradl.tick(0),
      () => cradl.skip(),
      () => cradl.on('cue', fail),
      () => systems[3](cradl, 0),
    ]) {
      expect(use).toThrow('was disposed. Call installCradl again')
    }
  })
})

describe('installing', () => {
  const loader = createScriptedLoader()

  it('needs no poseOf, settings or map', () => {
    const world = createWorld()
    const cradl = installCradl(world, { content, loader })
    cradl.possess(addEntity(world))
    cradl.setControl('key:Space', 1)
    cradl.tick(TICK)
    expect(cradl.events).toEqual([{ type: 'action', action: 'fire', context: 'gameplay' }])
    expect(cradl.settings.minLoadingSeconds).toBe(2.5)
  })

  it('says what is wrong, and leaves the world alone', () => {
    const world = createWorld()
    expect(() => installCradl({ [Symbol('entityMasks')]: [] }, { content, loader })).toThrow('npm install bitecs@0.4')
    expect(() => installCradl(world, { content: {}, loader })).toThrow('needs `content`')
    expect(() => installCradl(world, { content })).toThrow('needs a `loader`')
    expect(() => installCradl(world, { content, loader, settings: { fadeInSeconds: -1 } })).toThrow('fadeInSeconds')
    expect(() => installCradl(world, { content, loader, inputMap: { gameplay: { skip: {} } } })).toThrow('"skip"')
    expect(() => systems[0](world, TICK)).toThrow('Expected what installCradl returned')
    expect(getAllEntities(world)).toEqual([])
  })
})

describe('the clock', () => {
  it('adds up the ticks, each cut to maxTickSeconds, and a recording has them as they were given', () => {
    const { cradl } = newGame({ settings: { maxTickSeconds: 0.5, fadeInSeconds: undefined } })
    const recording = record(cradl)
    for (const seconds of [0.25, 0, 3]) cradl.tick(seconds)
    expect(cradl.time).toBe(0.75)
    expect(cradl.settings.fadeInSeconds).toBe(newGame().cradl.settings.fadeInSeconds)
    expect(recording.text()).toMatch(/0\.25\b[^3]*\b3\b/)
  })

  it('has a recording say how each load ended', () => {
    const game = newGame({ loads: { 'reef.json': { result: 'fail', cause: 'gone' } } })
    const recording = record(game.cradl)
    game.cradl.play('omen')
    game.run(0.5)
    expect(JSON.parse(recording.text()).loads).toMatchObject({ 'reef.json': [{ result: 'fail', cause: 'gone' }] })
  })
})

describe('a new install', () => {
  it('has raised nothing, shows nothing, and reports no press', () => {
    const { cradl } = newGame()
    expect([cradl.events, cradl.playbacks, cradl.input.wasPressed('fire')]).toEqual([[], [], false])
  })

  it('has a portrait that is neither built nor captured', () => {
    const { preview, previewScene } = newGame().cradl
    expect(preview).toMatchObject({ ready: false, active: false, wantsCapture: false, captured: false })
    const empty = { stale: true, path: '', seeded: false, awaitsEntrance: false, load: null, rig: null }
    expect(previewScene).toMatchObject({ built: false, reactions: [], cockpit: empty, pilot: empty })
  })

  it('counts up its serials and revisions', () => {
    const game = inGameplay()
    const { revision } = game.cradl.preview
    const [first, second] = ['duel', 'omen'].map((id) => game.cradl.play(id))
    game.cradl.loseCapture()
    expect([second.serial - first.serial, game.cradl.preview.revision - revision]).toEqual([1, 1])
  })

  it('has a player at rest, unprotected and with a clear screen', () => {
    const { player, screen, input, mixer } = newGame().cradl
    expect(screen).toMatchObject({ protected: false, hud: true, pawnVisible: false, subtitles: [] })
    expect([player.inCombat, input.move, mixer.listener]).toEqual([false, { x: 0, y: 0 }, { x: 0, y: 0 }])
    expect(mixer.muted).toEqual({ main: false, music: false, sfx: false })
  })
})

describe('a tap', () => {
  it('is told of each throw, and when the listeners have had their turn', () => {
    const game = newGame({ poseOf: () => JSON.parse('') })
    const facts = []
    game.cradl.tap((fact) => facts.push(fact))
    game.cradl.on('haltMovement', () => JSON.parse(''))
    game.spawnPawn()
    game.cradl.hold({ input: true })
    game.tick()
    expect(facts.filter(({ kind }) => kind === 'throw' || kind === 'delivered')).toMatchObject([
      { kind: 'throw', callback: 'poseOf', subject: 'an entity' },
      { kind: 'throw', callback: 'listener', subject: 'haltMovement' },
      { kind: 'delivered', round: 0 },
    ])
  })
})
