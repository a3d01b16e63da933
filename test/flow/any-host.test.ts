import { createWorld, getAllEntities } from 'bitecs'
import { ambience, createCradl, portrait, systems } from 'cradl'
import { createScriptedLoader } from 'cradl/testing'
import { describe, expect, it, vi } from 'vitest'
import { inGameplay, track } from '../support/flow.js'
import { BACKGROUND, cue, packOf, playingWith, shot, still } from '../support/scenes.js'

const { content, files } = packOf({
  door: [{ tracks: [track('Door', 'x', 0, 20)], cues: [cue(0.05, 'a'), cue(0.06, 'b')] }, BACKGROUND],
  watch: [
    {
      ...shot({ follow: 'Player' }),
      props: [{ binding: 'Crate', rig: 'crate.json' }],
      tracks: [still('Crate', 'x', 9)],
    },
  ],
  blend: [{ cameras: [{ binding: 'Eye' }], shots: [{ time: 0, camera: 'Eye', blend: 1 }] }],
})

function create(options = {}) {
  const cradl = createCradl({
    content,
    loader: createScriptedLoader({ files }),
    poseOf: (actor) => actor,
    settings: { minLoadingSeconds: 0 },
    ...options,
  })
  const problems = []
  cradl.on('problem', ({ message }) => problems.push(message))
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) cradl.tick(0.1)
  }
  return {
    cradl,
    problems,
    run,
    standIns: () => getAllEntities(cradl.world).filter((entity) => !cradl.components.Owned[entity]).length,
  }
}

