import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { cues, FREE, outcomes, problems, track } from '../support/flow.js'
import { BACKGROUND, cue, drivenValue, ends, gameOf, playingWith, runToEnd, shot } from '../support/scenes.js'

const boss = {
  tracks: [track('Door', 'x', 0, 20, { keep: true }), track('PlayerProxy', 'x', 0, 1)],
  cues: [cue(0, 'start'), cue(0.52, 'roar'), cue(0.55, 'xp', 'fire'), cue(1.5, 'loot', 'fire'), cue(2, 'end')],
  waits: [{ time: 1, signal: 'go', timeout: 0.3 }],
}
const slide = { tracks: [track('Gate', 'x', 0, 20)], cues: [cue(1, 'half')] }
const scenes = {
  boss: [boss],
  land: [boss, { exit: { blend: 0.3 } }],
  slide: [slide, BACKGROUND],
  lap: [slide, { ...BACKGROUND, loop: true }],
}
const RELOAD = { do: 'reload' }
const untilShown = (game) => game.runUntil((line) => !line.loading)
const stored = (game) => JSON.parse(JSON.stringify(game.cradl.save()))

function midBoss(options) {
  const game = playingWith(scenes, options)
  game.cradl.play('boss')
  game.run(0.8)
  return game
}

describe('a reload', () => {
  it('brings back the level and the player, and no hold, pause or death', () => {
    const game = midBoss()
    game.do({ do: 'setPilot', pilot: 'bo' }, { do: 'setLanguage', language: 'fr' }, { do: 'die' }, { do: 'pause' })
    game.do({ do: 'holdFade', reason: 'a', outlastsTravel: true }, RELOAD)
    expect(game.cradl.player).toMatchObject({
      level: 'quay',
      loadout: 'skiff',
      pilot: 'bo',
      language: 'fr',
      alive: true,
    })
    expect(game.run(4)).toMatchObject({ ...FREE, audible: ['band', 'surf'] })
  })

  it('loads each playback behind the loading screen, and goes on at its place', () => {
    const game = playingWith(scenes, { loads: { 'lap.json': [{}, { seconds: 1 }] } })
    game.cradl.play('lap', { rate: 4 })
    game.cradl.play('boss', { tag: 'Cinematic.Boss', key: 'first' })
    game.cradl.play('land', { from: 1.6, fireSkipped: true })
    const before = game.run(0.8)
    game.do(RELOAD)
    expect(game.run(1)).toMatchObject({
      loading: true,
      cutscene: { phase: 'parked', time: 0.7 },
      background: [{ phase: 'loading' }],
    })
    const { cutscene, background, stage, input } = untilShown(game)
    expect(before).toMatchObject({ cutscene, background, stage, input })
    expect([game.tick().background[0].time, game.cradl.playbacks[0].lap]).toEqual([1.2, 1])
    expect(game.cradl.play('boss', { key: 'first' })).toBe(game.cradl.playback)
    expect(game.cradl.play('lap')).toBe(game.cradl.playbacks[0])
    game.cradl.stop({ cutscene: 'lap' })
    game.run(4)
    expect(cues(game).filter((name) => name !== 'half')).toEqual([
      'start',
      'roar',
      'xp',
      'loot',
      'end',
      'xp',
      'loot',
      'end',
    ])
  })

  it('fires no cue twice and loses none, at any tick and after any skip', () => {
    const told = (game) =>
      game.trace.flatMap(({ events }) =>
        events.filter(({ type }) => type !== 'haltMovement' && type !== 'previewReadyChanged'),
      )
    const run = (id, skipAt, reloadAt) => {
      const game = playingWith(scenes, { settings: { minLoadingSeconds: 0 } })
      game.cradl.play(id)
      for (let tick = 0; tick < 32; tick++) {
        if (tick === skipAt) game.cradl.skip()
        if (tick === reloadAt) game.do(RELOAD, RELOAD)
        if (tick === reloadAt) game.tick()
        game.tick()
      }
      game.checkPromise()
      return told(game)
    }
    for (const id of ['boss', 'land']) {
      const whole = run(id)
      expect(whole.map(({ type }) => type)).toEqual([
        ...Array(3).fill('cue'),
        'problem',
        'cue',
        'cue',
        'valueKept',
        'cutsceneEnded',
      ])
      for (let tick = 0; tick < 28; tick++) expect(run(id, -1, tick), `${id} at ${tick}`).toEqual(whole)
      for (const tick of [3, 12, 24]) expect(run(id, tick, tick)).toEqual(run(id, tick))
    }
  })

  it('from a listener carries over the events that nobody has heard yet', () => {
    const game = playingWith(scenes)
    const saves = []
    game.cradl.on('cue', () => saves.push(stored(game)))
    game.cradl.play('boss')
    game.tick()
    game.cradl.skip()
    game.cradl.reportProblem('not worth saving')
    game.tick()
    const later = gameOf(scenes)
    later.cradl.restore(saves[1])
    expect(later.tick().events.map(({ type, name }) => name ?? type)).toEqual(['loot', 'valueKept', 'cutsceneEnded'])
  })

  it('keeps a cue that was passed by a seek back from firing again', () => {
    const game = midBoss()
    game.do({ do: 'seek', time: 0.1 }, RELOAD)
    runToEnd(game)
    expect(cues(game)).toEqual(['start', 'roar', 'xp', 'loot', 'end'])
  })

  it('keeps a wait, which may be signalled while it loads', () => {
    const game = midBoss()
    game.run(0.3)
    game.do(RELOAD, { do: 'signal', name: 'go' })
    runToEnd(game)
    expect(problems(game)).toEqual([])
  })

  it('keeps the origin where it was when playback began, and what a camera last saw', () => {
    const game = playingWith({
      near: [{ origin: 'Player', tracks: [track('Door', 'x', 0, 20)] }],
      watch: [shot({ follow: 'Gate' }), BACKGROUND],
    })
    game.do(
      { do: 'place', x: 100, y: 0 },
      { do: 'place', entity: 'gate', x: 7, y: 7 },
      { do: 'play', cutscene: 'near' },
      { do: 'play', cutscene: 'watch' },
    )
    game.run(0.5)
    game.do({ do: 'place', x: 900, y: 0 }, { do: 'removeEntity', entity: 'gate' })
    game.tick()
    game.do(RELOAD)
    expect(untilShown(game).stage).toMatchObject({ values: { Door: { x: 105 } }, camera: { x: 7 } })
    expect(problems(game)).toHaveLength(1)
  })

  it('forgets oncePerLaunch, and remembers once and "seen"', () => {
    const intro = (cadence) => ({ intro: { sequence: 'in.json', cadence } })
    const game = gameOf(
      { in: [{ duration: 0.1 }, { skippable: 'seen' }] },
      { pack: { levels: { a: intro('once'), b: intro('oncePerLaunch') } } },
    )
    game.spawnPawn()
    const tour = () =>
      ['a', 'b', 'a', 'b'].map((level) => {
        game.cradl.arrive(level, { via: 'travel' })
        const plays = game.cradl.playback !== null
        game.run(1)
        return plays
      })
    expect(tour()).toEqual([true, true, false, false])
    expect(game.cradl.play('in').skippable).toBe(false)
    game.run(1)
    game.do(RELOAD)
    expect(tour()).toEqual([false, true, false, false])
    expect([game.cradl.play('in').skippable, game.cradl.seen('a')]).toEqual([true, true])
  })

  it('resumes an intro', () => {
    const game = gameOf({ quay: [slide] })
    game.spawnPawn()
    game.cradl.arrive('quay', { via: 'menu' })
    game.run(1.5)
    game.do(RELOAD)
    expect(untilShown(game)).toMatchObject({ intro: 'playing', introTime: 1.2, audible: [] })
    expect(game.cradl.play('quay').kind).toBe('cutscene')
    game.run(1.5)
    expect([outcomes(game), cues(game)]).toEqual([['completed'], ['half']])
  })

  it('raises the loading screen before any arrival only for a playback', () => {
    const game = gameOf(scenes)
    game.do(RELOAD)
    expect(game.tick().loading).toBe(false)
    game.do({ do: 'play', cutscene: 'slide' }, RELOAD)
    expect(game.tick().loading).toBe(true)
  })
})

