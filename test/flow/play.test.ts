import { removeEntity } from 'bitecs'
import { createScriptedLoader } from 'cradl/testing'
import { describe, expect, it, vi } from 'vitest'
import { cues, FREE, over, playingIntro, problems, sequence, track } from '../support/flow.js'
import { BACKGROUND, cue, drivenValue, ends, gameOf, playingWith, runToEnd, still } from '../support/scenes.js'

const fields = {
  tracks: [track('Door', 'x', 0, 20, { keep: true })],
  cues: [cue(0.5, 'flash'), cue(0.6, 'grant', 'fire'), cue(1, 'here', 'fire'), cue(1.5, 'later', 'fire')],
}
const scenes = { door: [fields, BACKGROUND], boss: [fields], next: [{}] }

describe('the handle of play', () => {
  it('describes its playback', () => {
    const game = playingWith(scenes, { loads: { 'boss.json': { seconds: 0.3 } } })
    const boss = game.cradl.play('boss', { tag: 'Cinematic.Boss', key: 'first' })
    expect(boss).toMatchObject({ kind: 'cutscene', id: 'boss', key: 'first', tag: 'Cinematic.Boss', path: 'boss.json' })
    expect(boss).toMatchObject({
      foreground: true,
      outcome: null,
      waited: 0,
      waiting: false,
      sequence: null,
      videos: [],
      idle: 0,
    })
    game.run(0.2)
    expect([boss.pending, boss.waited]).toEqual([['boss.json'], 0.1])
    game.run(0.2)
    const next = game.cradl.play('next')
    const { playback, playbacks, queue } = game.cradl
    expect([playback === boss, playbacks[0] === boss, playbacks.length, queue[0] === next]).toEqual([
      true,
      true,
      1,
      true,
    ])
    expect([boss.pending, boss.missing.size, next.serial - boss.serial, next.key]).toEqual([[], 0, 1, null])
  })

  it.each(['door', 'boss'])('pauses, resumes, seeks and speeds up %s', (id) => {
    const game = playingWith(scenes)
    const playback = game.cradl.play(id)
    const time = () => game.tick() && Number(playback.time.toFixed(6))
    time()
    playback.pause('menu')
    playback.resume()
    expect(time()).toBe(0)
    playback.resume('menu')
    playback.rate = 3
    expect([time(), playback.rate]).toEqual([0.3, 3])
    playback.seek(1.2)
    expect([time(), time(), cues(game)]).toEqual([1.2, 1.5, ['later']])
  })

  it.each([
    ['completed', () => {}, ['flash', 'grant', 'here', 'later'], 1],
    ['skipped', (playback) => playback.skip(), ['grant', 'here', 'later'], 1],
    ['aborted', (playback) => playback.stop(), [], 0],
  ])('settles as %s, through black', async (outcome, act, fired, kept) => {
    const game = playingWith(scenes)
    const [early, late] = [game.cradl.play('boss').ended, game.cradl.playback]
    game.tick()
    act(late)
    expect(runToEnd(game).fade).toBe(1)
    expect([await early, late.ended === early, late.outcome]).toEqual([{ outcome }, true, outcome])
    expect([cues(game), game.eventsOf('valueKept').length]).toEqual([fired, kept])
  })

  it('settles when asked after the end, with the cause of a failure', async () => {
    const game = playingWith(scenes, { loads: { 'door.json': { result: 'fail', cause: 'gone' } } })
    const playback = game.cradl.play('door')
    game.tick()
    expect(await playback.ended).toEqual({ outcome: 'failed', cause: 'door.json: gone' })
  })

  it('does nothing once it has ended, or the install is disposed', async () => {
    const game = playingWith(scenes)
    const first = game.cradl.play('boss')
    first.stop()
    game.tick()
    const second = game.cradl.play('boss')
    game.tick()
    for (const verb of ['pause', 'skip', 'stop']) first[verb]()
    expect(game.tick().cutscene).toEqual({ id: 'boss', phase: 'playing', time: 0.1 })
    game.cradl.dispose()
    second.stop()
    expect(await second.ended).toEqual({ outcome: 'aborted' })
  })

  it('stops one that is in line, with no black', () => {
    const game = playingWith(scenes)
    game.cradl.play('boss')
    game.cradl.play('next').stop()
    expect(game.tick()).toMatchObject({ fade: 0, cutscene: { id: 'boss', phase: 'playing' } })
    expect([ends(game), game.cradl.queue]).toEqual([['next aborted'], []])
  })

  it('comes with each event that it raised', () => {
    const game = playingWith(scenes)
    const heard = []
    for (const type of ['cue', 'valueKept', 'cutsceneEnded'])
      game.cradl.on(type, (_, from) => heard.push(from.actorOf('Door')))
    game.cradl.play('door', { bindings: { Door: game.entity('north') }, from: 1.4 })
    runToEnd(game)
    expect(heard).toEqual(Array(3).fill(game.entity('north')))
  })

  it.each([
    [{ from: -1 }, 'starting time -1 must be at least 0'],
    [{ rate: 0 }, 'rate 0 must be above 0'],
    [{ key: '' }, 'key "" must be a text'],
    [{ tag: 'gameplay' }, 'names a built-in context'],
    [{ bindings: { Door: 999 } }, 'entity 999 does not exist'],
    [{ bindings: { Player: 1 } }, 'binding "Player" is filled by CRADL'],
  ])('refuses %j, and starts nothing', (options, message) => {
    const game = playingWith(scenes)
    expect(() => game.cradl.play('boss', options)).toThrow(message)
    expect(() => game.cradl.rehearse({ sequence: 'boss.json' }, { ...options, rate: 0 })).toThrow()
    expect(game.cradl.playbacks).toEqual([])
  })

  it('refuses a cutscene that names no file', () => {
    const game = playingWith({}, { pack: { cutscenes: { empty: {} } } })
    expect(() => game.cradl.play('empty')).toThrow('cutscene "empty" names neither a sequence nor a story')
  })
})

