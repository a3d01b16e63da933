import { describe, expect, it } from 'vitest'
import { placeSeenBy } from '../../src/apps/editor/script/aim.js'
import { Director } from '../../src/apps/editor/script/director.js'
import { Script } from '../../src/apps/editor/script/script.js'
import { directed } from '../support/directed.js'
import { stage } from './script-support.js'

const SCENE = `EXTERNAL pay()
VAR gold = 1
== a
>>> walk Mom to Gate &
>>> cue bell
>>> give potion
~ pay()
~ gold += 1
>>> camera Kitchen zoom=3 over=2
Mom: You have {gold}.
* [Yes. # timer: 1]
  >>> play gate Door=Gate
  >>> fade out
  >>> place Mom at Kitchen
  Dark.
  >>> travel road
  Away.
* [No.]
  >>> emote Mom dots
- >>> wait 5
-> END`
const PACK = { speakers: { Mom: {} }, cutscenes: { a: { story: 'main.ink', knot: 'a' } } }

function directing(source = SCENE, options = {}) {
  const game = directed(source, { pack: PACK, settings: { textSpeed: 20 }, ...options })
  const { cradl } = game
  const scriptAt = (path) => new Script(path, (file) => options.files[file])
  const director = new Director(cradl, { rehearse: cradl.rehearse, scriptAt })
  /** Shows the line that ends in these words, and gives the game after one tick. */
  function show(words, { playing = false, text = source, ...more } = {}) {
    const brief = { staged: stage(text.replace(words, `${words} //^`), more), playing, loader: game.loader }
    while (!director.show(brief)) game.tick()
    game.tick()
  }
  return { ...game, director, show }
}

describe('a staged line', () => {
  it('stands whole on its first tick, as the directions before it leave the scene, and stays so', () => {
    const game = directing()
    game.cradl.setAutoAdvance(true)
    game.show('You have {gold}.')
    for (const _ of ['at once', 'later']) {
      expect(game.cradl.dialogue).toMatchObject({ text: 'You have 2.', complete: true, choices: ['Yes.', 'No.'] })
      expect([game.shown('Mom', 'x'), game.shown('Mom', 'y')]).toEqual([300, 400])
      expect(game.cradl.screen.camera).toMatchObject({ x: 100, y: 50, zoom: 3 })
      game.run(10)
    }
  })

  it('leaves the game as it was, still or played to its end, and starts fresh each time', () => {
    const game = directing()
    const story = game.cradl.story('main.ink')
    story.bind('pay', () => game.log.push('paid'))
    story.observe('gold', () => game.log.push('gold'))
    game.run(0.2)
    const [saved, actors] = [game.cradl.save(), structuredClone(game.actors)]
    for (let take = 0; take < 3; take++) {
      game.show('== a', { playing: true })
      const said = new Set()
      for (let tick = 0; tick < 300; tick++) {
        const { dialogue } = game.cradl
        if (dialogue) said.add(dialogue.text)
        if (dialogue) dialogue.choices.length > 0 ? game.cradl.choose(0) : game.cradl.advance()
        game.tick()
        expect(game.cradl.events).toEqual([])
      }
      expect([...said]).toEqual(['You have 2.', 'Dark.', 'Away.'])
      expect(game.cradl.save()).toEqual(saved)
    }
    game.director.stop()
    game.tick()
    expect([game.log, game.problems, game.actors, game.cradl.backlog]).toEqual([[], [], actors, []])
    expect([game.cradl.overrides, game.cradl.screen.camera, game.cradl.playbacks]).toEqual([[], null, []])
  })

  it("starts from a copy of the game's state, and from a new game for a choice that is used up", () => {
    const game = directing()
    game.cradl.story('main.ink').bind('pay', () => 0)
    game.cradl.play('a')
    game.finish()
    const { state } = game.cradl.save().entities.find(({ StoryState }) => StoryState).StoryState
    game.show('You have {gold}.', { game: { state, values: {} } })
    expect(game.cradl.dialogue).toMatchObject({ text: 'You have 3.', choices: ['No.'] })
    game.show('Dark.', { game: { state, values: {} } })
    expect(game.cradl.dialogue.text).toBe('Dark.')
  })

  it('shows what a part has kept, keeps a fade but for a direction behind it, and clears the stage at a travel', () => {
    const game = directing(SCENE, { loads: { 'gate.json': [{ ticks: 3 }] } })
    const picture = () => [game.shown('Gate', 'y'), game.shown('Mom', 'y'), game.cradl.screen.fade]
    game.show('Dark.')
    expect([game.cradl.dialogue.text, ...picture()]).toEqual(['Dark.', 300, 50, 1])
    game.show('place Mom at Kitchen')
    expect([game.cradl.dialogue, ...picture()]).toEqual([null, 300, 50, 0])
    game.show('Away.')
    expect(picture()).toEqual([undefined, undefined, 1])
  })

  it('does not stop to ask in a part that is behind it', () => {
    const files = { 'other.ink': 'Well?\n* [Go.]\n>>> walk Mom to Kitchen\n-> END' }
    const game = directing('== a\n>>> play other\nBack.\n-> END', {
      files,
      pack: { cutscenes: { other: { story: 'other.ink' } } },
    })
    game.show('Back.')
    expect([game.cradl.dialogue.text, game.shown('Mom', 'y')]).toEqual(['Back.', 50])
  })

  it('selects the choice under the caret, and repeats an emote under it', () => {
    const game = directing()
    game.show('[No.]')
    expect(game.cradl.dialogue.selected).toBe(1)
    game.show('emote Mom dots')
    game.run(4.2)
    expect(game.shown('Mom', 'emote')).toBe('dots')
  })

  it('plays the direction under the caret, which a still shows done', () => {
    const game = directing()
    game.show('over=2')
    expect(game.cradl.screen.camera.x).toBe(100)
    game.show('over=2', { playing: true })
    game.run(1)
    expect(game.cradl.screen.camera.x).toBeCloseTo(50)
  })

  it('is not started again for an edit that it has no part in', () => {
    const game = directing()
    game.show('Dark.')
    const { playback } = game.director
    game.show('Dark.', { text: SCENE.replace('Away.', 'Gone.') })
    expect(game.director.playback).toBe(playback)
    game.show('Dim.', { text: SCENE.replace('Dark.', 'Dim.') })
    expect(game.cradl.dialogue.text).toBe('Dim.')
  })
})

it('names the place for which a 3D camera direction gives the view that was framed', () => {
  const own = { x: 1, y: 4, z: 8, zoom: 1, roll: 0, quaternion: { x: -0.15, y: 0, z: 0, w: Math.sqrt(1 - 0.15 ** 2) } }
  const [pawn, view] = [
    { x: 1, y: 0, z: 0.5 },
    { ...own, x: -3, z: 2 },
  ]
  const { x, y, z } = placeSeenBy(view, own, pawn)
  const game = directed(`>>> camera ${x},${y},${z}\nHere.`, { actors: { Player: pawn }, cameraOf: () => own })
  game.cradl.play('scene')
  game.tick()
  expect(game.cradl.screen.camera).toMatchObject({ x: expect.closeTo(-3), y: expect.closeTo(4), z: expect.closeTo(2) })
})
