import { describe, expect, it } from 'vitest'
import { causeOf, ends, gameWith, steps, talking } from '../support/conversation.js'
import { problems } from '../support/flow.js'

/** An engine with none of the port's optional parts, whose one story does as told. */
function engineOf(story) {
  const idle = { open() {}, close() {}, next: () => null, choices: () => [], choicesAhead: () => false, save: () => '' }
  const script = { hasKnot: () => true, createStory: () => ({ ...idle, ...story }) }
  return { includesOf: () => [], compile: () => script }
}
const line = (text) => ({ text, tags: [] })

describe("a host's own engine that gives no positions", () => {
  it('is stopped after 10,000 blank lines, with the file named', () => {
    let lines = 0
    const game = talking('', { stories: engineOf({ next: () => ++lines && line('') }) })
    game.run(1)
    expect([lines, causeOf(game)]).toEqual([10_000, 'main.ink: the story runs on without end, for over 10000 lines'])
  })

  it('has a choice in the background reported, with the file named', () => {
    const game = talking('', { cutscene: 'radio', stories: engineOf({ choices: () => [line('Go')] }) })
    expect(problems(game)).toEqual([expect.stringMatching(/^main.ink: a conversation in the background cannot ask/)])
  })

  it('is asked for no choices while a line that came before them is unread', () => {
    const lines = [line('One.'), line('Two.')]
    const story = { next: () => lines.shift() ?? null, choicesAhead: () => true, choices: () => [line('Go')] }
    const game = talking('', { stories: engineOf(story) })
    expect([game.now.dialogue.choices, steps(game, 'advance').dialogue.choices]).toEqual([[], ['Go']])
  })

  it('is not read once it has failed to open', () => {
    let reads = 0
    const open = () => {
      throw new Error('jammed')
    }
    const game = talking('', { stories: engineOf({ open, next: () => void reads++ }) })
    game.run(1)
    expect([reads, ends(game), causeOf(game)]).toEqual([0, ['talk failed'], 'jammed'])
  })

  it('is never asked to go on past its choices', () => {
    let reads = 0
    const game = talking('', { stories: engineOf({ next: () => void reads++, choices: () => [line('Go')] }) })
    expect(game.cradl.dialogue).toMatchObject({ complete: true, choices: ['Go'] })
    game.cradl.setAutoAdvance(true)
    steps(game, 'advance')
    game.run(3)
    expect([reads, game.cradl.backlog]).toEqual([1, []])
  })
})

describe('what an engine is asked', () => {
  function watched() {
    const calls = []
    const note = (name, result) => (value) => calls.push(value === undefined ? name : `${name} ${value}`) && result
    const story = { open: note('open'), save: note('save', 'saved'), load: note('load', []), next: () => line('One.') }
    const engine = engineOf(story)
    const { createStory } = engine.compile()
    engine.compile().createStory = () => calls.push('create') && createStory()
    return { calls, game: gameWith('', { stories: engine }) }
  }

  it('is to save only what has run since the last save, and to load only what differs', () => {
    const { calls, game } = watched()
    game.cradl.story('main.ink')
    game.tick()
    const data = game.cradl.save()
    game.tick()
    game.cradl.save()
    game.cradl.restore(data)
    game.run(1)
    expect(calls).toEqual(['create', 'save'])
  })

  it('is for a thread of its own', () => {
    const { calls, game } = watched()
    for (const id of ['radio', 'radioB']) game.cradl.play(id)
    game.tick()
    expect(calls).toEqual(['create', 'open t0', 'open t1'])
  })
})

describe('a conversation', () => {
  it('has no sequence, and takes no selection once it is over', () => {
    const game = talking('One.')
    expect(game.cradl.playback.sequence).toBeNull()
    steps(game, 'advance')
    expect(() => game.cradl.selectChoice(0)).not.toThrow()
  })

  it('that fails to open under a skip is not read', () => {
    let reads = 0
    const stories = engineOf({ open: () => JSON.parse(''), next: () => void reads++ })
    const files = { 'scene.json': { version: 1, duration: 2, waits: [{ time: 1, story: 'main.ink' }] } }
    const game = talking('', { cutscene: 'scene', stories, files })
    steps(game, 'skip')
    expect([reads, ends(game)]).toEqual([0, ['scene failed']])
  })
})