describe('a late start or a seek', () => {
  it.each([
    [{}, ['here']],
    [{ fireSkipped: true }, ['grant', 'here']],
  ])('starts at `from` with %j', (options, fired) => {
    const game = playingWith(scenes)
    game.cradl.play('boss', { from: 1, rate: 2, ...options })
    expect(over(game, 2, (line) => line.stage.values.Door.x)).toEqual([10, 12])
    expect(cues(game)).toEqual(fired)
  })

  it('fires the skip cues that it passes when asked, and each once', () => {
    const game = playingWith(scenes)
    const playback = game.cradl.play('boss')
    game.tick()
    playback.seek(0.8)
    playback.seek(1.5, { fireSkipped: true })
    game.cradl.seek(0, { fireSkipped: true })
    game.tick()
    expect(cues(game)).toEqual(['here'])
    runToEnd(game)
    expect(cues(game)).toEqual(['here', 'flash', 'grant', 'later'])
  })

  it.each([0, 1])('by the handle sets where it starts, %i ticks into its loading screen', (ticks) => {
    const game = playingWith(scenes)
    game.cradl.arrive('deep', { via: 'direct' })
    const playback = game.cradl.play('boss')
    game.run(ticks / 10)
    playback.seek(0.9, { fireSkipped: true })
    expect(game.runUntil((line) => line.cutscene.phase === 'playing').cutscene.time).toBe(0.9)
    expect(cues(game)).toEqual(['grant'])
  })

  it('past the end completes at once', () => {
    const game = playingWith(scenes)
    game.cradl.play('door', { from: 9 })
    expect(game.tick().events.map(({ type }) => type)).toEqual(['valueKept', 'cutsceneEnded'])
  })
})