describe('createCradl', () => {
  it("drives the host's own objects, with no world, level or visuals", () => {
    const { cradl, run, problems } = create()
    const [hero, door] = [
      { x: 3, y: 4 },
      { x: 0, y: 0 },
    ]
    cradl.possess(hero)
    cradl.bind(door, 'Door')
    cradl.play('door')
    cradl.play('watch')
    run(3)
    expect([cradl.pawn === hero, cradl.poseOf(hero) === hero, cradl.bound[0].actor === door]).toEqual([
      true,
      true,
      true,
    ])
    expect([cradl.screen.camera.x, cradl.overrideOf(door).get('x'), cradl.overrideOf(hero), problems]).toEqual([
      3,
      2,
      undefined,
      [],
    ])
    expect(cradl.overrides.map(({ actor, values }) => [actor === door, values.binding])).toEqual([[true, 'Door']])
    expect([cradl.overrideOf({}), cradl.poseOf(null), cradl.actors[0].values.get('x')]).toEqual([
      undefined,
      undefined,
      9,
    ])
    expect(() => cradl.bind(undefined, 'Door')).toThrow('actor undefined must be an object or an id')
  })

  it("takes any ids, which its own entities' never clash with", () => {
    const { cradl, run } = create({ poseOf: () => ({ x: 0, y: 0 }) })
    cradl.possess('hero')
    cradl.play('watch')
    for (const Door of [0, 'north']) cradl.play('door', { bindings: { Door } })
    run(2)
    const xs = []
    cradl.copyOverrides('x', xs)
    expect([Object.entries(xs), cradl.overrideOf(cradl.actors[0].entity)]).toEqual([[['0', 1]], undefined])

    const later = create()
    later.cradl.restore(JSON.parse(JSON.stringify(cradl.save())))
    later.run(1)
    expect([0, 'north'].map((id) => later.cradl.overrideOf(id).get('x'))).toEqual([1, 1])
    expect(later.cradl.play('door', { bindings: { Door: 'north' } })).toBe(later.cradl.playbacks[2])
  })

  it('keeps no actor that it no longer knows anything of', () => {
    const { cradl, run, standIns } = create()
    const [hero, door] = [{}, {}]
    cradl.possess(hero)
    cradl.possess(hero)
    cradl.bind(hero, 'Hero')
    cradl.bind(door, 'Door')
    cradl.play('door', { bindings: { Door: {} } })
    cradl.play('door')
    run(1)
    cradl.unpossess()
    cradl.unbind(door)
    expect(standIns()).toBe(3)
    run(21)
    cradl.unbind(hero)
    cradl.unbind({})
    expect(standIns()).toBe(0)
    cradl.possess(hero)
    expect(cradl.pawn).toBe(hero)
  })

  it("still knows a playback's actors while its last events are heard", () => {
    const { cradl, run } = create()
    const [given, named] = [{}, {}]
    const heard = []
    cradl.on('cutsceneEnded', (_, playback) =>
      heard.push(playback.actorOf('Door') === given, playback.actorOf('Gate') === named),
    )
    cradl.bind(named, 'Gate')
    cradl.play('door', { bindings: { Door: given }, from: 2 })
    run(1)
    expect(heard).toEqual([true, true])
  })

  it('asks findActor once, for what nothing is bound as', () => {
    const door = {}
    const findActor = vi.fn((name) => (name === 'Door' ? door : null))
    const { cradl, run, problems } = create({ findActor })
    cradl.possess({ x: 0, y: 0 })
    cradl.play('watch')
    cradl.play('door', { bindings: { Door: {} } })
    const found = cradl.play('door')
    run(2)
    expect([findActor.mock.calls, found.actorOf('Door') === door, problems]).toEqual([[['Door']], true, []])

    const later = create({ findActor })
    later.cradl.restore(cradl.save())
    later.run(1)
    expect(later.cradl.overrides.map(({ actor }) => actor)).toEqual([door])
    expect(later.cradl.play('door')).toBe(later.cradl.playbacks[2])
  })

  it.each([
    [() => undefined, []],
    [() => JSON.parse('{'), [expect.stringContaining('findActor("Door") threw')]],
  ])('reports a binding that findActor does not find', (findActor, first) => {
    const { cradl, run, problems } = create({ findActor })
    cradl.play('door')
    run(1)
    expect(problems).toEqual([...first, expect.stringContaining('no entity is bound as "Door"')])
  })

  it('reports a cameraOf that throws, once', () => {
    const { cradl, run, problems } = create({ cameraOf: () => JSON.parse('{') })
    cradl.play('blend')
    run(3)
    expect(problems).toEqual([expect.stringContaining('The poseOf callback for the camera threw')])
  })

  it('fires the cues of one tick together when nobody listens for them', () => {
    const { cradl, run } = create()
    const stop = cradl.on('cue', () => {})
    stop()
    cradl.bind({}, 'Door')
    const playback = cradl.play('door')
    run(1)
    for (const system of systems.slice(0, -1)) system(cradl, 0.1)
    expect(playback.time).toBe(0.1)
  })

  it('stops at each cue for a listener', () => {
    const { cradl, run } = create()
    const times = []
    cradl.on('cue', (_, playback) => times.push(playback.time))
    cradl.play('door')
    run(2)
    expect(times).toEqual([0.05, 0.06])
  })

  it('says what it lacks', () => {
    expect(() => createCradl({ content: {} })).toThrow('createCradl needs `content`')
    expect(() => createCradl({ content })).toThrow('createCradl needs a `loader`')
    expect(() => create({ settings: { musicOutlastsTravel: 1 } })).toThrow('musicOutlastsTravel 1 is unknown')
  })

  it('shares a world when given one', () => {
    const world = createWorld()
    const { cradl } = create({ world })
    expect(cradl.world).toBe(world)
    expect(() => cradl.possess(99)).toThrow('does not exist')
  })

  it('asks findActor for nothing that is bound, given or the player', () => {
    const findActor = vi.fn()
    const { cradl, run } = create({ findActor })
    const [door, gone] = [{}, {}]
    cradl.bind(door, 'Door')
    cradl.play('door')
    cradl.play('door', { bindings: { Door: gone } })
    cradl.forget(gone)
    run(2)
    expect(findActor.mock.calls).toEqual([])
  })

  it('asks poseOf for no actor that is not there, and needs no cameraOf', () => {
    const poseOf = vi.fn()
    const { cradl, run, problems } = create({ poseOf })
    cradl.play('blend')
    cradl.forget({})
    cradl.unpossess()
    run(3)
    expect([cradl.poseOf(null), poseOf.mock.calls, problems]).toEqual([undefined, [], []])
  })
})

describe('a feature', () => {
  it('brings its own components, verbs and systems, once, whenever it is added', () => {
    const { cradl, run } = create()
    expect(['ambience', 'preview', 'playMusic', 'react'].filter((name) => name in cradl)).toEqual([])
    expect(Object.keys(cradl.components)).not.toContain('AmbienceSource')
    cradl.arrive('quay', { via: 'direct' })
    run(2)
    expect(cradl.use(ambience).use(ambience).use(portrait)).toBe(cradl)
    run(6)
    expect([cradl.ambience.map(({ fade }) => fade), cradl.preview.active]).toEqual([[1, 1], true])
    expect(cradl.components.PreviewScene[cradl.player.entity]).toBe(cradl.previewScene)
    cradl.dispose()
    expect(() => cradl.use(ambience)).toThrow('disposed')
  })
})

