import { DEFAULT_INPUT_MAP } from 'cradl'
import { describe, expect, it } from 'vitest'
import { gameWith, said } from '../support/conversation.js'
import { FREE, problems } from '../support/flow.js'
import { BACKGROUND, drivenValue, playingWith, says, still } from '../support/scenes.js'

const [COMPOSED, SPLIT] = ['Caf\u00e9', 'Cafe\u0301']

describe.each([
  ['composed, then split', COMPOSED, SPLIT],
  ['split, then composed', SPLIT, COMPOSED],
  ['split both times', SPLIT, SPLIT],
])('a name whose accent is %s', (_, first, second) => {
  it.each([
    ['beginCinematic', 'endCinematic'],
    ['pause', 'resume'],
  ])('is one reason for %s and %s', (take, release) => {
    const game = playingWith({ scene: [{}] })
    game.cradl.play('scene')
    game.cradl[take](first)
    game.cradl[release](second)
    expect(game.run(4)).toMatchObject(FREE)
  })

  it('is one reason for hold and releaseHold', () => {
    const game = playingWith({})
    game.cradl.hold({ input: true, reason: first })
    game.do({ do: 'releaseHold', hold: second })
    expect(game.tick()).toMatchObject(FREE)
  })

  it("is one category, and one source's id", () => {
    const category = `Ambience.${second}`
    const game = playingWith({ hush: [{}, { holds: [category] }] })
    const isHeard = () => game.run(1.5).audible.includes(COMPOSED)
    game.cradl.addAmbience({ id: first, category: `Ambience.${first}`, sound: 'cups.wav' })
    game.cradl.suppressAmbience(category, first)
    expect(isHeard()).toBe(false)
    game.cradl.releaseAmbience(second)
    expect(isHeard()).toBe(true)
    game.cradl.play('hush')
    expect([isHeard(), isHeard()]).toEqual([false, true])
    game.cradl.removeAmbience(second)
    expect(isHeard()).toBe(false)
  })

  it('is one input context', () => {
    const game = playingWith({})
    game.cradl.setInputMap({ ...DEFAULT_INPUT_MAP, [first]: { order: { controls: ['key:KeyO'] } } })
    game.cradl.beginCinematic(second)
    game.tick()
    game.cradl.setControl('key:KeyO', 1)
    game.tick()
    expect(game.cradl.input.wasPressed('order')).toBe(true)
  })

  it('is one property', () => {
    const game = playingWith({ scene: [{ tracks: [still('Door', first, 4)] }] })
    const copied = []
    game.cradl.play('scene')
    game.tick()
    game.cradl.copyOverrides(second, copied)
    expect([drivenValue(game, 'door', second), copied[game.entity('door')]]).toEqual([4, 4])
  })

  it("eases to the host's value in an exit blend", () => {
    const scene = [{ tracks: [still('Door', first, 4)] }, { exit: { blend: 0.4 } }]
    const game = playingWith({ scene }, { poseOf: () => ({ x: 0, y: 0, [second]: 10 }) })
    game.cradl.play('scene')
    game.runUntil((line) => line.cutscene?.phase === 'blendingOut')
    game.run(0.2)
    expect(drivenValue(game, 'door', second)).toBe(7)
  })

  it("is one of a story's variables, functions or list items", () => {
    const [variable, call, item] = ['v', 'f', 'i'].map((letter) => letter + first)
    const game = gameWith(
      `EXTERNAL ${call}()\nVAR ${variable} = 1\nLIST bag = ${item}\n{${variable}} {${call}()} {bag ? ${item}}`,
    )
    const story = game.cradl.story('main.ink')
    const seen = []
    story.observe(`v${second}`, (value) => seen.push(value))
    story.bind(`f${second}`, () => 3)
    story.set(`v${second}`, 2)
    story.set('bag', [`i${second}`])
    game.cradl.play('talk')
    game.tick()
    expect([said(game), seen, story.get(`v${second}`)]).toEqual([['2 3 true'], [2], 2])
  })

  it('is one key of a play', () => {
    const { cradl } = playingWith({ scene: [{}, BACKGROUND] })
    expect(cradl.play('scene', { key: first })).toBe(cradl.play('scene', { key: second }))
  })

  it('is one id of a line, in a pack that was made in code', () => {
    const languages = { fr: { subtitles: { [first]: { text: 'Bonjour' } } } }
    const game = playingWith({ scene: [says('Hello', { id: second })] }, { pack: { languages } })
    game.cradl.setLanguage('fr')
    game.cradl.play('scene')
    game.tick()
    expect(game.cradl.screen.subtitle.text).toBe('Bonjour')
  })
})

describe.each([
  ['Lamp ', 'Lamp\\u0020'],
  ['La\u200bmp', 'La\\u200bmp'],
  ['L\u0430mp', 'L\\u0430mp'],
])('%j, which only looks like a name,', (twin, spelt) => {
  it('is spelt out where a binding is missing, on either side', () => {
    const reported = (inFile, bound) => {
      const game = playingWith({ scene: [{ tracks: [still(inFile, 'x', 1)] }] })
      game.do({ do: 'bind', entity: 'other', name: 'Other\u200b' }, { do: 'bind', entity: 'lamp', name: bound })
      game.cradl.play('scene')
      game.tick()
      return problems(game)
    }
    expect([...reported('Lamp', twin), ...reported(twin, 'Lamp')]).toEqual([
      `scene.json: no entity is bound as "Lamp", so its tracks do nothing. One is bound as "${spelt}"`,
      `scene.json: no entity is bound as "${spelt}", so its tracks do nothing`,
    ])
  })

  it('is spelt out among the ids that were expected', () => {
    expect(() => playingWith({ [twin]: [{}] }).cradl.play('Lamp')).toThrow(`"Lamp" is unknown: expected ${spelt}`)
  })
})

it('spells out what is hidden in an id that it refuses', () => {
  expect(() => playingWith({ Lamp: [{}] }).cradl.play('Lamp\u200b')).toThrow('cutscene "Lamp\\u200b" is unknown')
})