describe('bindings', () => {
  it('play one file on a hundred doors, and not on the one bound by name', () => {
    const game = playingWith(scenes)
    const doors = Array.from({ length: 100 }, (_, index) => game.entity(`door ${index}`))
    for (const [index, Door] of doors.entries()) game.cradl.play('door', { bindings: { Door }, from: index / 100 })
    game.tick()
    const xs = new Float64Array(400).fill(-1)
    game.cradl.copyOverrides('x', xs)
    expect(doors.map((door) => xs[door])).toEqual(doors.map((_, index) => expect.closeTo(index / 10)))
    expect([xs.filter((x) => x >= 0).length, game.cradl.overrides.length]).toEqual([100, 100])
    game.checkPromise()
  })

  it('tell one play from another, and so does a key', () => {
    const game = playingWith(scenes)
    const [a, b] = [game.entity('a'), game.entity('b')]
    const play = (options) => game.cradl.play('door', options)
    const first = [
      play(),
      play({ bindings: { Door: a, Gate: b } }),
      play({ bindings: { Door: b, Gate: a } }),
      play({ key: 'k' }),
      play({ key: 'l' }),
    ]
    const again = [
      play({}),
      play({ bindings: { Gate: b, Door: a } }),
      play({ bindings: { Door: b, Gate: a } }),
      play({ key: 'k', bindings: { Door: a } }),
      play({ key: 'l' }),
    ]
    expect(new Set(first).size).toBe(5)
    expect(again.map((playback) => first.indexOf(playback))).toEqual([0, 1, 2, 3, 4])
  })

  it('count as they stand now, once the handle has changed them', () => {
    const game = playingWith(scenes)
    const [a, b] = ['a', 'b'].map((name) => game.entity(name))
    const play = (Door) => game.cradl.play('door', { bindings: { Door } })
    const moved = play(a)
    moved.bind({ Door: b })
    expect([play(b) === moved, play(a) === moved]).toEqual([true, false])
  })

  it('let a cutscene be asked for again as it ends, and then count that one', () => {
    const game = playingWith(scenes)
    game.cradl.play('door').stop()
    const second = game.cradl.play('door')
    game.tick()
    expect(game.cradl.play('door')).toBe(second)
    expect(game.cradl.playbacks).toHaveLength(1)
  })

  it('never pass to what takes the id of a removed entity', () => {
    const game = playingWith(scenes)
    const [id, Gate] = [game.entity('north'), game.entity('gate')]
    const first = game.cradl.play('door', { bindings: { Door: id, Gate } })
    const keyed = game.cradl.play('door', { bindings: { Door: id }, key: 'north' })
    game.tick()
    game.do({ do: 'removeEntity', entity: 'north' })
    expect(game.entity('heir')).toBe(id)
    expect(game.tick().stage.values).toEqual({})
    expect([first.actorOf('Door'), first.actorOf('Gate'), [...first.missing]]).toEqual([undefined, Gate, ['Door']])
    expect(game.cradl.play('door', { bindings: { Door: id, Gate } })).not.toBe(first)
    expect(game.cradl.play('door', { key: 'north' })).toBe(keyed)
  })

  it('can be changed while it plays', () => {
    const game = playingWith(scenes)
    const { Role } = game.cradl.components
    const [north, south] = [game.entity('north'), game.entity('south')]
    const playback = game.cradl.play('door', { bindings: { Door: north, Frame: north } })
    game.run(0.3)
    playback.bind({ Door: south })
    expect([drivenValue(game, 'north', 'x'), drivenValue(game, 'south', 'x')]).toEqual([undefined, 2])
    expect(Role[north]).toBeDefined()
    playback.bind({ Frame: south })
    expect(Role[north]).toBeUndefined()
    expect(() => playback.bind({ Door: 999 })).toThrow('does not exist')
    expect([playback.actorOf('Player'), playback.actorOf('Gate')]).toEqual([game.entity(), game.entity('gate')])
  })

  it('keep an entity for as long as any playback has it', () => {
    const game = playingWith(scenes)
    const Door = game.entity('north')
    const [first] = ['a', 'b'].map((key) => game.cradl.play('door', { bindings: { Door }, key }))
    first.stop()
    game.tick()
    removeEntity(game.world, Door)
    game.tick()
    expect(problems(game)).toEqual([expect.stringContaining('no entity is bound as "Door"')])
  })

  it('and ids match however their accents were typed', () => {
    const [composed, split] = ['Pôrte'.normalize('NFC'), 'Pôrte'.normalize('NFD')]
    const game = playingWith({ [composed]: [{ tracks: [still(composed, 'x', 4)] }, BACKGROUND] })
    game.do({ do: 'bind', entity: 'a', name: split })
    game.cradl.play(split)
    game.cradl.play(split, { bindings: { [split]: game.entity('b') } })
    game.tick()
    expect([drivenValue(game, 'a', 'x'), drivenValue(game, 'b', 'x'), problems(game)]).toEqual([4, 4, []])
    game.cradl.unbind(game.entity('a'))
    game.tick()
    expect(drivenValue(game, 'a', 'x')).toBeUndefined()
  })

  it("keep each playback's props to itself", () => {
    const withProp = [
      { props: [{ binding: 'Crate', rig: 'crate.json' }], tracks: [track('Crate', 'x', 0, 20)] },
      BACKGROUND,
    ]
    const game = playingWith({ one: withProp, two: withProp })
    const one = game.cradl.play('one')
    game.cradl.play('two', { from: 1 })
    game.tick()
    const [first] = game.cradl.actors
    expect(game.cradl.actors.map(({ values, playback }) => [playback.id, values.get('x')])).toEqual([
      ['one', 0],
      ['two', 10],
    ])
    expect([game.cradl.overrides, game.cradl.bound.map(({ name }) => name)]).toEqual([[], ['Door', 'Gate']])
    one.stop()
    game.tick()
    game.cradl.play('one')
    game.tick()
    expect([game.cradl.actors.length, first.values]).toEqual([2, undefined])
  })
})

