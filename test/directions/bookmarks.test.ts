import { describe, expect, it } from 'vitest'
import { directed } from '../support/directed.js'

/** Plays a conversation to its second line, and stops it there. */
function stopped(optionsFor) {
  const game = directed('One.\nTwo.\nThree.')
  const play = (options) => {
    const playback = game.cradl.play('scene', options)
    game.run(1)
    return playback
  }
  const playback = play(optionsFor(game.actors))
  game.cradl.advance()
  game.tick()
  playback.stop()
  game.run(1)
  return Object.assign(game, { play, lineWith: (options) => play(options) && game.cradl.dialogue.text })
}

const as = (Guest, more) => ({ bindings: { Guest, ...more } })

describe('a stopped scene', () => {
  it.each([
    ['the same actor', ({ Mom }) => as(Mom), 'Two.'],
    ['another actor', ({ Gate }) => as(Gate), 'One.'],
    ['one more actor', ({ Mom, Gate }) => as(Mom, { Witness: Gate }), 'One.'],
    ['the actor in another part', ({ Mom }) => ({ bindings: { Witness: Mom } }), 'One.'],
    ['nobody', () => ({}), 'One.'],
  ])('played again with %s', (_, optionsFor, line) => {
    const game = stopped(({ Mom }) => as(Mom))
    expect(game.lineWith(optionsFor(game.actors))).toBe(line)
  })

  it('starts again if one of its two actors is left out', () => {
    const game = stopped(({ Mom, Gate }) => as(Mom, { Witness: Gate }))
    expect(game.lineWith(as(game.actors.Mom))).toBe('One.')
  })

  it.each([
    ['left', 'Two.'],
    ['right', 'One.'],
  ])('is known by its key, whoever plays: %s', (key, line) => {
    const game = stopped(({ Mom }) => ({ key: 'left', ...as(Mom) }))
    expect(game.lineWith({ key, ...as(game.actors.Gate) })).toBe(line)
  })

  it.each([
    ['Mom', 'Two.'],
    ['Gate', 'One.'],
  ])('knows its actor by name after a reload: %s', (name, line) => {
    const game = stopped(({ Mom }) => as(Mom))
    game.reload()
    expect(game.lineWith(as(game.actors[name]))).toBe(line)
  })

  it.each([
    [7, 'Two.'],
    [8, 'One.'],
  ])('knows an actor that is an id after a reload: %s', (id, line) => {
    const game = stopped(() => as(7))
    game.reload()
    expect(game.lineWith(as(id))).toBe(line)
  })

  it('tells two nameless objects apart, and takes either for its actor after a reload', () => {
    const [one, other] = [
      { x: 0, y: 0 },
      { x: 0, y: 0 },
    ]
    expect([one, other].map((actor) => stopped(() => as(one)).lineWith(as(actor)))).toEqual(['Two.', 'One.'])
    const game = stopped(() => as(one))
    game.reload()
    expect(game.lineWith(as(other))).toBe('Two.')
  })

  it('starts again, and says so, if a patch has made it another kind of scene', () => {
    const saved = stopped(() => ({})).cradl.save()
    const game = directed('', { pack: { cutscenes: { scene: { sequence: 'gate.json' } } } })
    game.cradl.restore(saved)
    game.cradl.play('scene', { bindings: {} })
    game.finish()
    expect(game.problems[0]).toBe('"scene" is now another kind of scene, so it starts again')
    expect(game.log).toContain('cue creak')
  })
})
