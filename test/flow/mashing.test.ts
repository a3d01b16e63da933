import { DEFAULT_INPUT_MAP } from 'cradl'
import { describe, expect, it } from 'vitest'
import { ends, gameWith, said } from '../support/conversation.ts'
import { over } from '../support/flow.ts'

const STORY = `-> a
== a ==
One.
Two.
-> END
== b ==
Ready?
* [Yes]
- * [Sure]
- Good.
Bye.
-> END`

/** The control that acts in play, and the one that goes on in a scene. */
const DEVICES = [
  ['key:Space', 'key:Space'],
  ['pad:0', 'pad:0'],
  ['pointer:0', 'pointer:0'],
  ['touch:fire', 'touch:skip'],
]

function mashing(rate, settings = {}) {
  const game = gameWith(STORY, {
    hz: 60,
    settings,
    files: { 'scene.json': { version: 1, duration: 60 } },
    cutscenes: { scene: { sequence: 'scene.json', exit: 'cut' }, fixed: { sequence: 'scene.json', skippable: false } },
  })
  const { cradl } = game
  const act = { controls: DEVICES.map(([control]) => control) }
  cradl.setInputMap({ ...DEFAULT_INPUT_MAP, gameplay: { act }, Menu: { act } })
  function mash(control, presses) {
    for (let count = 0; count < presses * 2; count++) {
      cradl.setControl(control, 1 - (count % 2))
      game.run(0.5 / rate)
    }
  }
  const acts = (context) => game.eventsOf('action').filter((event) => event.context === context).length
  return { game, cradl, mash, acts, pause: () => game.run(1) }
}

describe.each([2, 3, 5, 10, 15])('mashing at %i Hz', (rate) => {
  describe.each(DEVICES)('%s', (fire, next) => {
    it('from play neither skips a scene nor dismisses a line, and plays on afterwards', () => {
      const { game, cradl, mash, acts } = mashing(rate)
      for (const id of ['scene', 'a']) {
        mash(fire, 2)
        const playback = cradl.play(id)
        mash(next, 20)
        expect(playback.phase).toBe('playing')
        playback.stop()
        mash(next, 10)
      }
      const before = acts('gameplay')
      mash(fire, 2)
      expect([said(game), acts('gameplay') - before]).toEqual([['One.'], 2])
    })

    it.each([
      ['the scene that follows', (cradl) => cradl.play('scene')],
      ['the next conversation', (cradl) => cradl.play('b')],
      ['a menu', (cradl) => cradl.hold({ input: true, reason: 'Menu' })],
      ['play', () => {}],
    ])('goes through the lines, and does nothing in %s', (_, follow) => {
      const { game, cradl, mash, acts } = mashing(rate, { textSpeed: 40 })
      cradl.on('cutsceneEnded', ({ id }) => id === 'a' && follow(cradl))
      cradl.play('a')
      game.tick()
      mash(next, 20)
      mash(fire, 5)
      expect([ends(game), acts('gameplay') + acts('Menu')]).toEqual([['a completed'], 0])
      expect(said(game)).not.toContain('Good.')
    })

    it('skips one scene and not the next, until it has paused', () => {
      const { game, cradl, mash, pause } = mashing(rate)
      cradl.play('scene', { key: 'first' })
      cradl.play('scene', { key: 'second' })
      game.tick()
      mash(next, 20)
      expect(ends(game)).toEqual(['scene skipped'])
      pause()
      mash(next, 1)
      expect(ends(game)).toEqual(['scene skipped', 'scene skipped'])
    })

    it('in a menu does nothing in what the menu gives way to', () => {
      const { game, cradl, mash, acts } = mashing(rate)
      const menu = cradl.hold({ input: true, reason: 'Menu' })
      game.tick()
      mash(fire, 2)
      menu.release()
      mash(fire, 5)
      cradl.play('scene')
      mash(next, 5)
      expect([acts('Menu'), acts('gameplay'), ends(game)]).toEqual([2, 0, []])
    })

    it('in wait for a scene that cannot be skipped plays as soon as it can', () => {
      const { game, cradl, mash, acts } = mashing(rate)
      const playback = cradl.play('fixed')
      game.tick()
      mash(next, 3)
      playback.stop()
      mash(fire, 20)
      expect(acts('gameplay')).toBeGreaterThan(5)
    })
  })
})

it.each(DEVICES)('takes a new grip on %s, held since play, for no skip', (fire, next) => {
  const { game, cradl, mash, pause } = mashing(5)
  cradl.setControl(fire, 1)
  game.run(3)
  cradl.play('scene')
  game.run(0.5)
  cradl.setControl(fire, 0)
  game.run(0.25)
  mash(next, 1)
  expect(ends(game)).toEqual([])
  pause()
  mash(next, 1)
  expect(ends(game)).toEqual(['scene skipped'])
})

it('waits out the directions between lines, and goes on with the next line', () => {
  const game = gameWith('One.\n>>> wait 2\nTwo.\n>>> cue end')
  game.cradl.play('talk')
  game.tick()
  const texts = over(game, 25, () => {
    for (const value of [1, 0]) game.cradl.setControl('key:Space', value)
    return game.cradl.dialogue?.text
  })
  expect([texts.indexOf('Two.') >= 19, ends(game)]).toEqual([true, ['talk completed']])
})

it('keeps the scene after a last line from a slow, steady clicking, which still answers choices', () => {
  const { game, cradl, mash } = mashing(1.25)
  cradl.on('cutsceneEnded', () => cradl.play('scene'))
  cradl.play('b')
  game.tick()
  mash('key:Space', 12)
  expect([ends(game), cradl.playback.id]).toEqual([['b completed'], 'scene'])
})

describe.each(['key:Enter', 'pad:0'])('mashing %s into choices', (control) => {
  it.each([3, 5, 15])('at %i Hz answers one for each pause, and leaves the line after them', (rate) => {
    const { game, cradl, mash, pause } = mashing(rate, { textSpeed: 1 })
    cradl.play('b')
    game.tick()
    const stops = [0, 1, 2].map(() => {
      mash(control, 10)
      pause()
      return cradl.dialogue.choices[0] ?? cradl.dialogue.text
    })
    expect(stops).toEqual(['Yes', 'Sure', 'Good.'])
  })

  it('needs no pause from a player who moves the selection', () => {
    const { game, cradl, mash } = mashing(10, { textSpeed: 1 })
    cradl.play('b')
    game.tick()
    for (const pressed of [control, 'key:ArrowDown', control]) mash(pressed, 1)
    expect(cradl.dialogue.choices).toEqual(['Sure'])
  })

  it('does not choose with a press that came just too late to complete the line', () => {
    const { game, cradl, mash, pause } = mashing(10, { textSpeed: 10 })
    cradl.play('b')
    game.runUntil((line) => line.dialogue?.choices.length)
    game.run(0.1)
    mash(control, 1)
    expect(cradl.dialogue.choices).toEqual(['Yes'])
    pause()
    mash(control, 1)
    expect(cradl.dialogue.choices).toEqual(['Sure'])
  })
})
