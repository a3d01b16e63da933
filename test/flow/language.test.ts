import { createCradl } from 'cradl'
import { describe, expect, it } from 'vitest'
import { subtitleId } from '../../src/assets/strings/fingerprint.js'
import { content, gameWith, STORY, steps } from '../support/conversation.js'

const textsOf = (texts) => Object.fromEntries(Object.entries(texts).map(([id, text]) => [id, { text }]))

function withSpanish(story, texts, { language, files, ...options } = {}) {
  const more = { 'es/es.json': { version: 1, subtitles: textsOf(texts), ...language }, 'fr.json': { version: 1 } }
  const game = gameWith(story, {
    content: {
      ...content,
      speakers: { Mara: { color: 'teal' } },
      styles: { clue: { color: 'gold' } },
      languages: { es: 'es/es.json', fr: 'fr.json' },
    },
    files: { ...more, ...files },
    ...options,
  })
  const problems = []
  game.cradl.on('problem', ({ message }) => problems.push(message))
  return Object.assign(game, { problems })
}

function firstLine(story, texts, options) {
  const game = withSpanish(story, texts, options)
  if (texts.a) game.cradl.setLanguage('es')
  game.cradl.play('talk')
  game.tick()
  return game
}

describe('a language in a file', () => {
  const play = (game, id = 'talk') => {
    game.cradl.setLanguage('es')
    game.cradl.play(id)
    game.runUntil(() => game.cradl.dialogue ?? game.cradl.screen.subtitle)
  }

  it('is fetched only when chosen, and a scene waits for it', () => {
    const game = withSpanish(
      'Hi. # id: a',
      { a: 'Hola.' },
      { loads: { 'es/es.json': { seconds: 1.5 }, [STORY]: { seconds: 1.5 } } },
    )
    expect(game.loader.held).toEqual([])
    play(game)
    expect([game.cradl.dialogue.text, game.loader.held, game.problems]).toEqual(['Hola.', [], []])
  })

  it("gives a sequence the language's voices and subtitle files, from the start", () => {
    const srt = (text) => `1\n00:00:00,000 --> 00:00:02,000\n${text}\n`
    const scene = { version: 1, duration: 2, subtitles: 'a.srt', sounds: [{ time: 0, id: 'v', sound: 'v.wav' }] }
    const language = { voices: { v: 'v.wav' }, files: { '../a.srt': 'a.srt' } }
    const files = { 'scene.json': scene, 'a.srt': srt('Hi'), 'es/a.srt': srt('Hola') }
    const game = withSpanish('', {}, { language, files, loads: { 'es/es.json': { ticks: 3 } } })
    play(game, 'scene')
    expect([game.cradl.screen.subtitle.text, game.requests.map(([path]) => path)]).toEqual(['Hola', ['es/v.wav']])
  })

  it('is given up on when it hangs, and is still taken if it comes', () => {
    const game = withSpanish('Hi. # id: a', { a: 'Hola.' }, { loads: { 'es/es.json': { result: 'hang' } } })
    play(game)
    expect([game.cradl.dialogue.text, game.problems]).toEqual([
      'Hi.',
      [expect.stringContaining('es/es.json: it did not load within 2 s')],
    ])
    game.loader.settle('es/es.json', 'ok')
    game.tick()
    expect(game.cradl.dialogue.text).toBe('Hola.')
  })

  it('is asked for again at the next arrival, after a failure', () => {
    const game = withSpanish(
      'Hi. # id: a',
      { a: 'Hola.' },
      { loads: { 'es/es.json': [{ result: 'fail' }, {}] }, language: { words: { skip: 'Saltar' } } },
    )
    play(game)
    expect([game.cradl.dialogue.text, game.cradl.words, game.problems.length]).toEqual(['Hi.', {}, 1])
    game.cradl.arrive('reef', { via: 'direct' })
    expect(game.cradl.words).toEqual({ skip: 'Saltar' })
  })

  it('stays in use until the next has come, and one that is no longer wanted is released', () => {
    const game = withSpanish('Hi. # id: a', { a: 'Hola.' }, { loads: { 'fr.json': { result: 'hang' } } })
    play(game)
    game.cradl.setLanguage('fr')
    game.tick()
    expect([game.cradl.dialogue.text, game.loader.held]).toEqual(['Hola.', ['fr.json']])
    game.cradl.setLanguage(null)
    expect([game.cradl.dialogue.text, game.loader.held]).toEqual(['Hi.', []])
  })

  it('words a restored line, with its values', () => {
    const story = 'VAR n = 2\n~ temp who = "<b>Ana"\n{who} has {n}. # id: a'
    const texts = { a: '{1} tiene {n}.' }
    const game = withSpanish(story, texts, { loads: { 'es/es.json': { ticks: 5 } } })
    game.cradl.restore(JSON.parse(JSON.stringify(firstLine(story, texts).cradl.save())))
    game.runUntil(() => game.cradl.dialogue)
    expect(game.cradl.dialogue.text).toBe('<b>Ana tiene 2.')
  })
})

