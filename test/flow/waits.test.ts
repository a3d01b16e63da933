import { describe, expect, it } from 'vitest'
import { talking } from '../support/conversation.js'
import { cues, over, problems, track } from '../support/flow.js'
import { BACKGROUND, cue, ends, playingWith, runToEnd } from '../support/scenes.js'

const gate = (wait = {}, own = {}) => ({
  gate: [
    {
      tracks: [track('Door', 'x', 0, 20)],
      props: [{ binding: 'Crate', rig: 'crate.json' }],
      cues: [cue(0.25, 'knock'), cue(0.27, 'after', 'fire')],
      waits: [{ time: 0.25, signal: 'ouvré', ...wait }],
    },
    own,
  ],
})
const waiting = (...args) => {
  const game = playingWith(gate(...args))
  const playback = game.cradl.play('gate')
  game.run(0.4)
  return { game, playback }
}

describe('a wait for a signal', () => {
  it("stops the playhead at exactly its time, after that time's cues, until that signal", () => {
    const { game, playback } = waiting()
    game.cradl.signal('other')
    expect(game.run(1).cutscene).toEqual({ id: 'gate', phase: 'playing', time: 0.25 })
    expect([cues(game), playback.waiting, playback.idle]).toEqual([['knock'], true, expect.closeTo(1)])
    game.cradl.signal('ouvré'.normalize('NFD'))
    expect([game.tick().cutscene.time, cues(game), playback.waiting]).toEqual([0.35, ['knock', 'after'], false])
    expect(() => game.cradl.signal('')).toThrow('signal "" must be a text')
  })

  it('lets rigs go on idling, through waits and laps', () => {
    const { game } = waiting({}, { ...BACKGROUND, loop: true })
    const times = []
    game.cradl.actors[0].rig.scrub = (time) => times.push(Number(time.toFixed(6)))
    game.run(0.2)
    game.cradl.signal('ouvré')
    game.run(1.9)
    expect([...times.slice(0, 2), times.at(-1)]).toEqual([0.35, 0.45, 2.35])
  })

  it('keeps a signal that comes early, and takes one from the listener of its cue', () => {
    const game = playingWith(gate())
    game.cradl.play('gate')
    game.cradl.signal('ouvré')
    expect(game.run(1).cutscene.time).toBe(0.9)
    game.cradl.stop()
    game.cradl.on('cue', () => game.cradl.signal('ouvré'))
    game.cradl.play('gate')
    game.run(3)
    expect([ends(game), problems(game)]).toEqual([['gate aborted', 'gate completed'], []])
  })

  it.each([
    [{ timeout: 0.5 }, {}, 0.5],
    [{}, { skippable: false }, 3],
    [{ timeout: 0.5 }, BACKGROUND, 0.5],
  ])('with %j gives up, and says so', (wait, own, seconds) => {
    const { game, playback } = waiting(wait, own)
    playback.pause()
    game.run(1)
    playback.resume()
    game.run(seconds - 0.1)
    expect(playback.time).toBe(0.25)
    game.tick()
    expect(playback.time).toBeCloseTo(0.35)
    expect(problems(game)).toEqual([`gate.json: the signal "ouvré" did not come within ${seconds} s, so it plays on`])
  })

  it('in the background has no deadline of its own', () => {
    const { game, playback } = waiting({}, BACKGROUND)
    game.run(5)
    expect([playback.time, problems(game)]).toEqual([0.25, []])
    game.checkPromise()
  })

  it('is skipped like any other stretch', () => {
    const { game, playback } = waiting()
    playback.skip()
    game.tick()
    expect([ends(game), cues(game), playback.waiting]).toEqual([['gate skipped'], ['knock', 'after'], false])
  })

  it('is left by a seek, and met again after a seek back', () => {
    const { game, playback } = waiting()
    playback.seek(1)
    expect(over(game, 2, (line) => line.cutscene.time)).toEqual([1, 1.1])
    playback.seek(0.1)
    expect(over(game, 4, (line) => line.cutscene.time)).toEqual([0.1, 0.2, 0.25, 0.25])
  })

  it('may stand at the very start and the very end, twice over', () => {
    const waits = [0, 2, 2].map((time, index) => ({ time, signal: `s${index}` }))
    const game = playingWith({ gate: [{ waits }] })
    game.cradl.play('gate')
    const places = ['s0', 's1', 's2'].map((name) => {
      const { time, phase } = game.run(2.5).cutscene
      game.cradl.signal(name)
      return [time, phase]
    })
    expect(places).toEqual([
      [0, 'playing'],
      [2, 'playing'],
      [2, 'playing'],
    ])
    runToEnd(game)
    expect([ends(game), problems(game)]).toEqual([['gate completed'], []])
  })
})

describe('a story, with no feature to tell it', () => {
  it('fails its cutscene, and says what to add', () => {
    const game = playingWith({}, { pack: { cutscenes: { dock: { story: 'main.ink' } } } })
    game.cradl.play('dock')
    game.tick()
    expect(problems(game)).toEqual([
      expect.stringContaining('main.ink: a story needs cradl.use(conversations(engine))'),
    ])
    game.checkPromise()
  })
})

describe('a signal', () => {
  it('passes over a wait for a story', () => {
    const game = talking('One.\nTwo.')
    game.cradl.signal('go')
    expect(game.tick().dialogue.text).toBe('One.')
  })
})

it('drops a signal for a playback that has been stopped', () => {
  const game = playingWith({ gate: [{ waits: [{ time: 0, signal: 'go' }] }] })
  const playback = game.cradl.play('gate')
  game.run(0.3)
  playback.stop()
  game.cradl.signal('go')
  expect(playback.waiting).toBe(true)
})
