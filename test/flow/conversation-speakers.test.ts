import { conversations, createCradl } from 'cradl'
import { inkSource } from 'cradl/ink/source'
import { createScriptedLoader } from 'cradl/testing'
import { describe, expect, it } from 'vitest'
import { content, gameWith, steps, talking } from '../support/conversation.js'
import { over, problems } from '../support/flow.js'

const moods = (rig) => rig.reactions.filter(({ type }) => type === 'named').map(({ name }) => name)

describe('a voice', () => {
  it("is the language's or else the pack's, and is released by advance and skip", () => {
    const game = talking('Hi. # id: hi\nBye. # id: bye\nQuiet.\nHi. # id: hi\nAsk? # id: bye\n* [Go] -> END')
    const voice = () => [game.cradl.dialogue.voice?.path, ...game.loader.held]
    expect(voice()).toEqual(['hi.wav', 'hi.wav'])
    game.cradl.setLanguage('es')
    expect(voice()).toEqual(['hola.wav', 'hola.wav'])
    steps(game, 'advance')
    expect([voice(), game.requests.at(-1)]).toEqual([
      ['bye.ogg', 'bye.ogg'],
      ['bye.ogg', ['bye.mp3']],
    ])
    expect(steps(game, 'advance') && voice()).toEqual([undefined])
    expect(steps(game, 'advance', 'skip') && voice()).toEqual([undefined])
  })

  it('stays stopped after a skip to the choices of its own line', () => {
    const game = talking('Ask? # id: hi\n* [Go] -> END', { settings: { textSpeed: 1 } })
    steps(game, 'skip')
    expect(game.loader.held).toEqual([])
    game.cradl.setLanguage('es')
    expect(game.cradl.dialogue.voice).toBeNull()
  })

  it('is waited for, so that a late one is heard whole', () => {
    const game = talking('Hi. # id: hi\nNext.', { cutscene: 'radio', loads: { 'hi.wav': { ticks: 18 } } })
    game.run(1.7)
    expect(game.cradl.dialogue).toMatchObject({ text: 'Hi.', elapsed: 0 })
    expect(over(game, 20, ({ dialogue }) => dialogue?.text).indexOf('Next.')).toBe(12)
  })

  it.each([
    [{ result: 'fail', cause: 'gone' }, 'gone', 17],
    [{ result: 'hang' }, 'it did not load within 2 s', 36],
  ])('that does not come is reported, and the line has its reading time', (script, cause, ticks) => {
    const game = talking('Hi. # id: hi\nNext. # id: hi', { cutscene: 'radio', loads: { 'hi.wav': script } })
    expect(over(game, ticks, ({ dialogue }) => dialogue.text).indexOf('Next.') + 1).toBe(ticks)
    expect(problems(game)).toEqual([`A line is shown without its voice: hi.wav: ${cause}`])
    game.tick()
    expect(problems(game)).toHaveLength(script.result === 'fail' ? 2 : 1)
  })
})

