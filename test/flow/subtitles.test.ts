import { describe, expect, it } from 'vitest'
import { problems, track } from '../support/flow.js'
import { playingWith } from '../support/scenes.js'

const files = {
  'talk.vtt': 'WEBVTT\n\n00:00.000 --> 00:02.000\n<v Ana>Hello\n',
  'talk.es.srt': '1\n00:00:00,000 --> 00:00:02,000\nHola\n',
}
const pack = { languages: { es: { files: { 'talk.vtt': 'talk.es.srt' } }, de: {} } }
const scenes = { talk: [{ subtitles: 'talk.vtt', origin: 'Gate', tracks: [track('Door', 'x', 0, 20)] }], plain: [{}] }
const started = (id, loads) => {
  const game = playingWith(scenes, { files, pack, loads: { [`${id}.json`]: loads } })
  game.do({ do: 'place', entity: 'gate', x: 100, y: 0 }, { do: 'play', cutscene: id })
  game.tick()
  return game
}
const loadsOf = (game, path) => game.loader.held.filter((held) => held === path).length

describe("a language's own subtitle file", () => {
  it('takes over while the sequence plays on', () => {
    const game = started('talk', [{}, { seconds: 0.2 }])
    game.do({ do: 'place', entity: 'gate', x: 900, y: 0 }, { do: 'setLanguage', language: 'es' })
    expect(game.tick().stage.subtitle).toMatchObject({ speaker: 'Ana', text: 'Hello' })
    expect(game.run(0.2).stage).toMatchObject({ subtitle: { text: 'Hola' }, values: { Door: { x: 103 } } })
    game.cradl.setLanguage('de')
    expect(game.run(0.3).stage.subtitle.text).toBe('Hello')
    game.cradl.setLanguage(null)
    expect(game.loader.pending).toEqual([])
    game.checkPromise()
  })

  it('is asked for in place of a load that is under way', () => {
    const game = started('talk', { seconds: 0.3 })
    game.cradl.setLanguage('es')
    expect(game.runUntil((line) => line.stage.subtitle).stage.subtitle.text).toBe('Hola')
    expect(loadsOf(game, 'talk.json')).toBe(1)
  })

  it('that fails leaves the lines as they were', () => {
    const game = started('talk', [{}, { result: 'fail', cause: 'gone' }])
    game.cradl.setLanguage('es')
    expect(game.run(0.3).stage.subtitle.text).toBe('Hello')
    expect(problems(game)).toEqual(['The subtitles stay as they were: talk.json: gone'])
  })

  it('costs a sequence with no such file nothing', () => {
    const game = started('plain', {})
    game.cradl.setLanguage('es')
    expect(loadsOf(game, 'plain.json')).toBe(1)
  })
})

it('shows lines that overlap together, translated, in an array that lasts as long as they do', () => {
  const subtitles = [
    { time: 0, duration: 1, text: 'Hello', id: 'hello' },
    { time: 0.3, duration: 1, text: 'Who?' },
  ]
  const game = playingWith({ talk: [{ subtitles }] })
  const { screen } = game.cradl
  const texts = () => screen.subtitles.map(({ text }) => text)
  game.cradl.setLanguage('fr')
  game.cradl.play('talk')
  game.run(0.5)
  const shown = screen.subtitles
  game.tick()
  expect([texts(), screen.subtitle.text, screen.subtitles === shown]).toEqual([['Bonjour', 'Who?'], 'Who?', true])
  game.cradl.setLanguage(null)
  game.tick()
  expect(texts()).toEqual(['Hello', 'Who?'])
  game.run(1)
  expect(texts()).toEqual([])
})