describe('copyOverrides', () => {
  it('writes only numbers, as they are now, and follows who is driven', () => {
    const top = { tracks: [still('Door', 'open', 3), still('Gate', 'open', 'wide')] }
    const game = playingWith({ ...scenes, top: [top, BACKGROUND] })
    const [door, gate] = [game.entity('door'), game.entity('gate')]
    const read = () =>
      ['x', 'open'].flatMap((property) => {
        const into = []
        game.cradl.copyOverrides(property, into)
        return [into[door], into[gate]]
      })
    game.cradl.play('door')
    game.run(0.2)
    expect(read()).toEqual([1, undefined, undefined, undefined])
    const second = game.cradl.play('top')
    game.tick()
    expect(read()).toEqual([2, undefined, 3, undefined])
    second.stop()
    game.tick()
    expect(read()).toEqual([expect.closeTo(3), undefined, undefined, undefined])
    runToEnd(game)
    expect(read()).toEqual([undefined, undefined, undefined, undefined])
  })
})

describe('preload', () => {
  const heavy = {
    boss: [{ tracks: [track('PlayerProxy', 'x', 0, 1)], sounds: [{ time: 0, sound: 'roar.wav', id: 'hail' }] }],
    next: [{}],
  }
  const slow = (extra = {}) => ({
    loads: { 'boss.json': { seconds: 0.2 }, 'roar.wav': { seconds: 0.2 }, 'skiff.json': { seconds: 0.2 }, ...extra },
  })
  const held = (game) => game.loader.held.filter((path) => !path.includes('cockpit'))

  it('starts the next play on its tick, with nothing loaded twice', () => {
    const game = playingWith(heavy, slow())
    const preloaded = game.cradl.preload('boss')
    game.cradl.preload('boss')
    game.cradl.preload('next')
    expect(over(game, 5, () => preloaded.ready)).toEqual([false, false, false, true, true])
    game.cradl.play('boss')
    expect(game.tick()).toMatchObject({ proxy: 'skiff', cutscene: { phase: 'playing' } })
    expect([held(game), preloaded.ready]).toEqual([['boss.json', 'next.json', 'skiff.json', 'roar.wav'], true])
    expect(game.cradl.components.Preload.filter(Boolean)).toMatchObject([{ id: 'next' }])
    game.checkPromise()
  })

  it('follows the loadout and the language, and outlasts travel', () => {
    const game = playingWith(heavy, slow())
    game.cradl.preload('boss')
    game.run(1)
    game.cradl.setLoadout('barge')
    expect(held(game)).toEqual(['boss.json', 'roar.wav', 'barge.json'])
    game.cradl.setLanguage('fr')
    game.cradl.arrive('deep', { via: 'direct' })
    game.run(1)
    expect(held(game)).toEqual(['boss.json', 'barge.json', 'fr.wav'])
  })

  it('frees its own files on release, and all on dispose', () => {
    const game = playingWith(heavy)
    const [boss, next] = ['boss', 'next'].map((id) => game.cradl.preload(id))
    boss.release()
    expect([held(game), game.cradl.components.Preload.filter(Boolean).length]).toEqual([['next.json'], 1])
    game.cradl.dispose()
    next.release()
    expect(game.loader.held).toEqual([])
  })

  it.each(['boss.json', 'roar.wav'])('lets the play try again when %s failed', (path) => {
    const game = playingWith(heavy, { loads: { [path]: [{ result: 'fail' }, {}] } })
    const preloaded = game.cradl.preload('boss')
    game.tick()
    expect(preloaded.ready).toBe(true)
    game.cradl.play('boss')
    runToEnd(game)
    expect([ends(game), problems(game)]).toEqual([['boss completed'], []])
  })

  it("is not taken by the intro of a level that shares the cutscene's id", () => {
    const game = playingWith({ quay: [{}, { sequence: 'other.json' }], other: [{ duration: 9 }] })
    game.cradl.preload('quay')
    game.cradl.arrive('quay', { via: 'menu' })
    game.cradl.stop({ cutscene: 'quay' })
    game.tick()
    expect(game.cradl.playback.sequence.duration).toBe(2)
  })
})