describe('a portrait', () => {
  it('loads once, moves only while it shows, and is freed at the end', () => {
    const game = talking('Mara: One.\nZoë: Two.\nAna: Three.\nMara: Four.')
    const mara = game.rigs['mara.json']
    expect([game.cradl.dialogue.portrait, game.cradl.dialogue.onHud]).toEqual([mara, false])
    game.tick()
    steps(game, 'advance')
    expect(game.cradl.dialogue.portrait).toBeNull()
    steps(game, 'advance', 'advance')
    expect([mara.updates, mara.mouth]).toEqual([3, [0, 0, null, 0]])
    expect(game.requests).toEqual([
      ['mara.json', 'pilot'],
      ['ana.json', 'pilot'],
    ])
    steps(game, 'advance')
    expect([mara.mouth.at(-1), mara.disposed, game.loader.held, problems(game)]).toEqual([null, true, [], []])
  })

  it('moves its mouth while the text appears, and shuts it while paused', () => {
    const game = talking('Mara: Hello\nMara: Two.', { settings: { textSpeed: 10 } })
    game.tick()
    steps(game, 'pause', 'resume')
    game.run(0.4)
    steps(game, 'advance')
    const rounded = game.rigs['mara.json'].mouth.map((level) => level && Math.round(level * 100))
    expect(rounded).toEqual([0, 100, 0, 0, 100, 0, 0, 0, null, 100])
  })

  it("follows its own voice's loudness, for as long as that lasts", () => {
    const game = talking('Mara: Hi. # id: hi\nMara: Two.')
    const { mouth } = game.rigs['mara.json']
    const { line } = game.cradl.dialogue
    game.cradl.setVoiceLevel(line, 0.4)
    game.cradl.setVoiceLevel(line + 1, 0.9)
    expect([game.run(0.9) && mouth.at(-1), game.run(0.2) && mouth.at(-1)]).toEqual([0.4, 0])
    steps(game, 'advance')
    expect(mouth.at(-1)).toBe(0)
  })

  it('plays each mood once, on its own speaker', () => {
    const source =
      'Nobody. # mood: odd\nMara: One. # mood: happy\nZoë: Two. # mood: sad\nMara: Three.\n# mood: angry\n{""}\n* [Go] -> END'
    const game = talking(source)
    steps(game, 'advance', 'advance', 'advance', 'advance')
    expect(moods(game.rigs['mara.json'])).toEqual(['happy', 'angry'])
  })

  it('that is late holds up nothing, and still gets its mood', () => {
    const game = talking('Mara: One. # mood: happy\nMara: Two.', { loads: { 'mara.json': { ticks: 3 } } })
    expect(game.cradl.dialogue).toMatchObject({ text: 'One.', portrait: null })
    steps(game, 'advance')
    game.run(0.3)
    expect([moods(game.cradl.dialogue.portrait), problems(game)]).toEqual([['happy'], []])
  })

  it('that fails or throws is reported once, and the talk goes on', () => {
    const failed = talking('Mara: One.\nMara: Two.', { loads: { 'mara.json': { result: 'fail', cause: 'gone' } } })
    steps(failed, 'advance')
    expect([problems(failed), failed.loader.held]).toEqual([['"Mara" speaks without a portrait: mara.json: gone'], []])
    const game = talking('Mara: One.\nMara: Two.')
    game.do({ do: 'throw', in: 'rig', message: 'torn' })
    game.run(0.3)
    expect([steps(game, 'advance').dialogue.text, game.cradl.dialogue.portrait]).toEqual(['Two.', null])
    expect(problems(game)).toEqual(['The rig callback for mara.json threw: torn'])
    expect(game.rigs['mara.json'].mouth).toEqual([0, 0])
  })
})

describe("the HUD's pilot", () => {
  function seated(cutscene, pilot = 'ana') {
    const game = gameWith('Ana: One. # mood: happy\nMara: Two.', {
      cutscenes: { near: { story: 'main.ink', holds: ['input'] } },
    })
    game.cradl.setLoadout('skiff')
    game.cradl.setPilot(pilot)
    game.run(1)
    game.cradl.play(cutscene)
    game.tick()
    return game
  }

  it('speaks its own background lines, and is moved once a tick', () => {
    const game = seated('radio')
    const pilot = game.rigs['ana-hud.json']
    const { updates } = pilot
    game.tick()
    expect(game.cradl.dialogue).toMatchObject({ onHud: true, portrait: null })
    expect([moods(pilot), pilot.mouth, pilot.updates - updates, game.rigs['ana.json']]).toEqual([
      ['happy'],
      [0, 0],
      1,
      undefined,
    ])
    game.runUntil(({ dialogue }) => dialogue.text === 'Two.')
    expect([pilot.mouth.at(-1), game.cradl.dialogue.onHud]).toEqual([null, false])
  })

  it('leaves the line to the portrait in the foreground, when another is seated, or once it is out of view', () => {
    const [hidden, blocked] = [seated('radio'), seated('radio')]
    hidden.cradl.hold({ hud: true })
    blocked.cradl.setPreviewVisible(false)
    for (const game of [seated('near'), seated('radio', 'bo'), hidden, blocked]) {
      game.tick()
      expect(game.cradl.dialogue).toMatchObject({ onHud: false, portrait: { path: 'ana.json' } })
    }
    expect(hidden.rigs['ana-hud.json'].mouth).toEqual([0, null])
  })

  it('is not needed by an install that has no portrait', () => {
    const loader = createScriptedLoader({ files: { 'main.ink': 'Ana: One.\nZoë: Two.' } })
    const cradl = createCradl({ content, loader }).use(conversations(inkSource))
    cradl.play('radio')
    cradl.tick(0.1)
    expect(cradl.dialogue).toMatchObject({ text: 'One.', onHud: false, portrait: { path: 'ana.json' } })
    cradl.dispose()
    expect([loader.held, cradl.events.map(({ type }) => type)]).toEqual([[], ['line', 'cutsceneEnded']])
  })

  it('is named when it throws in the middle of a line', () => {
    const game = seated('radio')
    game.rigs['ana-hud.json'].speak = () => {
      throw new Error('torn')
    }
    game.tick()
    game.cradl.arrive('reef', { via: 'travel' })
    game.tick()
    expect(problems(game)).toEqual([
      "The rig callback for the HUD's pilot threw: torn",
      'The rig callback for a speaker threw: torn',
    ])
  })
})