it('uses a language in the pack with a loader that knows of none, and reports one in a file', () => {
  const languages = { es: { words: { skip: 'Saltar' } }, fr: 'fr.json' }
  const cradl = createCradl({
    content: { version: 1, levels: {}, languages },
    loader: { sequence() {}, rig() {}, sound() {} },
  })
  cradl.setLanguage('es')
  expect(cradl.words).toEqual({ skip: 'Saltar' })
  cradl.setLanguage('fr')
  cradl.tick(0)
  expect(cradl.events).toContainEqual({ type: 'problem', message: expect.stringContaining('no method `language`') })
})

describe('a line', () => {
  const variables =
    'VAR name = "<i>Ana: \\{x\\}"\nVAR keys = 1\nVAR who = "Mara"\nVAR said = "Mara: no"\nLIST bag = (key), (rope)\n'
  const bold = (start, end) => [{ start, end, style: 'b' }]

  it.each([
    ['mara: <b>Hi</b>, {name}.', null, { speaker: 'Mara', text: 'Hi, <i>Ana: {x}.', spans: bold(0, 2) }],
    ['{said}', null, { speaker: null, text: 'Mara: no' }],
    ['<clue>Key</clue> <3', null, { text: 'Key <3', spans: [{ style: 'clue' }, { style: 'color', value: 'gold' }] }],
    [
      'Mara: Hi, {name}.',
      "<b>{name}</b>, l'amie.",
      { speaker: 'Mara', text: "<i>Ana: {x}, l'amie.", spans: bold(0, 11) },
    ],
    ['Keys.', '{keys, plural, one {# llave} other {# llaves}}: {bag}', { text: '1 llave: key, rope' }],
    ['Mara: {""}{keys + 1} keys', '{2, plural, one {# llave} other {# llaves}}', { text: '2 llaves' }],
    ['{who}: Hi.', '{who}: Hola.', { speaker: 'Mara', text: 'Hola.' }],
    ['Hi.', '{sighs} Hola.', { text: '{sighs} Hola.' }],
  ])('%s, translated as %s', (line, a, expected) => {
    expect(firstLine(`${variables}${line} # id: a`, a ? { a } : {}).cradl.dialogue).toMatchObject(expected)
  })

  it('has its choices worded too, in the backlog as well', () => {
    const game = firstLine(`${variables}Pay?\n* [Pay {keys} # id: a]\n  ~ keys = 0\n  Done.`, {
      a: '<b>Pagar</b> {keys}',
    })
    expect(game.cradl.dialogue.choices).toEqual(['Pagar 1'])
    steps(game, 0)
    expect(game.cradl.backlog[1]).toMatchObject({ text: 'Pagar 1', spans: bold(0, 5), choice: true })
  })

  it('that a skip passes has the values of its own moment', () => {
    const game = firstLine(`${variables}Well.\n{keys} left. # id: a\n~ keys = 0\nGone.`, { a: 'Queda {keys}.' })
    steps(game, 'skip')
    expect(game.cradl.backlog.map(({ text }) => text)).toEqual(['Well.', 'Queda 1.', 'Gone.'])
  })

  it('keeps its id where a divert puts it before a direction', () => {
    const game = firstLine('Bye. # id: a -> on\n= on\n>>> wait 1\n-> END', { a: 'Adiós.' })
    expect(game.cradl.dialogue.text).toBe('Adiós.')
  })
})

it("gives a subtitle its styles, its speaker's name, and a translation by its text", () => {
  const line = { time: 0, duration: 2, speaker: 'mara', text: '<i>Hi</i>' }
  const files = { 'scene.json': { version: 1, duration: 2, subtitles: [line] } }
  const game = withSpanish('', { [subtitleId(line)]: 'Hola' }, { files, language: { speakers: { Mara: 'Marta' } } })
  game.cradl.play('scene')
  game.runUntil(() => game.cradl.screen.subtitle)
  const { subtitle } = game.cradl.screen
  expect(subtitle).toEqual({ speaker: 'mara', color: 'teal', text: 'Hi', spans: [{ start: 0, end: 2, style: 'i' }] })
  game.tick()
  expect(game.cradl.screen.subtitle).toBe(subtitle)
  game.cradl.setLanguage('es')
  game.tick()
  expect(game.cradl.screen.subtitle).toEqual({ speaker: 'Marta', color: 'teal', text: 'Hola' })
})