describe("the loading screen's progress", () => {
  it('rises with the files, and never falls', () => {
    const sounds = ['a.wav', 'b.wav'].map((sound) => ({ time: 0, sound }))
    const game = gameOf(
      { quay: [{ sounds }] },
      { loads: { 'quay.json': { result: 'hang' }, 'a.wav': { result: 'hang' }, 'b.wav': { result: 'hang' } } },
    )
    const progress = (...steps) => {
      game.do(...steps)
      game.tick()
      return Number(game.cradl.screen.progress.toFixed(4))
    }
    const arrived = (path, share) =>
      Object.assign(
        game.loader.live.find((load) => load.path === path),
        { progress: share },
      )
    expect(progress({ do: 'arrive', level: 'quay', via: 'menu' })).toBe(0)
    expect(progress({ do: 'possess' }, { do: 'visualsApplied' })).toBe(0)
    arrived('quay.json', 0.5)
    expect(progress()).toBe(0.05)
    expect(progress({ do: 'finishLoad', path: 'quay.json' })).toBe(0.1)
    arrived('a.wav', 0.5)
    expect(progress({ do: 'failLoad', path: 'b.wav' })).toBe(0.775)
    expect(progress({ do: 'holdLoading', reason: 'map' })).toBe(0.775)
    expect(progress({ do: 'finishLoad', path: 'a.wav' }, { do: 'releaseLoading', reason: 'map' })).toBe(1)
    expect(progress({ do: 'arrive', level: 'deep', via: 'direct' }, { do: 'holdLoading', reason: 'map' })).toBe(0)
  })
})