describe("a restored playback's bindings", () => {
  const saved = () => {
    const game = playingWith(scenes)
    game.cradl.play('slide', { bindings: { Gate: game.entity('door') } })
    game.cradl.play('slide', { bindings: { Gate: game.entity('nameless') }, key: 'south', from: 0.5 })
    game.tick()
    return game
  }

  it('find an entity by the name that it was bound under, and wait to be told of one that had none', () => {
    const game = gameOf(scenes)
    game.cradl.restore(stored(saved()))
    game.do({ do: 'bind', entity: 'door', name: 'Door' }, { do: 'bind', entity: 'gate', name: 'Gate' })
    expect(untilShown(game).stage.values).toEqual({ Door: { x: 0 } })
    game.cradl.playbacks.find(({ key }) => key === 'south').bind({ Gate: game.entity('south') })
    expect(drivenValue(game, 'south', 'x')).toBe(5)
    expect(game.cradl.play('slide', { bindings: { Gate: game.entity('door') } })).toBe(game.cradl.playbacks[0])
    expect(game.cradl.play('slide')).not.toBe(game.cradl.playbacks[0])
  })

  it('never go by a name that several entities share', () => {
    const first = saved()
    first.do({ do: 'bind', entity: 'twin', name: 'Door' })
    const game = gameOf(scenes)
    game.cradl.restore(stored(first))
    game.do({ do: 'bind', entity: 'door', name: 'Door' })
    expect(untilShown(game).stage.values).toEqual({})
  })

  it('are reported again by the step', () => {
    const game = saved()
    game.do(RELOAD)
    untilShown(game)
    expect([drivenValue(game, 'door', 'x'), drivenValue(game, 'nameless', 'x'), problems(game)]).toEqual([0, 5, []])
  })

  it('stay with the entity that they found, when another takes its name', () => {
    const game = gameOf(scenes)
    game.cradl.restore(stored(saved()))
    game.do({ do: 'bind', entity: 'door', name: 'Door' })
    untilShown(game)
    game.do({ do: 'bind', entity: 'door', name: 'Hatch' }, { do: 'bind', entity: 'heir', name: 'Door' })
    game.tick()
    expect([drivenValue(game, 'door', 'x') > 0, drivenValue(game, 'heir', 'x')]).toEqual([true, undefined])
  })
})