describe.each([
  ['an object', () => ({ cradl: create().cradl, actor: {} })],
  ['an entity', (game = playingWith({})) => ({ cradl: game.cradl, actor: game.entity('guard') })],
])('forgetting %s', (_, make) => {
  it('takes all that was known of it, and tells those who watch', () => {
    const { cradl, actor } = make()
    const [gone, cancelled] = [vi.fn(), vi.fn()]
    cradl.possess(actor)
    cradl.bind(actor, 'Guard')
    const stale = cradl.watch(actor, gone)
    cradl.watch(actor, gone)
    cradl.watch(actor, cancelled)()
    cradl.forget(actor)
    cradl.forget(actor)
    expect([cradl.pawn, cradl.bound.some(({ name }) => name === 'Guard')]).toEqual([null, false])
    expect([gone.mock.calls.length, cancelled.mock.calls.length]).toEqual([2, 0])

    cradl.watch(actor, gone)
    stale()
    cradl.forget(actor)
    expect(gone).toHaveBeenCalledTimes(3)
    cradl.watch(actor, gone)()
    expect(cradl.components.Watched.filter(Boolean)).toEqual([])
  })
})

it('tells a watcher of a removed entity and of a reset world, and not of a dispose', () => {
  const game = inGameplay()
  const gone = []
  const watch = (name) => game.cradl.watch(game.entity(name), () => gone.push(name))
  watch('a')
  const stop = watch('b')
  game.do({ do: 'removeEntity', entity: 'a' }, { do: 'resetWorld' })
  stop()
  const last = watch('c')
  expect(() => game.cradl.watch(999, () => {})).toThrow('does not exist')
  game.cradl.dispose()
  last()
  expect(gone).toEqual(['a', 'b'])
})

it('names its features', () => expect([ambience.name, portrait.name]).toEqual(['ambience', 'portrait']))

it('reports a watcher that throws, and a findActor that does', () => {
  const { cradl, run, problems } = create({ findActor: () => JSON.parse('') })
  const door = {}
  cradl.watch(door, () => JSON.parse(''))
  cradl.forget(door)
  cradl.play('door')
  run(1)
  expect(problems.slice(0, 2).map((problem) => problem.split(' threw')[0])).toEqual([
    'The observer callback for an actor that is gone',
    'The observer callback for findActor("Door")',
  ])
})

it('raises no event for a rehearsal', () => {
  const { cradl, run } = create()
  const heard = vi.fn()
  for (const type of ['cue', 'cutsceneEnded']) cradl.on(type, heard)
  const rehearsal = cradl.rehearse({ sequence: 'door.json' })
  run(3)
  rehearsal.stop()
  run(1)
  expect(heard).not.toHaveBeenCalled()
})

it('goes on with a chained playback within its tick, with no tap and no event left', () => {
  const { cradl, run } = create()
  cradl.bind({}, 'Door')
  let next = null
  cradl.on('cue', () => (next ??= cradl.play('door', { key: 'next' })))
  cradl.play('door')
  run(2)
  expect(next.phase).toBe('playing')
})

it('delivers the events of a dispose that a tap calls once the listeners are done', () => {
  const { cradl, run } = create()
  const ended = vi.fn()
  cradl.on('cutsceneEnded', ended)
  cradl.play('door')
  cradl.tap((fact) => fact.kind === 'delivered' && cradl.dispose())
  run(1)
  expect(ended).toHaveBeenCalledOnce()
})

it('finishes with one event before a dispose in its listener raises the next', () => {
  const { cradl, run } = create()
  const order = []
  cradl.on('cue', () => {
    cradl.dispose()
    order.push('first')
  })
  cradl.on('cutsceneEnded', () => order.push('ended'))
  cradl.play('door')
  run(2)
  expect(order).toEqual(['first', 'ended'])
})

it('tells two casts apart whose names and ids run together alike', () => {
  const game = playingWith({ door: [{}, BACKGROUND] })
  const ids = Array.from({ length: 30 }, (_, index) => game.entity(`e${index}`))
  const [two, twelve] = [game.entity(), 10 + game.entity()]
  expect(ids).toContain(twelve)
  expect(game.cradl.play('door', { bindings: { Door: twelve } })).not.toBe(
    game.cradl.play('door', { bindings: { Door1: two } }),
  )
})

it('does not ask findActor for the player', () => {
  const findActor = vi.fn()
  const { cradl, run } = create({ findActor })
  cradl.rehearse({ sequence: 'watch.json' })
  run(2)
  expect(findActor).not.toHaveBeenCalled()
})
