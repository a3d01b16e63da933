import { describe, expect, it } from 'vitest'
import { cue, INSTALLS, kept, launch } from '../support/outcome.js'

const give = (time, payload, extra) => cue(time, 'give', { payload, ...extra })
const [SWORD, SHIELD] = [give(0.5, 'sword'), give(1.5, 'shield')]
const DROP = { onSkip: 'drop' }
const ink = '== a ==\nA1. # cue: a1\nA2. # cue: a2\n-> END\n== b ==\nB. # cue: b\n-> END'
const story = (time, knot) => ({ time, story: 'main.ink', knot })
const signal = (time, name) => ({ time, signal: name })

describe.each(INSTALLS)('a save outlasts a patch, under %s', (install) => {
  function savedAt(seconds, scene, meanwhile = () => {}) {
    const game = launch(install, { ink, scenes: { scene } })
    game.cradl.play('scene')
    meanwhile(game)
    game.run(seconds + 0.1)
    return game.cradl.save()
  }
  const restored = (save, scene, pack) => launch(install, { ink, scenes: { scene }, save, pack })

  it.each([
    ['a namesake added before it', [give(0.2, 'potion'), SWORD, SHIELD], ['give potion', 'give shield']],
    ['the fired cue removed', [SHIELD], ['give shield']],
    ['the fired cue removed, and the other changed', [give(1.5, 'helm')], ['give helm']],
    ['the fired cue changed', [give(0.5, 'axe'), SHIELD], ['give shield']],
    ['a cosmetic cue added before it', [cue(0.1, 'sparks', DROP), SWORD, SHIELD], ['give shield']],
    ['a cue added ahead', [SWORD, cue(1.2, 'sparks', DROP), SHIELD], ['sparks', 'give shield']],
    ['the two swapped', [give(0.5, 'shield'), give(1.5, 'sword')], ['give shield']],
    ['a cue moved behind, as drop', [SWORD, give(0.7, 'shield', DROP)], []],
    ['a twin added', [give(0.2, 'sword'), SWORD, SHIELD], ['give sword', 'give shield']],
  ])('with %s', (_, cues, rest) => {
    const game = restored(savedAt(1, { cues: [SWORD, SHIELD] }), { cues })
    expect([game.watch(), game.ends, game.problems]).toEqual([rest, ['scene completed'], []])
  })

  it('from every tick, with a cosmetic cue added, other keys, and a shorter sequence', () => {
    const before = { cues: [SWORD, SHIELD], tracks: [kept('Lift', 'y', 1)] }
    const after = { duration: 1.5, cues: [cue(0, 'sparks', DROP), SWORD, SHIELD], tracks: [kept('Lift', 'y', 2)] }
    const game = launch(install, { scenes: { scene: before } })
    for (const playback = game.start('scene', 0.1); !playback.outcome; game.tick()) {
      const next = restored(game.cradl.save(), after)
      expect([...game.heard, ...next.watch(3)]).toEqual(['give sword', 'give shield', 'Lift.y 2'])
    }
    expect(game.ends).toEqual(['scene completed'])
  })

  it('with a fired cue taken out by one patch and put back by the next', () => {
    const between = restored(savedAt(1, { cues: [SWORD, SHIELD] }), { cues: [SHIELD] })
    between.runUntil(() => between.cradl.playback.time > 1)
    expect(restored(between.cradl.save(), { cues: [SWORD, SHIELD] }).watch()).toEqual(['give shield'])
  })

  it("with a cue that the pack's renamed places", () => {
    const save = savedAt(1, { cues: [cue(0.5, 'pay')] })
    expect(restored(save, { cues: [cue(0.5, 'reward')] }, { renamed: { pay: 'reward' } }).watch()).toEqual([])
  })

  it.each([
    ['removed', [], []],
    ['renamed', [signal(1, 'y')], ['y']],
    ['moved on', [signal(1.4, 'x')], ['x']],
    ['moved back', [signal(0.4, 'x')], ['x']],
    ['put after a new one', [signal(0.4, 'y'), signal(1, 'x')], ['x']],
    ['replaced by a story', [story(1, 'b')], []],
  ])('with the signal that it waits for %s', (_, waits, signals) => {
    const game = restored(savedAt(1.5, { waits: [signal(1, 'x')] }), { waits })
    for (const name of signals) {
      game.watch(3)
      expect(game.ends).toEqual([])
      game.cradl.signal(name)
    }
    expect([game.watch(), game.ends]).toEqual([waits[0]?.story ? ['b'] : [], ['scene completed']])
  })

  it.each([
    ['moved ahead', [signal(1.5, 'x')], []],
    ['put after a new story', [story(0.2, 'b'), signal(0.5, 'x')], ['b']],
  ])('with a signal that has come %s', (_, waits, rest) => {
    const save = savedAt(1, { waits: [signal(0.5, 'x')] }, (game) => game.cradl.signal('x'))
    const game = restored(save, { waits })
    expect([game.watch(), game.ends]).toEqual([rest, ['scene completed']])
  })

  it.each([
    ['moved on', [story(1.6, 'a')], ['a2']],
    ['moved back', [story(0.2, 'a')], ['a2']],
    ['put after a new one', [story(0.2, 'b'), story(1, 'a')], ['a2', 'b']],
  ])('with the story that it waits on %s', (_, waits, rest) => {
    const game = restored(savedAt(1.5, { waits: [story(1, 'a')] }), { waits })
    expect([game.watch(), game.ends, game.problems]).toEqual([rest, ['scene completed'], []])
  })

  it('with two waits reordered and a third added, where it stood at the second', () => {
    const before = { waits: [signal(0.5, 'x'), story(1, 'a')] }
    const save = savedAt(1.5, before, (game) => game.cradl.signal('x'))
    const game = restored(save, { waits: [story(1, 'a'), signal(1.2, 'x'), story(1.4, 'b')] })
    expect([game.watch(), game.ends, game.problems]).toEqual([['a2', 'b'], ['scene completed'], []])
  })

  it('with that story removed, which a problem names and later saves keep', () => {
    const game = restored(savedAt(1.5, { waits: [story(1, 'a')] }), { cues: [SHIELD] })
    game.runUntil(() => game.cradl.playback.time > 1)
    const save = game.cradl.save()
    expect([game.watch(), game.problems]).toEqual([['give shield'], [expect.stringContaining('waits for "a"')]])
    expect(restored(save, { waits: [story(1, 'a')] }).watch()).toEqual(['a2'])
  })

  describe('with cutscenes', () => {
    const [gift, once] = [{ cues: [SWORD, SHIELD] }, { cadence: 'once', cues: [cue(1, 'met')] }]
    function saved() {
      const game = launch(install, { scenes: { gift, meeting: once, other: {} } })
      game.start('meeting', 3)
      game.start('gift', 1)
      return game.cradl.save()
    }

    it.each([
      ['renamed', { present: { ...gift, file: 'gift.json' }, first: { ...once, file: 'meeting.json' }, other: {} }],
      [
        'renamed and reordered',
        { other: {}, first: { ...once, file: 'meeting.json' }, present: { ...gift, file: 'gift.json' } },
      ],
      ['renamed, one with its file', { present: gift, first: { ...once, file: 'meeting.json' }, other: {} }],
      [
        'placed by renamed',
        { other: {}, first: once, present: gift, more: {} },
        { renamed: { gift: 'present', meeting: 'first' } },
      ],
    ])('%s', (_, scenes, pack) => {
      const game = launch(install, { scenes, pack, save: saved() })
      expect([game.watch(), game.ends, game.problems]).toEqual([['give shield'], ['present completed'], []])
      expect(game.cradl.play('first').outcome).toBe('seen')
    })

    it('that cannot be matched, which problems name and renamed places in a later patch', () => {
      const scenes = { other: {}, first: once, more: {}, present: gift }
      const game = launch(install, { scenes, save: saved() })
      expect([game.watch(), game.problems]).toEqual([
        [],
        [expect.stringContaining('"meeting"'), expect.stringContaining('"gift"')],
      ])
      const pack = { renamed: { gift: 'present', meeting: 'first' } }
      const next = launch(install, { scenes, pack, save: game.cradl.save() })
      expect([next.watch(), next.cradl.seen('first'), next.problems]).toEqual([['give shield'], true, []])
    })
  })
})