describe('a rehearsal', () => {
  const edited = sequence({
    tracks: [track('Door', 'x', 100, 120), track('PlayerProxy', 'x', 0, 1), track('Screen', 'fade', 1, 0)],
    cues: fields.cues,
  })

  it('plays unsaved files over everything, unheard and unsaved, and stays on its last frame', () => {
    const game = playingWith(scenes)
    game.cradl.play('boss').pause()
    game.tick()
    const before = game.cradl.save()
    const loader = createScriptedLoader({ files: { 'boss.json': edited } })
    const rehearsal = game.cradl.rehearse({ sequence: 'boss.json' }, { loader, from: 1, paused: true })
    expect(game.run(0.3)).toMatchObject({ fade: 0.5, proxy: 'skiff', stage: { values: { Door: { x: 110 } } } })
    rehearsal.resume()
    expect(game.run(3).stage.values.Door.x).toBe(120)
    rehearsal.seek(0.5)
    expect(game.tick().stage.values.Door.x).toBe(105)
    expect(game.cradl.save()).toEqual(before)
    rehearsal.stop()
    expect(game.tick()).toMatchObject({ fade: 0, proxy: null, stage: { values: { Door: { x: 0 } } } })
    expect([cues(game), ends(game), loader.held]).toEqual([[], [], []])
  })

  it.each([
    ['its own fade', 1, 0.5],
    ['its exit', 2.2, 0.4],
  ])('takes a scene that is paused in %s off the screen, until it is stopped', (_, seconds, fade) => {
    const tracks = [track('Screen', 'fade', 1, 0), track('Screen', 'letterbox', 1, 1)]
    const subtitles = [{ time: 0, duration: 2, text: 'Halt' }]
    const game = playingWith({ boss: [{ tracks, subtitles }], next: [{}] }, { settings: { fadeOutSeconds: 0.5 } })
    const shown = () => {
      game.run(0.2)
      const { fade, letterbox, subtitle } = game.cradl.screen
      return { fade, letterbox, subtitle: subtitle?.text }
    }
    const boss = game.cradl.play('boss')
    game.run(seconds + 0.1)
    boss.pause()
    const before = shown()
    expect(before).toMatchObject({ fade: expect.closeTo(fade), letterbox: 1 })
    const rehearsal = game.cradl.rehearse({ sequence: 'next.json' })
    expect(shown()).toEqual({ fade: 0, letterbox: 0, subtitle: undefined })
    rehearsal.stop()
    expect(shown()).toEqual(before)
  })

  it('leaves a scene that is still running on the screen', () => {
    const game = playingWith({ boss: [{ tracks: [still('Screen', 'letterbox', 1)] }], next: [{}] })
    game.cradl.play('boss')
    game.cradl.rehearse({ sequence: 'next.json' })
    game.run(0.5)
    expect(game.cradl.screen.letterbox).toBe(1)
  })

  it('takes no hold, and needs no pawn', () => {
    const game = gameOf({}, { files: { 'draft.json': edited } })
    const rehearsal = game.cradl.rehearse({ sequence: 'draft.json' })
    expect(game.run(0.2)).toMatchObject({ ...FREE, fade: 0.95, pawnVisible: false, audible: [] })
    expect(game.cradl.screen.protected).toBe(true)
    expect(rehearsal).toMatchObject({ id: 'rehearsal', kind: 'rehearsal', time: 0.1 })
  })
})

describe('setContent', () => {
  it('swaps the pack, and loads again what is kept ahead and the portrait', () => {
    const game = playingWith(scenes)
    game.cradl.preload('next')
    const edited = {
      ...game.cradl.content,
      cutscenes: { next: { sequence: 'boss.json' } },
      loadouts: { skiff: { visuals: 'a.json', cockpit: 'new.json' } },
    }
    game.cradl.setContent(edited)
    game.tick()
    expect([game.cradl.content === edited, game.loader.held]).toEqual([true, ['new.json']])
    expect(game.cradl.play('next').path).toBe('boss.json')
    expect(() => game.cradl.setContent(null)).toThrow('content null must be a pack with `levels`')
  })
})

describe('a seek before the start', () => {
  it('fires no cue that it passes, unless asked', () => {
    const game = playingWith(scenes, { loads: { 'door.json': { ticks: 2 } } })
    game.cradl.play('door').seek(0.8)
    game.run(0.4)
    expect(cues(game)).toEqual([])
  })
})

describe('what is loaded ahead', () => {
  it('is the first cutscene in line, and no other', () => {
    const game = playingWith(scenes)
    for (const id of ['boss', 'next']) game.cradl.play(id)
    game.cradl.play('boss', { key: 'again' })
    game.run(0.3)
    expect(game.loader.held.filter((path) => /boss|next/.test(path)).sort()).toEqual(['boss.json', 'next.json'])
  })

  it('includes a preload beside one that is in line', () => {
    const game = playingWith(scenes)
    game.cradl.preload('door')
    for (const id of ['boss', 'next']) game.cradl.play(id)
    game.run(0.3)
    expect(game.loader.held).toContain('next.json')
  })

  it('takes a new loadout before its sequence has come', () => {
    const fly = [{ tracks: [still('PlayerProxy', 'x', 1)] }]
    const game = playingWith({ fly }, { loads: { 'fly.json': { ticks: 3 } } })
    game.cradl.preload('fly')
    game.cradl.setLoadout('barge')
    game.cradl.play('fly')
    game.tick()
    game.cradl.setLoadout('raft')
    game.runUntil((line) => line.cutscene.phase === 'playing')
    expect(game.cradl.actors.map(({ loadout }) => loadout)).toEqual(['raft'])
  })
})