describe('a save that the pack has outgrown', () => {
  const restoredInto = (changed, options) => {
    const first = midBoss()
    first.do({ do: 'play', cutscene: 'slide' }, { do: 'setPilot', pilot: 'bo' }, { do: 'setLanguage', language: 'fr' })
    const game = gameOf({ slide: scenes.slide, ...changed }, options)
    game.spawnPawn()
    game.do({ do: 'bind', entity: 'door', name: 'Door' }, { do: 'bind', entity: 'gate', name: 'Gate' })
    game.cradl.restore(stored(first))
    game.run(4)
    return game
  }

  it('owes a cutscene that is gone, and restores the rest', () => {
    const game = restoredInto({})
    expect([problems(game), ends(game)]).toEqual([
      [`The save's cutscene "boss" cannot go on, since it is not defined. It stays in later saves`],
      ['slide completed'],
    ])
  })

  it('drops the ids that are gone', () => {
    const game = restoredInto(scenes, {
      pack: { levels: { dune: {} }, loadouts: {}, pilots: undefined, languages: {} },
    })
    const dropped = ['level "quay"', 'loadout "skiff"', 'pilot "bo"', 'language "fr"']
    expect(problems(game).slice(0, 4)).toEqual(
      dropped.map((what) => `The save's ${what} is no longer in the pack, so it is dropped`),
    )
    expect(ends(game)).toContain('boss completed')
  })

  it('resumes one whose later cues have changed or moved earlier', () => {
    const game = restoredInto({
      boss: [{ ...boss, waits: [], cues: [...boss.cues.slice(0, 3), cue(0.6, 'loot', 'fire'), cue(0.9, 'new')] }],
    })
    expect([cues(game), problems(game)]).toEqual([['loot', 'new', 'half'], []])
  })

  it('reports what no feature in use can read', () => {
    const data = stored(midBoss())
    const game = gameOf(scenes)
    game.cradl.restore({ ...data, entities: [...data.entities, { Weather: { rain: 1 } }] })
    game.tick()
    expect(problems(game)).toEqual(["No feature in use reads the save's Weather. It stays in later saves"])
    expect(stored(game).entities).toContainEqual({ Weather: { rain: 1 } })
  })
})

