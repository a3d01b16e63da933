import { describe, expect, it } from 'vitest'
import { cues, problems } from '../support/flow.js'
import { BACKGROUND, cue, ends, playingWith, runToEnd, still } from '../support/scenes.js'

/** A host's own sequence. Its door's x turns to a text after a second. */
function plainSequence({ duration = 2, fade = 0 }) {
  const createPose = () => {
    let now = 0
    const subtitle = { speaker: null, text: 'Hello' }
    const get = (property) => (property !== 'x' ? undefined : now < 1 ? now * 10 : 'open')
    return {
      bindings: [{ binding: 'Door', properties: ['x'], clip: null, clipTime: 0, get, slotOf: () => undefined }],
      camera: null,
      subtitle,
      subtitles: [subtitle],
      fade,
      letterbox: 0,
      setMarks() {},
      keptValues: () => [],
      sampleAt({ time }) {
        now = time
      },
    }
  }
  return {
    duration,
    bindings: ['Door'],
    cues: [cue(1.5, 'grant', 'fire')],
    sounds: [],
    props: [],
    kept: [],
    videos: [],
    waits: [],
    marks: [],
    subtitleFiles: [],
    createPose,
  }
}

function playingPlain(own = {}, fields = {}) {
  const game = playingWith(
    { plain: [{}, own], under: [{ tracks: [still('Door', 'y', 2)] }, BACKGROUND] },
    { pack: { languages: { fr: { files: { 'a.vtt': 'fr.vtt' } } } } },
  )
  const load = game.loader.sequence.bind(game.loader)
  game.loader.sequence = (path) =>
    path === 'plain.json' ? { status: 'done', value: plainSequence(fields), release() {} } : load(path)
  game.cradl.play('plain')
  game.run(0.6)
  return game
}

function copied(game, property) {
  const into = []
  game.cradl.copyOverrides(property, into)
  return into[game.entity('door')]
}

describe("a host's own sequence", () => {
  it('shows its subtitle, and has its numbers copied, alone or over another', () => {
    const game = playingPlain()
    expect([game.cradl.screen.subtitles.map(({ text }) => text), copied(game, 'x')]).toEqual([['Hello'], 5])
    game.cradl.play('under')
    game.tick()
    expect([copied(game, 'x'), copied(game, 'y')]).toEqual([6, 2])
    game.run(0.6)
    expect(copied(game, 'x')).toBeUndefined()
  })

  it('goes through a change of language, a reload and a skip', () => {
    const game = playingPlain()
    game.cradl.setLanguage('fr')
    game.do({ do: 'reload' })
    game.runUntil((line) => !line.loading)
    game.cradl.skip()
    game.tick()
    expect([ends(game), cues(game), problems(game)]).toEqual([['plain skipped'], ['grant'], []])
  })

  it('keeps a text as it is through an exit blend', () => {
    const game = playingPlain({ exit: { blend: 0.4 } })
    expect(game.run(1.7).stage.values.Door).toEqual({ x: 'open' })
    runToEnd(game)
    expect(ends(game)).toEqual(['plain completed'])
  })

  it('has its own fade cleared by an exit blend', () => {
    expect(playingPlain({ exit: { blend: 0.4 } }, { fade: 0.5 }).run(1.7).fade).toBe(0.25)
  })

  it('of no length ends at once, though it loops and is joined late', () => {
    const game = playingPlain({ holds: [], loop: true }, { duration: 0 })
    const late = game.cradl.play('plain', { from: 1 })
    game.tick()
    expect([ends(game), late.time]).toEqual([['plain completed', 'plain completed'], 0])
  })
})