describe('a video', () => {
  it('is loaded with its playback', () => {
    const game = playingWith({ film: [{ videos: [{ time: 0, duration: 2, video: 'film.mp4' }] }] })
    const film = game.cradl.play('film')
    game.run(0.3)
    expect([film.videos.map(({ path }) => path), problems(game)]).toEqual([['film.mp4'], []])
  })
})

describe('an entity that several drive', () => {
  it('has each property copied from the one that wins it, and a text from none', () => {
    const game = playingWith({
      low: [{ tracks: [still('Door', 'x', 1), still('Door', 'y', 2), still('Door', 'z', 5)] }, BACKGROUND],
      high: [{ tracks: [still('Door', 'x', 3), still('Door', 'z', 'far')] }, BACKGROUND],
    })
    for (const id of ['low', 'high']) game.cradl.play(id)
    game.tick()
    const copied = ['x', 'y', 'z', 'w'].map((property) => {
      const into = []
      game.cradl.copyOverrides(property, into)
      return into[game.entity('door')]
    })
    expect(copied).toEqual([3, 2, undefined, undefined])
  })
})

describe("a prop's entity", () => {
  it('has its binding, and shows no values once the host has removed it', () => {
    const game = playingWith({ crate: [{ props: [{ binding: 'Crate', rig: 'crate.json' }] }, BACKGROUND] })
    game.cradl.play('crate')
    game.tick()
    const [actor] = game.cradl.actors
    expect(actor.binding).toBe('Crate')
    removeEntity(game.world, actor.entity)
    game.do({ do: 'bind', entity: 'heir', name: 'Heir' })
    game.tick()
    expect([game.entity('heir'), game.cradl.overrideOf(actor.entity), problems(game)]).toEqual([
      actor.entity,
      undefined,
      [],
    ])
  })
})

describe('a playback that is still loading', () => {
  const fly = [{ props: [{ binding: 'Crate', rig: 'crate.json' }], tracks: [still('PlayerProxy', 'x', 1)] }]

  it('keeps its props and no earlier ship through a change of loadout, also once it is parked', () => {
    const game = playingWith({ fly })
    game.cradl.arrive('deep', { via: 'direct' })
    game.do({ do: 'holdLoading', reason: 'Map' })
    const playback = game.cradl.play('fly')
    game.runUntil((line) => line.cutscene.phase === 'parked')
    game.cradl.setLoadout('raft')
    expect([playback.phase, playback.pose]).toEqual(['loading', null])
    game.tick()
    expect(game.cradl.actors.map(({ rig }) => rig.path).sort()).toEqual(['crate.json', 'raft.json'])
    expect(playback.pending).toEqual([])
  })

  it('counts no time while the host holds the loading screen', () => {
    const game = playingWith({ fly }, { loads: { 'fly.json': { result: 'hang' } } })
    game.cradl.arrive('deep', { via: 'direct' })
    const hold = game.cradl.hold({ loading: true })
    const playback = game.cradl.play('fly')
    game.run(2.5)
    hold.release()
    game.run(2.5)
    expect(playback.outcome).toBeNull()
  })

  it('loads nothing more once it is stopped', () => {
    const game = playingWith({ fly })
    const load = vi.spyOn(game.loader, 'sequence')
    game.cradl.play('fly').stop()
    game.tick()
    expect(load).not.toHaveBeenCalled()
  })

  it('can be given bindings', () => {
    const game = playingWith(scenes, { loads: { 'boss.json': { ticks: 2 } } })
    game.cradl.play('boss').bind({ Door: game.entity('north') })
    game.run(0.4)
    expect(drivenValue(game, 'north', 'x')).toBeGreaterThanOrEqual(0)
  })
})

describe('a cutscene that the pack has since lost', () => {
  it('can still be stopped by its id', () => {
    const game = playingWith(scenes)
    game.cradl.play('door')
    game.cradl.setContent({ ...game.cradl.content, cutscenes: {} })
    game.cradl.stop({ cutscene: 'door' })
    game.tick()
    expect(ends(game)).toEqual(['door aborted'])
    expect(() => game.cradl.stop({ cutscene: 'door' })).toThrow('cutscene "door" is unknown')
  })

  it('has its preload released', () => {
    const game = playingWith(scenes)
    const preload = game.cradl.preload('door')
    game.cradl.setContent({ ...game.cradl.content, cutscenes: {} })
    preload.release()
    expect(game.loader.held).not.toContain('door.json')
    expect(preload.ready).toBe(true)
  })
})