describe('damaged data', () => {
  const whole = () => {
    const game = midBoss()
    game.cradl.play('slide', { bindings: { Gate: game.entity('door') } })
    game.cradl.play('land').stop()
    game.run(0.3)
    game.cradl.seek(2, { fireSkipped: true })
    game.cradl.seek(1)
    return stored(game)
  }
  const refusal = (data) => {
    const game = playingWith(scenes)
    const before = stored(game)
    let message = null
    try {
      game.cradl.restore(data)
    } catch (error) {
      message = error.message
    }
    if (message) expect([stored(game), game.tick().loading]).toEqual([before, false])
    else game.checkPromise()
    return message
  }
  const data = whole()
  const [player, first] = data.entities
  const withFirst = (name, fields) => ({
    ...data,
    entities: [player, { ...first, [name]: fields && { ...first[name], ...fields } }],
  })
  const WAIT = { signal: 'go', timeout: 1, waited: 0 }

  it.each([
    [null, 'the data cannot be null'],
    [undefined, 'the data is missing'],
    [[], 'the data cannot be []'],
    [JSON.stringify(data), 'the data is still text: pass it through JSON.parse'],
    [{ ...data, version: 0 }, 'version cannot be 0'],
    [{ ...data, version: '1' }, 'version cannot be "1"'],
    [{ ...data, entities: {} }, 'entities cannot be {}'],
    [{ ...data, entities: [first] }, 'entities must have one Player'],
    [{ ...data, entities: [player, 3] }, 'entities[1] cannot be 3'],
    [{ ...data, events: undefined }, 'events is missing'],
    ...[
      null,
      { type: 'cue' },
      { type: 'problem' },
      { type: 'line', speaker: null, text: '' },
      { type: 'valueKept', binding: 'a' },
      { type: 'introEnded' },
      { type: 'cutsceneEnded', outcome: 'failed' },
    ].map((event) => [{ ...data, events: [event] }, `events[0] cannot be ${JSON.stringify(event)}`]),
    [
      { ...data, entities: [{ Player: { ...player.Player, completed: ['a', 1] } }] },
      'entities[0].Player.completed cannot be ["a",1]',
    ],
    ...['PlaybackRequest', 'PlaybackState', 'Playhead', 'CueCursor', 'Cast'].map((name) => [
      withFirst(name, undefined),
      `entities[1].${name} is missing`,
    ]),
    ...[
      ['PlaybackRequest', 'kind', 'rehearsal'],
      ...['gameplay', 'system', 'a b', 7].map((tag) => ['PlaybackRequest', 'tag', tag]),
      ['PlaybackState', 'outcome', 'won'],
      ['PlaybackState', 'finished', 1],
      ['Playhead', 'time', -1],
      ['Playhead', 'time', '1'],
      ['PlaybackState', 'rate', 0],
      ['PlaybackState', 'rate', -1],
      ['CueCursor', 'saved', { cues: [{}], waits: [] }],
      ['CueCursor', 'gone', {}],
      ['Cast', 'roles', [['Door', { alias: null, id: true }]]],
      ['Cast', 'roles', [[1, { alias: null, id: null }]]],
      ['Cast', 'roles', [null]],
      ['Cast', 'marks', { A: { x: 0, y: 0, z: 0 }, B: { x: 0, y: 0 } }],
      ['Cast', 'marks', []],
    ].map(([name, field, value]) => [
      withFirst(name, { [field]: value }),
      `entities[1].${name}.${field} cannot be ${JSON.stringify(value)}`,
    ]),
    [withFirst('Wait', { ...WAIT, waited: null }), 'entities[1].Wait.waited cannot be null'],
    [withFirst('Playhead', { time: 'x'.repeat(99) }), `entities[1].Playhead.time cannot be "${'x'.repeat(59)}`],
  ])('throws with its place and cause, and changes nothing: %#', (bad, cause) => {
    expect(refusal(bad)).toBe(`The save is damaged: ${cause}.`)
  })

  it('of a newer version says so', () => {
    expect(refusal({ version: 3 })).toBe('The save is of version 3, from a newer CRADL. This one reads version 2.')
  })

  it('with any one value changed is refused, or else strands nobody', () => {
    const places = (value, path = []) => [
      path,
      ...(value && typeof value === 'object'
        ? Object.keys(value).flatMap((key) => places(value[key], [...path, key]))
        : []),
    ]
    const junk = fc.constantFrom(null, undefined, -1, 0, 99, 'x', true, [], {})
    const property = fc.property(fc.constantFrom(...places(data).slice(1)), junk, (path, value) => {
      const bad = structuredClone(data)
      path.slice(0, -1).reduce((parent, key) => parent[key], bad)[path.at(-1)] = value
      expect(refusal(bad) ?? 'The save is').toMatch(/^The save is/)
    })
    fc.assert(property, { seed: 5, numRuns: 120 })
  })
})

