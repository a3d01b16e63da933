import { conversations, createCradl } from 'cradl'
import { inkSource } from 'cradl/ink/source'
import { createScriptedLoader, record, runScenario } from 'cradl/testing'
import { describe, expect, it } from 'vitest'
import { causeOf, content, ends, gameWith, reload, STORY, said, steps, talking } from '../support/conversation.ts'
import { over } from '../support/flow.ts'

function press(game, control) {
  for (const value of [1, 0]) game.cradl.setControl(control, value)
  game.tick()
  return game.cradl.dialogue
}

describe('a line appearing', () => {
  const PACED = 'a<pause=0.3>👨‍👩‍👧<speed=2>cdef</speed><speed=0.5>g<pause=0.2>'

  it('keeps to its speeds and pauses, the one at its end too', () => {
    const game = talking(PACED, { settings: { textSpeed: 10 } })
    const seen = over(game, 11, () => `${game.cradl.dialogue.shown}${game.cradl.dialogue.complete ? '.' : ''}`)
    expect(seen).toEqual(['1', '1', '1', '1', '2', '4', '6', '6', '7', '7', '7.'])
  })

  it.each([30, 144])('is as far on at %i Hz, and after a reload in a pause', (hz) => {
    const game = talking(PACED, { hz, settings: { textSpeed: 10 } })
    game.run(1 / 6)
    reload(game)
    game.run(0.5)
    expect(game.cradl.dialogue.shown).toBe(5)
  })

  it('lets the game hear each letter, up to where the player completes it, and keeps them out of the trace', () => {
    const game = talking('Mara: <b>H</b>é👨‍👩‍👧 there', { settings: { textSpeed: 15 } })
    const heard = []
    game.cradl.on('letter', ({ letter, index, speaker }) => heard.push(`${speaker} ${index} ${letter}`))
    game.run(0.2)
    steps(game, 'advance')
    expect([heard, game.eventsOf('letter')]).toEqual([['Mara 0 H', 'Mara 1 é', 'Mara 2 👨‍👩‍👧'], []])
  })

  it('keeps its first pause, and every letter, after a direction that ends within a tick', () => {
    const game = talking('>>> wait 0.11\n<pause=0.3>abc', { settings: { textSpeed: 100 } })
    const heard = []
    game.cradl.on('letter', ({ letter }) => heard.push(letter))
    game.run(0.4)
    expect(game.cradl.dialogue).toMatchObject({ text: 'abc', shown: 0 })
    game.tick()
    expect(heard).toEqual(['a', 'b', 'c'])
  })

  it('stays in the background for as long as its pauses take', () => {
    const game = talking('a<pause=5>b', { cutscene: 'radio', settings: { textSpeed: 10 } })
    game.run(6.5)
    expect(game.cradl.dialogue).toMatchObject({ text: 'ab', complete: true })
    game.run(0.3)
    expect(ends(game)).toEqual(['radio completed'])
  })
})

describe('a bubble', () => {
  it.each([
    ['Mom: Hi', 'Mom'],
    ['Mom: Hi # BOX', null],
    ['Guard: Hi', 'Me'],
    ['Zed: Hi', null],
    ['Zed: Hi # bubble', 'Zed'],
    ['It is locked. # bubble: Door', 'Door'],
    ['It is locked. # bubble', null],
  ])('for %s points at %s', (source, binding) => {
    const game = gameWith(source)
    game.cradl.setContent({
      ...content,
      speakers: { Mom: { bubble: true }, Guard: { bubble: true, actor: 'Me' }, Zed: {} },
    })
    game.cradl.play('talk')
    game.tick()
    expect(game.cradl.dialogue.bubble).toBe(binding)
  })
})

it('asks the game for the actor that a bubble points at', () => {
  const mom = { x: 1, y: 2 }
  const loader = createScriptedLoader({ files: { [STORY]: 'Hi. # bubble: Mom' } })
  const findActor = (name) => (name === 'Mom' ? mom : null)
  const cradl = createCradl({ content, loader, findActor }).use(conversations(inkSource))
  const playback = cradl.play('talk')
  cradl.tick(0.1)
  expect(playback.actorOf(cradl.dialogue.bubble)).toBe(mom)
})

describe('a locked choice', () => {
  const SHOP =
    'VAR gold = 3\nWell?\n+ [A # locked] a\n+ [<b>B</b> # locked: {gold < 2}] b\n+ [C # Locked: {gold < 5}] c\n+ [D] d'

  it('shows, but can be neither selected nor taken', () => {
    const game = talking(SHOP)
    expect(game.cradl.dialogue).toMatchObject({
      choices: ['A', 'B', 'C', 'D'],
      choiceSpans: [[], [{ start: 0, end: 1, style: 'b' }], [], []],
      choiceLocked: [true, false, true, false],
      selected: 1,
    })
    game.cradl.selectChoice(2)
    expect(steps(game, 0, 2).dialogue.text).toBe('Well?')
    const moves = ['key:ArrowDown', 'key:ArrowDown', 'key:ArrowUp'].map((key) => press(game, key).selected)
    expect([moves, press(game, 'key:Enter').text]).toEqual([[3, 1, 3], 'd'])
  })

  it.each([0, 40])('never strands the player, when all are locked at a text speed of %i', (textSpeed) => {
    const game = talking('Well?\n+ [A # locked] a', { settings: { textSpeed } })
    game.run(2)
    expect([ends(game), game.now.input]).toEqual([['talk failed'], 'gameplay'])
    expect(causeOf(game)).toMatch(/^main\.ink:2.*every choice here is locked/)
  })
})

describe('a timed choice', () => {
  const DUEL = 'Draw!\n* [Run # timer: 1 # locked] Ran.\n* [Shoot # timer: 9] Shot.\n* [Freeze # timer: 2] Froze.'

  it('is taken when its time is up, which a pause stops and a save keeps', () => {
    const game = talking(DUEL)
    game.run(1)
    game.cradl.playback.pause()
    game.run(5)
    game.cradl.playback.resume()
    reload(game)
    expect(game.cradl.dialogue.timer).toEqual({ choice: 2, seconds: 2, left: expect.closeTo(1) })
    game.run(0.8)
    expect(said(game)).toEqual(['Draw!'])
    game.run(0.3)
    expect([said(game), game.cradl.dialogue.timer]).toEqual([['Draw!', 'Froze.'], null])
  })

  it('gives way to an answer in time', () => {
    const game = talking(DUEL)
    steps(game, 1)
    game.run(3)
    expect(said(game)).toEqual(['Draw!', 'Shot.'])
  })
})

it('replays a recording whose voiced line went on by itself to the same story', () => {
  const files = { [STORY]: 'Mara: Hi. # id: hi\nSure?\n* [Yes] Good.' }
  const loader = createScriptedLoader({ files, loads: { 'hi.wav': { duration: 0.2 } } })
  const cradl = createCradl({ content, loader, settings: { textSpeed: 0 } }).use(conversations(inkSource))
  const recording = record(cradl)
  cradl.setAutoAdvance(true)
  cradl.play('talk')
  for (let tick = 0; tick < 12; tick++) {
    if (tick === 9) cradl.choose(0)
    cradl.tick(0.1)
  }
  expect(cradl.dialogue.text).toBe('Good.')
  const saved = { ...files, 'run.json': recording.text(), 'content.json': JSON.stringify(content) }
  const trace = runScenario('run.json', (path) => saved[path], { stories: inkSource })
  expect(trace.at(-1).dialogue.text).toBe('Good.')
})
