import { existsSync, writeFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import { describe, expect, it } from 'vitest'
import { sequence, starterFile } from '../content/support.js'
import { packWith } from './support.js'

const STORY = `VAR name = "Ana"
VAR keys = 2
== dock
// She is out of breath.
Mara: Hello, <b>{name}</b>. # id: hello # mood: glad
>>> wait 1
=1+1 is {keys * 2}. # id: sum
* [Soup # id: soup]
  Good. # id: good
* [Salad # id: salad]
- -> END
`
const rowsIn = (pack, file) =>
  Object.fromEntries(parse(pack.read(file), { bom: true, columns: true }).map((row) => [row.id, row]))
const exported = (pack, ...more) => {
  expect(pack.strings('export', '--out', 'out.csv', '--force', ...more).code).toBe(0)
  return rowsIn(pack, 'out.csv')
}
const statusOf = (pack, id) => exported(pack, '--language', 'es')[id].status
function imported(pack, text, file = 'in.csv') {
  writeFileSync(pack.path(file), text)
  return pack.strings('import', file, '--language', 'es')
}
const textsOf = (pack) =>
  Object.fromEntries(Object.entries(pack.json('es.json').subtitles).map(([id, { text }]) => [id, text]))

describe('an export', () => {
  it('gives each text with its context, and guards formulas', () => {
    const pack = packWith(STORY)
    const rows = exported(pack, '--language', 'es')
    expect(pack.read('out.csv')).toMatch(/^\uFEFFid,speaker,source,translation,status,/)
    expect(rows.hello).toEqual({
      ...{
        id: 'hello',
        speaker: 'Mara',
        source: 'Hello, <b>{name}</b>.',
        translation: '',
        status: 'new',
        kind: 'line',
      },
      ...{ scene: 'dock', before: '', comment: 'She is out of breath.; # mood: glad', place: 'story.ink:5' },
    })
    expect(rows.sum).toMatchObject({
      source: "'=1+1 is {1}.",
      comment: '{1} is keys * 2',
      before: 'Mara: Hello, <b>{name}</b>.',
    })
    expect(rows.salad).toMatchObject({ kind: 'choice', before: "'=1+1 is {1}." })
    expect([rows['name:Mara'].source, rows['word:skip'].source, rows['word:loading'].source]).toEqual([
      'Mara',
      'Skip',
      'Loading',
    ])
  })

  it('has subtitles, but for a file that the language replaces', () => {
    const subtitles = [{ time: 0, duration: 2, id: 'hail', speaker: 'Tern', text: 'Ahoy {there}' }]
    const pack = packWith(
      '',
      {
        cutscenes: { a: { sequence: 'a.json' }, b: { sequence: 'b.json' } },
        languages: { fr: { files: { 'b.srt': 'b.srt' } } },
      },
      {
        'a.json': sequence({ subtitles }),
        'b.json': sequence({ subtitles: 'b.srt' }),
        'b.srt': '1\n00:00:01,000 --> 00:00:02,500\nLand!\n',
      },
    )
    const subtitlesIn = (language) =>
      Object.values(exported(pack, '--language', language)).filter(({ kind }) => kind === 'subtitle')
    expect(subtitlesIn('es')).toMatchObject([
      { id: 'hail', speaker: 'Tern', source: 'Ahoy \\{there\\}', scene: 'a' },
      { id: expect.stringMatching(/^text:/), source: 'Land!', comment: 'on screen for 1.5 s' },
    ])
    expect(subtitlesIn('fr')).toHaveLength(1)
  })

  it('has each wording of a line that varies, once each has an id', () => {
    const rows = exported(
      packWith('VAR kind = true\nMara: {kind: Thanks. # id: a|Get lost. # id: b}\n'),
      '--language',
      'es',
    )
    expect([rows.a, rows.b]).toMatchObject([{ speaker: 'Mara', source: 'Thanks.' }, { source: 'Get lost.' }])
  })

  it("does not overwrite a translator's work", () => {
    const pack = packWith(STORY, {}, { 'es.csv': 'id,translation\ngood,Bien.\n' })
    const args = ['--language', 'es', '--out', 'es.csv']
    expect(pack.strings('export', ...args)).toEqual({
      code: 1,
      said: [expect.stringContaining('1 translation that the language lacks')],
    })
    pack.strings('import', 'es.csv', '--language', 'es')
    expect(pack.strings('export', ...args).code).toBe(0)
  })

  it.each([
    ['menus.po', 'msgid "Options"\nmsgstr ""\n'],
    ['menus.csv', 'id,source,translation\nmenu.options,Options,\n'],
    ['prices.csv', 'item,price\nsword,5\n'],
  ])("does not overwrite the game's own %s", (name, text) => {
    const pack = packWith(STORY, {}, { [name]: text })
    expect([pack.strings('export', '--language', 'es', '--out', name).code, pack.read(name)]).toEqual([1, text])
  })
})

describe.each(['csv', 'po', 'xlf'])('a round trip through %s', (ending) => {
  const file = `es.${ending}`
  const texts = { hello: '¡Hola, <b>{name}</b>! "A" & \'b\';\nc', sum: "'={1}", soup: '-Sopa', good: '@Bien' }
  const subtitles = Object.fromEntries(Object.entries(texts).map(([id, text]) => [id, { text }]))
  const translated = () =>
    packWith(STORY, { languages: { es: { subtitles, speakers: { Mara: 'Marta' }, words: { skip: 'Saltar' } } } })

  it('brings every text into a new language', () => {
    const [from, to] = [translated(), packWith(STORY)]
    from.strings('export', '--language', 'es', '--out', file)
    expect(imported(to, from.read(file), file)).toEqual({ code: 0, said: ['Stored 6 translations in es.json.'] })
    expect(textsOf(to)).toEqual(texts)
    expect(to.json('es.json')).toMatchObject({ version: 1, speakers: { Mara: 'Marta' }, words: { skip: 'Saltar' } })
    expect(to.json('content.json').languages).toEqual({ es: 'es.json' })
  })

  it('reads any line ends, and refuses an empty file', () => {
    const from = translated()
    from.strings('export', '--language', 'es', '--out', file)
    for (const end of ['\r', '\r\n']) {
      const to = packWith(STORY)
      imported(to, from.read(file).replace(/\r?\n/g, end), file)
      expect(textsOf(to)).toEqual(texts)
    }
    expect(imported(packWith(STORY), '', file).code).toBe(1)
  })

  it('leaves a translation stale until it is changed', () => {
    const pack = packWith(STORY)
    imported(pack, 'id,translation\ngood,Bien.')
    writeFileSync(pack.path('story.ink'), STORY.replace('Good.', 'Bad.'))
    pack.strings('export', '--language', 'es', '--out', file)
    imported(pack, pack.read(file), file)
    expect(statusOf(pack, 'good')).toBe('stale')
    imported(pack, pack.read(file).replace('Bien.', 'Mal.'), file)
    expect(statusOf(pack, 'good')).toBe('done')
  })

  it('names the place where a file is broken', () => {
    const broken = { csv: 'id,translation\ngood,"Bien', po: 'msgid ""\nmsgstr "a\n', xlf: '<xliff>\n<a></xliff>' }
    const pack = packWith(STORY)
    expect(imported(pack, broken[ending], file)).toEqual({ code: 1, said: [expect.stringMatching(/^es\.\w+:[23]: /)] })
    expect(existsSync(pack.path('es.json'))).toBe(false)
  })
})

describe('an import', () => {
  it.each([
    ['semicolons and a BOM', '\uFEFFid;translation\r\ngood;Sí, bien.\r\n'],
    ['UTF-16 and tabs', Buffer.from('\uFEFFid\ttranslation\r\ngood\tSí, bien.\r\n', 'utf16le')],
    ['a space after each comma', 'id, translation\ngood, "Sí, bien."\n'],
    ['UTF-16, big end first', Buffer.from('\uFEFFid;translation\ngood;Sí, bien.', 'utf16le').swap16()],
    [
      'a title, empty rows and other columns',
      'sep=;\nAct one, draft\n\nNotes;" Translation";ID\n;;\nok;Sí, bien. ; good\n',
    ],
  ])('reads %s', (_, text) => {
    const pack = packWith(STORY)
    expect(imported(pack, text).code).toBe(0)
    expect(textsOf(pack)).toEqual({ good: 'Sí, bien.' })
  })

  it.each([
    [Buffer.from('id,translation\ngood,Sí', 'latin1'), 'save it as "CSV UTF-8"'],
    ['id,text\ngood,Sí', 'no header row names the columns "id" and "translation"'],
    ['id,translation\ngood,Sí, bien', 'row 2: it has more cells than the header'],
  ])('refuses what it would misread', (text, cause) => {
    expect(imported(packWith(STORY), text)).toEqual({ code: 1, said: [expect.stringContaining(cause)] })
  })

  it('reports bad rows, takes the others, and loses nothing', () => {
    const language =
      '{\n  "version": 1,\n  // Keep me.\n  "subtitles": {\n    "hello": { "text": "Hola, {name}." },\n    "salad": { "text": "Ensalada" },\n    "good": { "text": "Vale.", "speaker": "Él" },\n    "cut": { "text": "Adiós", "from": "0000000" }\n  }\n}\n'
    const pack = packWith(STORY, { languages: { es: 'es.json' } }, { 'es.json': language })
    const rows = [
      'hello,<b>Hola {nmae}',
      'god,Bien.',
      'good,Bien.',
      'salad,',
      'sum,"{1, plural, one {a}}"',
      'soup,#NAME?',
      'good,Mal.',
    ]
    expect(imported(pack, ['id,translation', ...rows].join('\n'))).toEqual({
      code: 1,
      said: [
        'in.csv:2: row 2: there is no variable {nmae}. Did you mean "name"?',
        'in.csv:2: row 2: it has lost {name}',
        'in.csv:2: row 2: its markup is broken: <b> is never closed',
        'in.csv:3: row 3: the pack has no text with the id "god". Did you mean "good"?',
        'in.csv:6: row 6: a plural or a select needs the case "other"',
        expect.stringContaining('row 7: a spreadsheet took this for a formula'),
        'in.csv:8: row 8: an earlier row gives this id another translation',
        'Stored 1 translation in es.json, and refused 5 rows.',
      ],
    })
    expect(pack.read('es.json').replace(/, "from": "(?!0{7})\w+"/, '')).toBe(language.replace('Vale.', 'Bien.'))
  })

  it('knows a translation of an older source, and keeps a newer one', () => {
    const pack = packWith(STORY)
    imported(pack, 'id,source,translation\ngood,Fine.,Vale.')
    expect(statusOf(pack, 'good')).toBe('stale')
    imported(pack, 'id,source,translation,status\ngood,Good.,Vale.,done')
    imported(pack, 'id,source,translation\ngood,Fine.,Bueno.')
    expect([statusOf(pack, 'good'), textsOf(pack).good]).toEqual(['done', 'Vale.'])
  })

  it('changes a language where it stands in the pack', () => {
    const pack = packWith(STORY, { languages: { ES: { speakers: { Mara: 'Marta' } } } })
    imported(pack, 'id,translation\ngood,Bien.')
    expect(pack.json('content.json').languages).toMatchObject({
      ES: { speakers: { Mara: 'Marta' }, subtitles: { good: { text: 'Bien.' } } },
    })
  })

  it("refuses another language's file, and a file in the language's place", () => {
    const pack = packWith(STORY, {}, { 'es.json': sequence() })
    pack.strings('export', '--language', 'fr', '--out', 'fr.po')
    expect(pack.strings('import', 'fr.po', '--language', 'de').said).toEqual([
      'fr.po: this file is for the language "fr", not "de"',
    ])
    expect(imported(pack, 'id,translation\ngood,Bien.').code).toBe(1)
    expect(pack.json('es.json')).toEqual(sequence())
  })
})

it('makes a pseudo-language that keeps variables and markup', () => {
  const pack = packWith(STORY)
  pack.strings('pseudo')
  const { subtitles, words } = pack.json('pseudo.json')
  expect([subtitles.hello.text, words.loading]).toEqual(['[Ĥéłłöö, <b>{name}</b>. ~]', '[Łöååđïñĝ ~]'])
  expect(pack.validate()).toEqual({ faults: [], warnings: [] })
})

it('makes the pseudo-language again, but not over one that someone wrote', () => {
  const pack = packWith(STORY)
  expect([pack.strings('pseudo').code, pack.strings('pseudo').code]).toEqual([0, 0])
  const own = packWith(STORY, {}, { 'pseudo.json': { version: 1, subtitles: { hello: { text: 'Ahoy' } } } })
  expect([own.strings('pseudo').code, own.json('pseudo.json').subtitles.hello.text]).toEqual([1, 'Ahoy'])
})

describe.each([[[]], [['--language', 'es']]])('a recording session %j', (language) => {
  it('knows which voices are missing, and which are stale', () => {
    const story = 'Zed: Go. # id: go\nMara: <b>No</b>. # id: no\n* [Hm # id: hm]\n- -> END\n'
    const es = (no) => ({ version: 1, subtitles: { go: { text: 'Ve.' }, no: { text: no }, hm: { text: 'Eh' } } })
    const file = language.length > 0 ? 'voices/es/no' : 'voices/no'
    const sound = starterFile('sounds/space.mp3')
    const more = { speakers: { Mara: {}, Zed: {} }, languages: { es: 'es/es.json' } }
    const pack = packWith(story, more, { 'es/es.json': es('No.'), [`${file}.mp3`]: sound })
    const sheet = () => Object.values(exported(pack, '--voices', ...language))
    const takeBack = () => pack.strings('import', 'out.csv', '--voices', ...language)
    expect(sheet()).toMatchObject([
      { speaker: 'Mara', text: 'No.', file: `${file}.mp3`, status: 'missing' },
      { speaker: 'Zed' },
    ])
    expect(takeBack().said).toEqual(['Took 1 new recording.'])
    expect(sheet().map(({ status }) => status)).toEqual(['done', 'missing'])
    expect(pack.validate().faults).toEqual([])

    writeFileSync(pack.path('story.ink'), story.replace('No</b>', 'Never</b>'))
    writeFileSync(pack.path('es/es.json'), pack.read('es/es.json').replace('"No."', '"Nunca."'))
    sheet()
    takeBack()
    expect(sheet()[0].status).toBe('stale')
    writeFileSync(pack.path(`${file}.mp3`), Buffer.concat([sound, sound]))
    takeBack()
    expect(sheet()[0].status).toBe('done')
  })
})

it.each([
  [['exprot'], 'Did you mean "export"?'],
  [['export', '--out', 'a.csv'], 'name the language'],
  [['export', '--language', 'es', '--out', 'a.xlsx'], 'must end in .csv, .po or .xlf'],
  [['export', '--language', 'a/b', '--out', 'a.csv'], 'a language is named by its tag'],
  [['tag', '--force'], 'tag has no option --force'],
])('explains the usage %j', (args, cause) => {
  expect(packWith(STORY).strings(...args)).toEqual({ code: 2, said: [expect.stringContaining(cause)] })
})