describe('save', () => {
  it('holds no entity id, and is not changed by later ticks or by a restore', () => {
    const game = midBoss()
    const data = game.cradl.save()
    const text = JSON.stringify(data)
    expect([data.version, text.includes('"entity"'), text.includes('pauses')]).toEqual([2, false, false])
    game.cradl.restore(data)
    game.run(3)
    expect([JSON.stringify(data), ends(game)]).toEqual([text, ['boss aborted', 'boss completed']])
  })

  it('is refused from within a system, and after dispose', () => {
    let save = () => {}
    const game = playingWith(scenes, { poseOf: () => void save() })
    save = () => game.cradl.save()
    game.tick()
    expect(problems(game)).toEqual([expect.stringContaining('Nothing can be saved from within a system')])
    game.cradl.dispose()
    expect(save).toThrow('disposed')
  })
})

describe('a restore into an install that has played on', () => {
  it('goes back to the saved level with nothing playing, and forgets what was seen since', () => {
    const game = playingWith({ seen: [{}, { skippable: 'seen' }] })
    const data = stored(game)
    game.cradl.arrive('deep', { via: 'direct' })
    game.cradl.play('seen')
    runToEnd(game)
    expect(game.cradl.player.completed.size).toBe(1)
    game.cradl.restore(data)
    expect([game.cradl.player.level, game.cradl.player.completed.size]).toEqual(['quay', 0])
  })

  it.each([
    [(data) => data.entities.push(null), 'cannot be null'],
    [(data) => delete data.entities.find((entity) => entity.Playhead).Playhead, '.Playhead'],
  ])('is refused when a part is missing', (damage, message) => {
    const game = midBoss()
    const data = stored(game)
    damage(data)
    expect(() => game.cradl.restore(data)).toThrow(message)
  })
})

describe('a save after a seek back', () => {
  it('does not fire again a cue that had fired ahead of the playhead', () => {
    const game = midBoss()
    game.cradl.seek(0.1)
    game.do(RELOAD)
    runToEnd(game)
    expect(cues(game)).toEqual(['start', 'roar', 'xp', 'loot', 'end'])
  })
})

describe('an end that nobody has heard of yet', () => {
  it.each(['completed', 'aborted', 'failed'])('is carried over as %s', (outcome) => {
    const game = playingWith(scenes)
    const event = { type: 'cutsceneEnded', id: 'boss', outcome }
    game.cradl.restore({ ...stored(game), events: [event] })
    expect(game.tick().events).toContainEqual(event)
  })
})

describe("a playback's component that no feature reads", () => {
  it('keeps the scene owed', () => {
    const game = midBoss()
    const data = stored(game)
    data.entities.find((entity) => entity.Playhead).Weather = {}
    game.cradl.restore(data)
    untilShown(game)
    expect(problems(game)).toEqual([expect.stringContaining('no feature in use reads its Weather')])
    expect(stored(game).entities.at(-1).Bookmark).toMatchObject({ owed: true, scene: { Weather: {} } })
  })
})
