import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fingerprint } from '../../src/assets/strings/fingerprint.js'

const LANGUAGES = ['es', 'fr', 'de', 'it', 'pt', 'pl', 'tr', 'ru', 'uk', 'el']
const OWN_LETTERS = 'etaoinshrdlu'
const WORDS_A_LINE = 10
const LINES_A_SCENE = 50

const wordOf = (seed: number, alphabet: string): string =>
  Array.from({ length: 3 + (seed % 5) }, (_, at) => alphabet[(seed * 7 + at * seed + at) % alphabet.length]).join('')
const lineOf = (index: number, alphabet: string): string =>
  Array.from({ length: WORDS_A_LINE }, (_, at) => wordOf(index * 31 + at * 17, alphabet)).join(' ')

/** Writes a pack with one story of so many words, and a file for each of ten languages. Gives its path. */
export function writeLargeGame(folder: string, words: number): string {
  const ids = Array.from({ length: words / WORDS_A_LINE }, (_, index) => `line_${index.toString(36)}`)
  const scenes = Array.from({ length: ids.length / LINES_A_SCENE }, (_, scene) => `scene${scene}`)
  const save = (name: string, data: object): void => writeFileSync(join(folder, name), JSON.stringify(data, null, 2))
  mkdirSync(folder, { recursive: true })
  const knots = scenes.map((knot, scene) => {
    const first = scene * LINES_A_SCENE
    const lines = ids
      .slice(first, first + LINES_A_SCENE)
      .map((id, at) => `${lineOf(first + at, OWN_LETTERS)} # id: ${id}`)
    return `== ${knot} ==\n${lines.join('\n')}\n-> END\n`
  })
  writeFileSync(join(folder, 'story.ink'), knots.join('\n'))
  for (const [at, language] of LANGUAGES.entries()) {
    // These letters take two bytes each.
    const alphabet = at < 7 ? 'eaosrnidlcté' : 'оеаинтсрвлкм'
    const lines = ids.map((id, index) => [
      id,
      { text: lineOf(index + at, alphabet), from: fingerprint(lineOf(index, OWN_LETTERS)) },
    ])
    save(`${language}.json`, { version: 1, subtitles: Object.fromEntries(lines) })
  }
  save('content.json', {
    version: 1,
    cutscenes: Object.fromEntries(scenes.map((knot) => [knot, { story: 'story.ink', knot }])),
    languages: Object.fromEntries(LANGUAGES.map((language) => [language, `${language}.json`])),
  })
  return join(folder, 'content.json')
}