describe('reading overrides', () => {
  it('finds where each value lies once, and not on each frame', () => {
    const game = playingWith({
      door: scenes.door,
      lift: [{ tracks: [still('Door', 'y', 2)] }, BACKGROUND],
    })
    for (const id of ['door', 'lift']) game.cradl.play(id)
    game.tick()
    const door = game.entity('door')
    const get = vi.spyOn(game.cradl.overrideOf(door), 'get')
    const xs = []
    for (let frame = 0; frame < 3; frame++) game.cradl.copyOverrides('x', xs)
    expect([xs[door], get.mock.calls.length]).toEqual([0, 1])
    expect(game.cradl.overrideOf(door).slotOf('w')).toBeUndefined()
  })

  it("gives a lone playback's own pose, which stays the same object as others come and go", () => {
    const game = playingWith(scenes)
    const playback = game.cradl.play('door')
    game.tick()
    game.cradl.bind(game.entity('other'), 'Other')
    game.cradl.bind(game.entity('twin'), 'Door')
    game.tick()
    expect(game.cradl.overrideOf(game.entity('door'))).toBe(playback.pose.bindings[0])
  })
})

describe('what holds the input', () => {
  it.each([
    ['an intro', () => playingIntro(), 'intro'],
    ['a cutscene', (game = playingWith(scenes)) => game.cradl.play('boss') && game, 'cutscene'],
  ])('for %s is named as such, beside one suppression of ambience on its entity', (_, begin, owner) => {
    const { cradl } = begin()
    const { InputSuppression, AmbienceSuppression } = cradl.components
    expect(InputSuppression[cradl.playback.entity].owner).toBe(owner)
    expect(AmbienceSuppression.filter(Boolean)).toMatchObject([{ entity: cradl.playback.entity, category: 'Ambience' }])
  })
})

describe("a new playback's components", () => {
  it('start at rest, and owe no skipped cues once it has begun', () => {
    const game = playingWith(scenes)
    const { Playhead, CueCursor, LoadingHold } = game.cradl.components
    const { entity } = game.cradl.play('boss')
    const late = game.cradl.play('door', { from: 1, fireSkipped: true })
    expect([Playhead[entity].waiting, CueCursor[entity].firesSkipped, LoadingHold[entity].reported]).toEqual([
      false,
      false,
      false,
    ])
    game.tick()
    expect(CueCursor[late.entity].firesSkipped).toBe(false)
  })

  it('list no sound or video of a preload that failed', () => {
    const media = { sounds: [{ time: 0, sound: 'roar.wav' }] }
    const game = playingWith({ roar: [media] }, { loads: { 'roar.wav': [{ result: 'fail' }, {}] } })
    game.cradl.preload('roar')
    game.tick()
    expect(game.cradl.play('roar')).toMatchObject({ sounds: [], videos: [], pending: [] })
  })

  it('show a full bar while only the pawn is awaited', () => {
    const game = gameOf({ walk: [{ tracks: [still('PlayerProxy', 'x', 1)] }] })
    game.cradl.arrive('deep', { via: 'direct' })
    game.cradl.play('walk')
    game.run(0.5)
    expect(game.cradl.screen).toMatchObject({ loading: true, progress: 1 })
  })
})

describe('an entity whose upper playback ends', () => {
  it("shows the lower one's own pose again", () => {
    const game = playingWith(scenes)
    const [low, high] = ['a', 'b'].map((key) => game.cradl.play('door', { key }))
    game.tick()
    high.stop()
    game.tick()
    expect(game.cradl.overrideOf(game.entity('door'))).toBe(low.pose.bindings[0])
  })
})

describe('a preload of a conversation', () => {
  it('is ready at once where no engine could load it, and leaves the failure to the play', () => {
    const game = playingWith({}, { pack: { cutscenes: { talk: { story: 'main.ink' } } } })
    expect(game.cradl.preload('talk').ready).toBe(true)
  })
})
