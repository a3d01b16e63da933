import { describe, expect, it } from 'vitest'
import { BACKGROUND, cue, INSTALLS, kept, launch } from '../support/outcome.js'

const lift = { tracks: [kept('Lift', 'y', 40)], cues: [cue(1, 'arrived')] }
const talk = { knot: 'talk' }
const KEY = `
EXTERNAL give(item)
VAR fee = 0
== talk ==
Hello. # cue: greeted
* [Ask for the key]
  Let me look. # cue: looked
  ~ give("map")
  Here. # cue: key
* {fee > 0} [Pay]
+ [Leave]
- -> END`
const waitsOnTalk = {
  cues: [cue(0.5, 'before'), cue(1.5, 'after')],
  waits: [{ time: 1, story: 'main.ink', knot: 'talk' }],
}
const KEY_EFFECTS = ['greeted', 'looked', 'map', 'key']

describe.each(INSTALLS)('under %s', (install) => {
  const gameOf = (options) => launch(install, options)
  /** Stands at "Let me look." */
  function asking(options = { ink: KEY, scenes: { talk } }, playOptions = {}) {
    const game = gameOf(options)
    game.start('talk', 0, playOptions)
    game.cradl.choose(0)
    game.tick()
    return game
  }

  describe('a skip', () => {
    it('fires every cue but those that say drop, and marks the unwatched', () => {
      const cues = [cue(0, 'seen'), cue(1, 'sparks', { onSkip: 'drop' }), cue(1.5, 'key')]
      const game = gameOf({ scenes: { gift: { cues } } })
      game.start('gift', 0.2).skip()
      game.run(3)
      expect(game.eventsOf('cue')).toEqual([
        { type: 'cue', name: 'seen' },
        { type: 'cue', name: 'key', skipped: true },
      ])
    })

    it('stops at the next choice, and has all before it happen', () => {
      const game = gameOf({ ink: KEY, scenes: { scene: waitsOnTalk } })
      game.start('scene').skip()
      game.tick()
      expect([game.heard, game.now.dialogue.choices]).toEqual([
        ['before', 'greeted'],
        ['Ask for the key', 'Leave'],
      ])
      game.cradl.choose(0)
      game.cradl.skip()
      expect(game.watch().toSorted()).toEqual(['before', ...KEY_EFFECTS, 'after'].sort())
    })

    it.each([
      ['in the background', BACKGROUND, {}],
      ['in the foreground', {}, {}],
      ['that cannot be skipped', { skippable: false }, {}],
      ['whose file is late', BACKGROUND, { 'lift.json': { seconds: 1 } }],
    ])('has the effects of a scene %s that it passes', (_, own, loads) => {
      const ink = '== talk ==\nWait.\nThe lift comes. # play: lift\nGo.\n-> END'
      const game = gameOf({ ink, loads, scenes: { talk, lift: { ...lift, ...own } } })
      game.start('talk').skip()
      expect(game.run(1.2).input).toBe('gameplay')
      expect(game.heard).toEqual(['arrived', 'Lift.y 40'])
      expect([game.watch(), game.cradl.seen('lift')]).toEqual([['arrived', 'Lift.y 40'], true])
    })

    it.each([{}, { 'first.json': { seconds: 1 } }])('keeps the order that foreground scenes play in', (loads) => {
      const ink = `VAR paid = false
        == talk ==
        Wait.
        One. # play: first # play: after
        ~ paid = true
        Two. # cue: two
        -> END
        == after ==
        {paid: Thanks. # cue: thanked}
        -> END`
      const options = { ink, loads, scenes: { talk, first: lift, after: { knot: 'after' } } }
      const [watched, skipped] = [gameOf(options), gameOf(options)]
      watched.start('talk')
      skipped.start('talk').skip()
      expect(watched.watch()).toEqual(['two', 'arrived', 'Lift.y 40', 'thanked'])
      expect(skipped.watch()).toEqual(watched.heard)
    })

    it('leaves the choice of a scene that it passes to the player', () => {
      const game = gameOf({ ink: `${KEY}\n== a ==\nA.\nB. # play: talk\n-> END`, scenes: { talk, a: { knot: 'a' } } })
      game.start('a').skip()
      expect(game.run(2).dialogue.choices).toEqual(['Ask for the key', 'Leave'])
      expect(game.watch().toSorted()).toEqual(KEY_EFFECTS.toSorted())
    })

    it('starts a loop that it passes', () => {
      const ink = '== talk ==\nWait.\nThere. # play: fan\n-> END'
      const game = gameOf({ ink, scenes: { talk, fan: { ...BACKGROUND, loop: true, cues: [cue(1, 'turn')] } } })
      game.start('talk').skip()
      game.run(4)
      expect([game.heard, game.cradl.playbacks.map(({ id }) => id)]).toEqual([['turn', 'turn'], ['fan']])
    })

    it('comes out of scenes that start each other', () => {
      const game = gameOf({ ink: '== talk ==\nA.\nB. # play: talk # play: talk\n-> END', scenes: { talk } })
      game.start('talk').skip()
      expect(game.run(2).input).toBe('gameplay')
      expect(game.problems[0]).toContain('"talk" is under way 16 times already')
    })
  })

  describe('a seek', () => {
    const ink = '== talk ==\nA. # cue: a\nB. # cue: b # play: lift\n-> END'
    const options = { ink, scenes: { scene: waitsOnTalk, lift: { ...lift, ...BACKGROUND } } }
    const ALL = ['before', 'a', 'b', 'arrived', 'Lift.y 40', 'after']

    it.each(['seek', 'from'])('by %s with fireSkipped has the effects of the conversations that it passes', (way) => {
      const game = gameOf(options)
      const playback = game.start('scene', 0, way === 'from' ? { from: 1.2, fireSkipped: true } : {})
      if (way === 'seek') playback.seek(1.2, { fireSkipped: true })
      expect(game.watch()).toEqual(ALL)
      expect(game.eventsOf('cue').map(({ skipped }) => skipped)).toEqual([true, true, true, true, undefined])
    })

    it('with fireSkipped stops at a choice', () => {
      const game = gameOf({ ink: KEY, scenes: { scene: waitsOnTalk } })
      const playback = game.start('scene', 0.5, { from: 1.8, fireSkipped: true })
      expect([playback.time, game.now.dialogue.text]).toEqual([1, 'Hello.'])
      expect(game.watch().toSorted()).toEqual(['before', ...KEY_EFFECTS, 'after'].sort())
    })

    it.each([0.8, 1.1, 1.7])('back from %s s repeats no effect, also after a restore', (seconds) => {
      const game = gameOf(options)
      const playback = game.start('scene', Math.min(seconds, 1.1))
      if (seconds > 1.1) game.watch(seconds - 1)
      playback.seek(0)
      game.tick()
      const restored = gameOf({ ...options, save: game.cradl.save() })
      expect([...game.heard, ...restored.watch()].sort()).toEqual(ALL.toSorted())
      expect(game.watch().toSorted()).toEqual(ALL.toSorted())
    })
  })

  describe('an arrival', () => {
    const travel = (game) => game.cradl.arrive('reef', { via: 'travel' })

    it.each([
      ['foreground', {}],
      ['background', BACKGROUND],
    ])('runs a %s cutscene on, which is heard in the old level', (_, own) => {
      const game = gameOf({ scenes: { lift: { ...lift, ...own } } })
      const levels = []
      game.cradl.on('cue', () => levels.push(game.cradl.player.level))
      game.start('lift', 0.3)
      travel(game)
      expect([game.heard, levels]).toEqual([['arrived', 'Lift.y 40'], ['dock']])
      expect([game.watch(), game.ends, game.cradl.seen('lift')]).toEqual([
        ['arrived', 'Lift.y 40'],
        ['lift aborted'],
        true,
      ])
    })

    it('gives the key of a choice that has been taken', () => {
      const game = asking()
      travel(game)
      expect(game.heard.toSorted()).toEqual(KEY_EFFECTS.toSorted())
    })

    it('stops short of a choice, where the next play goes on', () => {
      const game = gameOf({ ink: KEY, scenes: { scene: waitsOnTalk } })
      game.start('scene')
      travel(game)
      game.run(1)
      expect([game.heard, game.ends, game.cradl.seen('scene')]).toEqual([
        ['before', 'greeted'],
        ['scene aborted'],
        false,
      ])
      expect(game.start('scene', 0.2).time).toBe(1)
      expect(game.now.dialogue).toMatchObject({ text: 'Hello.', choices: ['Ask for the key', 'Leave'] })
      expect(game.watch().toSorted()).toEqual(['before', ...KEY_EFFECTS, 'after'].sort())
    })

    it('keeps nothing for the pawn, under any name', () => {
      const game = gameOf({ scenes: { walk: { tracks: [kept('Hero', 'x', 9), kept('Lift', 'y', 40)] } } })
      game.start('walk', 0, { bindings: { Hero: game.entity() } })
      travel(game)
      expect(game.watch()).toEqual(['Lift.y 40'])
    })

    it('has intros, loops and cutscenes in line fire nothing more', () => {
      const pack = { levels: { dock: { intro: { sequence: 'lift.json' } }, reef: {} } }
      const game = gameOf({ pack, scenes: { lift, fan: { ...lift, ...BACKGROUND, loop: true } } })
      game.cradl.arrive('dock', { via: 'travel' })
      game.runUntil(({ intro }) => intro === 'playing')
      game.start('fan')
      game.start('lift')
      travel(game)
      expect(game.watch()).toEqual([])
    })

    it('has the effects of scenes that the story has lined up, or that its cues and functions start', () => {
      const ink = `EXTERNAL call()\n== talk ==\nA. # play: a\nB. # cue: b\n~ call()\nC.\n-> END`
      const gift = (name) => ({ cues: [cue(1, `${name} given`)] })
      const game = gameOf({ ink, scenes: { talk, a: gift('a'), b: gift('b'), c: gift('c') } })
      game.cradl.on('cue', ({ name }) => name === 'b' && game.cradl.play('b'))
      game.cradl.story('main.ink').bind('call', () => void game.cradl.play('c'))
      game.start('talk')
      travel(game)
      expect(game.heard.toSorted()).toEqual(['a given', 'b', 'b given', 'c given'])
      expect(game.watch()).toHaveLength(4)
    })

    it('from the listener of a cue gives the rest once', () => {
      const game = gameOf({ scenes: { exit: { cues: [cue(0.5, 'go'), cue(0.5, 'wave'), cue(1, 'pay')] } } })
      game.cradl.on('cue', ({ name }) => name === 'go' && travel(game))
      game.start('exit')
      expect(game.watch()).toEqual(['go', 'wave', 'pay'])
    })
  })

  describe('a story that is stopped', () => {
    it('shows that line again at its next play, without its effects', () => {
      const game = asking()
      game.cradl.stop()
      expect(game.watch(2)).toEqual(['greeted', 'looked'])
      game.start('talk')
      expect(game.now.dialogue.text).toBe('Let me look.')
      expect(game.watch()).toEqual(KEY_EFFECTS)
    })

    it.each([0, 1])('keeps its place in a save made %s s later', (seconds) => {
      const game = asking()
      game.cradl.stop()
      if (seconds) game.run(seconds)
      const next = gameOf({ ink: KEY, scenes: { talk }, save: game.cradl.save() })
      expect(next.run(2).input).toBe('gameplay')
      next.start('talk')
      expect(next.watch()).toEqual(['map', 'key'])
    })

    it('works its choices out afresh', () => {
      const game = gameOf({ ink: KEY, scenes: { talk } })
      game.start('talk').stop()
      game.run(1)
      game.cradl.story('main.ink').set('fee', 1)
      game.start('talk', 0.1)
      expect([game.now.dialogue.choices, game.heard]).toEqual([['Ask for the key', 'Pay', 'Leave'], ['greeted']])
    })

    it.each([
      ['the same key', { key: 'a' }, { key: 'a' }, 'Let me look.'],
      ['another key', { key: 'a' }, { key: 'b' }, 'Hello.'],
      ['the same bindings', { who: 'ann' }, { who: 'ann' }, 'Let me look.'],
      ['other bindings', { who: 'ann' }, { who: 'bob' }, 'Hello.'],
      ['restart', {}, { restart: true }, 'Hello.'],
    ])('with %s shows the right line', (_, first, second, text) => {
      const game = gameOf({ ink: KEY, scenes: { talk } })
      const optionsOf = ({ who, ...rest }) => ({ ...rest, bindings: who && { Who: game.entity(who) } })
      game.start('talk', 0, optionsOf(first))
      game.cradl.choose(0)
      game.cradl.stop()
      game.run(1)
      game.start('talk', 0, optionsOf(second))
      expect(game.now.dialogue.text).toBe(text)
    })

    it('keeps the place of a sequence that waits on it, though the next play fails to load', () => {
      const loads = { 'scene.json': [{}, { result: 'fail' }, {}] }
      const game = gameOf({ ink: KEY, loads, scenes: { scene: waitsOnTalk } })
      game.start('scene', 1.2).stop()
      game.run(1)
      expect(game.start('scene', 1).outcome).toBe('failed')
      game.start('scene')
      expect(game.watch()).toEqual(['before', ...KEY_EFFECTS, 'after'])
    })

    it('is unlike any other sequence, which fires nothing more', () => {
      const game = gameOf({ scenes: { lift } })
      game.start('lift', 0.5).stop()
      expect([game.watch(), game.cradl.seen('lift'), game.start('lift').time]).toEqual([[], false, 0])
    })
  })

  describe('a slow file', () => {
    it.each([
      ['story', 'talk', 'main.ink'],
      ['sequence', 'lift', 'lift.json'],
    ])('is waited for while a %s keeps coming, and given up once it stalls', (kind, id, path) => {
      const outcomeWith = (comesFor) => {
        const loads = { [path]: { seconds: 24 } }
        const game = gameOf({ ink: '== talk ==\nA.\n-> END', loads, scenes: { talk, lift } })
        const start = game.loader[kind].bind(game.loader)
        const received = { get: () => Math.min(comesFor, Math.floor(game.cradl.time)) }
        game.loader[kind] = (...args) => Object.defineProperty(start(...args), 'received', received)
        game.start(id)
        game.watch(28)
        return game.ends
      }
      expect([outcomeWith(24), outcomeWith(12)]).toEqual([[`${id} completed`], [`${id} failed`]])
    })
  })

  describe('a restored scene that cannot go on', () => {
    const scenes = { lift: { ...lift, cues: [cue(0.2, 'called'), cue(1, 'arrived')] } }
    const REST = ['arrived', 'Lift.y 40']
    function saved() {
      const game = gameOf({ scenes })
      game.start('lift', 0.5)
      return game.cradl.save()
    }

    it.each([
      ['its file is 11 s late', { scenes, loads: { 'lift.json': { seconds: 11 } } }, 'did not load within 10 s'],
      ['its file fails', { scenes, loads: { 'lift.json': { result: 'fail' } } }, 'lift.json'],
      ['it is not defined', { scenes: {} }, '"lift" cannot go on'],
      [
        'it names a knot that is not there',
        { scenes: { lift: { waits: [{ time: 2, story: 'main.ink', knot: 'nowhere' }] } } },
        'no knot "nowhere"',
      ],
    ])('frees the player when %s, and stays owed in every save', (_, broken, problem) => {
      let save = saved()
      for (let launches = 0; launches < 2; launches++) {
        const game = gameOf({ ...broken, save })
        expect(game.run(12)).toMatchObject({ input: 'gameplay', loading: false })
        expect([game.heard, game.problems]).toEqual([[], [expect.stringContaining(problem)]])
        game.cradl.arrive('reef', { via: 'travel' })
        save = game.cradl.save()
      }
      const mended = gameOf({ scenes, save })
      expect(mended.watch()).toEqual(REST)
      expect(gameOf({ scenes, save: mended.cradl.save() }).watch()).toEqual([])
    })

    it('goes on at the next play of it', () => {
      const game = gameOf({ scenes, save: saved(), loads: { 'lift.json': [{ result: 'fail' }, {}] } })
      game.run(1)
      game.start('lift')
      expect(game.watch()).toEqual(REST)
      expect(gameOf({ scenes, save: game.cradl.save() }).watch()).toEqual([])
    })

    it('gives its effects to a player who travels while it loads', () => {
      const game = gameOf({ scenes, save: saved(), loads: { 'lift.json': { seconds: 2 } } })
      game.cradl.arrive('reef', { via: 'travel' })
      expect(game.watch()).toEqual(REST)
    })
  })

  describe('a restore on a running game', () => {
    const scenes = { lift: { ...lift, cues: [cue(0.5, 'first'), cue(1, 'reward')] } }

    it('that is made twice gives an unheard cue once', () => {
      const game = gameOf({ scenes })
      game.start('lift').skip()
      const save = game.cradl.save()
      game.cradl.restore(save)
      game.cradl.restore(save)
      expect(game.watch()).toEqual(['first', 'reward', 'Lift.y 40'])
    })

    it('from a listener in a skip gives nothing more, and its ending is aborted', async () => {
      const game = gameOf({ scenes })
      const save = game.cradl.save()
      game.cradl.on('cue', () => game.cradl.restore(save))
      const playback = game.start('lift')
      const { ended } = playback
      playback.skip()
      expect([game.watch(), game.ends, game.cradl.seen('lift')]).toEqual([['first'], ['lift aborted'], false])
      expect([await ended, playback.outcome]).toEqual([{ outcome: 'aborted' }, 'aborted'])
    })

    it('in an exit fade hands nothing over', () => {
      const game = gameOf({ scenes })
      const save = game.cradl.save()
      expect(game.start('lift', 2.1).phase).toBe('fadingOut')
      game.cradl.restore(save)
      expect([game.watch(), game.ends]).toEqual([['first', 'reward'], ['lift aborted']])
    })

    it('leaves no place in the abandoned story', () => {
      const game = gameOf({ ink: KEY, scenes: { talk } })
      const save = game.cradl.save()
      game.start('talk')
      game.cradl.choose(0)
      game.cradl.restore(save)
      game.run(1)
      game.heard.length = 0
      game.start('talk')
      expect(game.watch()).toEqual(KEY_EFFECTS)
    })
  })

  it('a save from the listener of one door tells whose the other cue is', () => {
    const scenes = { door: { ...BACKGROUND, cues: [cue(2, 'open')] } }
    const game = gameOf({ scenes })
    let save = null
    game.cradl.on('cue', () => (save ??= game.cradl.save()))
    for (const key of ['north', 'south']) game.cradl.play('door', { key })
    game.run(3)
    const next = gameOf({ scenes, save })
    const doors = []
    next.cradl.on('cue', (_, playback) => doors.push(playback.key))
    next.run(2)
    expect(doors).toEqual(['south'])
  })

  describe('a wait for a signal', () => {
    const waiting = (own = {}, wait = {}) =>
      gameOf({ scenes: { press: { ...own, cues: [cue(1.5, 'done')], waits: [{ time: 1, signal: 'x', ...wait }] } } })

    it.each([
      ['the signal', {}, (game) => game.cradl.signal('x')],
      ['the signal, in the background', BACKGROUND, (game) => game.cradl.signal('x')],
      ['a skip', {}, (game) => game.cradl.skip()],
    ])('lasts until %s', (_, own, end) => {
      const game = waiting(own)
      game.start('press', 30)
      expect([game.heard, game.problems]).toEqual([[], []])
      end(game)
      expect(game.watch(2)).toEqual(['done'])
    })

    it.each([
      ['its own timeout', {}, { timeout: 14 }, 14],
      ['the deadline, where it cannot be skipped', { skippable: false }, {}, 10],
    ])('gives up after %s', (_, own, wait, seconds) => {
      const game = waiting(own, wait)
      game.start('press', seconds + 1)
      expect([[...game.heard], game.watch(1)]).toEqual([[], ['done']])
    })

    it('counts one that was sent earlier in the scene, once, and none from before it', () => {
      const waits = [0.5, 1].map((time) => ({ time, signal: 'x' }))
      const scenes = { press: { waits } }
      const game = gameOf({ scenes })
      game.cradl.signal('x')
      game.start('press')
      game.cradl.signal('x')
      const next = gameOf({ scenes, save: game.cradl.save() })
      for (const each of [game, next]) each.run(5)
      expect([game.cradl.playback.time, next.cradl.playback.time]).toEqual([1, 1])
    })
  })

  describe('the cadence once', () => {
    const scenes = { talk, lift: { ...lift, cadence: 'once' } }
    const ink = 'VAR met = false\n== talk ==\n~ met = true\nA.\nB. # play: lift\nC. # play: lift\n-> END'

    it('ends a later play at once, in later launches too, until a reset', async () => {
      const game = gameOf({ ink, scenes })
      game.start('lift').stop()
      game.run(1)
      expect(game.cradl.seen('lift')).toBe(false)
      game.start('lift').skip()
      game.run(1)
      const next = gameOf({ ink, scenes, save: game.cradl.save() })
      next.run(1)
      const later = next.cradl.play('lift')
      expect([later.outcome, next.cradl.seen('lift'), next.tick().input]).toEqual(['seen', true, 'gameplay'])
      expect([await later.ended, next.heard, next.ends]).toEqual([{ outcome: 'seen' }, [], ['lift seen']])
      next.cradl.reset()
      expect(next.cradl.seen('lift')).toBe(false)
      next.start('lift')
      expect(next.watch()).toEqual(['arrived', 'Lift.y 40'])
    })

    it.each(['watched', 'skipped'])('plays once for two tags that are %s', (way) => {
      const game = gameOf({ ink, scenes })
      game.start('talk')
      if (way === 'skipped') game.cradl.skip()
      expect(game.watch()).toEqual(['arrived', 'Lift.y 40'])
    })
  })

  it('a reset forgets variables, used choices and places', () => {
    const game = asking()
    game.cradl.story('main.ink').set('fee', 3)
    game.cradl.stop()
    game.cradl.reset()
    game.run(1)
    game.start('talk', 0.1)
    expect(game.now.dialogue).toMatchObject({ text: 'Hello.', choices: ['Ask for the key', 'Leave'] })
  })

  it('gives nothing back between two cuts that are chained by await', async () => {
    const game = gameOf({ scenes: { a: { exit: 'cut' }, b: { exit: 'cut' } } })
    const chain = game.cradl.play('a').ended.then(() => game.cradl.play('b').ended)
    const held = []
    while (game.ends.length < 2) {
      const { input, hud } = game.tick()
      held.push(input !== 'gameplay' && !hud)
      await new Promise((resolve) => setImmediate(resolve))
    }
    expect([held.includes(false), await chain]).toEqual([false, { outcome: 'completed' }])
    expect(game.tick()).toMatchObject({ input: 'gameplay', hud: true })
  })

  it('settles the handle of a mistyped id that an ink function plays', async () => {
    const game = gameOf({ ink: 'EXTERNAL call()\n== talk ==\n~ call()\nA.\n-> END', scenes: { talk } })
    let [playback, ended] = []
    game.cradl.story('main.ink').bind('call', () => {
      playback = game.cradl.play('tlak')
      ended = playback.ended
    })
    game.start('talk', 0.2)
    expect(await ended).toEqual({ outcome: 'failed', cause: expect.stringContaining('tlak') })
    expect(playback).toMatchObject({ id: 'tlak', time: 0, pending: [], waiting: false, skippable: true })
  })
})
