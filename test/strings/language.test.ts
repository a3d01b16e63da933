import { describe, expect, it } from 'vitest'
import { fingerprint } from '../../src/assets/strings/fingerprint.js'
import { formatLine, localeOf } from '../../src/assets/strings/format.js'
import { compileLanguage, parseLanguage } from '../../src/assets/strings/language-read.js'
import { faultsFrom } from '../content/support.js'

function worded(text, variables = {}, locale = 'en') {
  const built = JSON.parse(JSON.stringify(compileLanguage({ subtitles: { a: { text } } })))
  const { text: filled, printed } = formatLine(built.subtitles.a, locale, (name) => variables[name])
  return printed.reduceRight(
    (all, [from, to]) => `${all.slice(0, from)}«${all.slice(from, to)}»${all.slice(to)}`,
    filled,
  )
}

describe('a translation', () => {
  it.each([
    ['Hola, {name}.', { name: 'Ana' }, 'Hola, «Ana».'],
    ["C'est l'{thing} d'{name}, ''non''", { thing: 'or', name: 'Ana' }, "C'est l'«or» d'«Ana», ''non''"],
    ['{name}', { name: '<b>{other}' }, '«<b>{other}»'],
    ['{bag}', { bag: ['key', 'rope'] }, '«key, rope»'],
    ['{año} {zero} {no}', { año: 2000, zero: 0, no: false }, '«2000» «0» «false»'],
    ['{n, number}', { n: 12000 }, '«12,000»'],
    ['{n, plural, =0 {none} one {# key} other {# keys}}', { n: 0 }, 'none'],
    ['{n, plural, =0 {none} one {# key} other {# keys}}', { n: 1 }, '«1» key'],
    ['{n, plural, offset:1 one {you and # other} other {you and # others}}', { n: 2 }, 'you and «1» other'],
    ['{n, selectordinal, one {#st} two {#nd} other {#th}}', { n: 22 }, '«22»nd'],
    ['{n, plural, other {<color=#f00>\\##</color>}}', { n: 2 }, '<color=#f00>#«2»</color>'],
    ['{n, plural, other {{she, select, true {# amigas} other {# amigos}}}}', { n: 2, she: true }, '«2» amigas'],
    ['{who, select, cat {Miau} other {Hola}}', { who: 'constructor' }, 'Hola'],
    ['\\{name\\} #1', { name: 'Ana' }, '{name} #1'],
    ['{sighs deeply} a { b', {}, '{sighs deeply} a { b'],
    ['{sigh}', {}, '«{sigh}»'],
  ])('%s', (text, variables, expected) => expect(worded(text, variables)).toBe(expected))

  it("follows its language's plural rules", () => {
    const keys = '{n, plural, one {ключ} few {ключа} many {ключей} other {ключа}}'
    expect([21, 3, 11].map((n) => worded(keys, { n }, localeOf('ru_RU')))).toEqual(['ключ', 'ключа', 'ключей'])
    expect([localeOf('Español'), localeOf('pirate'), localeOf('Español', 'es')]).toEqual(['en', 'en', 'es'])
  })
})

describe("a language's file", () => {
  it("gives paths from the pack, and none of its makers' notes", () => {
    const file = {
      version: 1,
      meta: 'draft',
      subtitles: { a: { text: 'Hola', from: '0abc123' } },
      voices: { a: ['a.ogg', 'a.mp3'] },
      files: { '../talk.vtt': 'talk.vtt' },
    }
    expect(parseLanguage(JSON.stringify(file), 'es/es.json')).toEqual({
      subtitles: { a: { text: 'Hola' } },
      voices: { a: ['es/a.ogg', 'es/a.mp3'] },
      files: { 'talk.vtt': 'es/talk.vtt' },
    })
  })

  it('is refused with the place of each fault', () => {
    expect(faultsFrom(() => parseLanguage('{ "version": 1,\n"subtitle": {} }', 'es.json'))).toEqual([
      'es.json:2:1: subtitle: unknown key "subtitle". Did you mean "subtitles"?',
    ])
  })

  it('keeps the fingerprints that stored files hold', () => {
    expect(fingerprint('foobar')).toBe((0xbf9cf968).toString(36))
  })
})
