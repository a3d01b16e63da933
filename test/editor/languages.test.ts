import { expect, it } from 'vitest'
import { subtitleId } from '../../src/assets/strings/fingerprint.js'
import { sourcePrint } from '../../src/assets/strings/translation-checks.js'
import { INTRO, openEditor } from './session.js'

const STORY =
  'VAR errand = false\nMara: Hi.\n* No thanks.\n* [Yes]\n- ~ errand = true\n{errand: Mara: Go.|mara: Stay.}\n{\n- errand: Mara: Good.\n}\n-> END\n'

function withSpanish(language = {}) {
  return openEditor({
    'content.json': {
      version: 1,
      cutscenes: { talk: { story: 'story.ink' } },
      speakers: { Mara: {} },
      languages: { es: 'es/es.json' },
    },
    'story.ink': STORY,
    'es/es.json': { version: 1, speakers: { Mara: 'Marta' }, ...language },
  })
}
const lineOf = (editor, text) => editor.lines.value.find((line) => line.text === text)

it("lists what ink's parser finds to translate", async () => {
  const { lines } = await withSpanish()
  expect(lines.value.filter(({ file }) => file === 'story.ink').map(({ text }) => text)).toEqual([
    'Hi.',
    'No thanks.',
    'Yes',
    'Good.',
  ])
})

it("writes to a language's own file, for the line that was meant though the story has moved", async () => {
  const editor = await withSpanish()
  const line = lineOf(editor, 'No thanks.')
  editor.documentAt('story.ink').text.value = `First.\n${STORY}`
  editor.translate(line, 'es', 'No, gracias.')
  editor.setVoice(line, 'es', '../sounds/beacon.mp3')
  const [, id] = editor.textOf('story.ink').match(/\* No thanks. # id: (\w+)\n/)
  expect(editor.dataOf('es/es.json')).toMatchObject({
    subtitles: { [id]: { text: 'No, gracias.', from: expect.any(String) } },
    voices: { [id]: '../sounds/beacon.mp3' },
  })
  expect([editor.dataOf('content.json').languages, await editor.savedFaults()]).toEqual([{ es: 'es/es.json' }, []])
  editor.translate(line, 'es', undefined)
  expect(editor.dataOf('es/es.json').subtitles).toBeUndefined()
})

it("renames a speaker in every branch, and in a language's file", async () => {
  const editor = await withSpanish()
  await editor.answering({ Name: 'Noor' }, () => editor.renameEntry('speakers', 'Mara'))
  expect(editor.textOf('story.ink')).toBe(STORY.replace(/mara/gi, 'Noor'))
  expect(editor.dataOf('es/es.json').speakers).toEqual({ Noor: 'Marta' })
})

const subtitle = (time, text, id) => ({ time, duration: 1, text, id })

async function withSubtitles(subtitles, translations) {
  const languages = { es: 'es.json', fr: { subtitles: translations } }
  const editor = await openEditor({
    'content.json': { version: 1, cutscenes: { a: { sequence: INTRO }, b: { sequence: 'b.json' } }, languages },
    [INTRO]: { version: 1, duration: 6, subtitles },
    'b.json': { version: 1, duration: 6 },
    'es.json': { version: 1, subtitles: translations },
  })
  editor.open({ kind: 'cutscene', id: 'a' })
  editor.selectAll()
  const tables = () => [editor.dataOf('es.json').subtitles, editor.dataOf('content.json').languages.fr.subtitles]
  return { ...editor, tables }
}
const HOLA = { text: 'Hola', speaker: 'Marta' }

it('gives a copy of a subtitle an id and translations of its own, in any file, and keeps those of one that moves', async () => {
  const editor = await withSubtitles([subtitle(0, 'Hi', 'hi')], { hi: HOLA })
  const copy = editor.copySelection()
  editor.duplicateSelection()
  editor.open({ kind: 'cutscene', id: 'b' })
  editor.pasteText(copy)
  const ids = () => [INTRO, 'b.json'].map((file) => editor.dataOf(file).subtitles?.map(({ id }) => id) ?? [])
  expect(ids()).toEqual([['hi', 'hi2'], ['hi3']])
  const all = { hi: HOLA, hi2: HOLA, hi3: HOLA }
  expect(editor.tables()).toEqual([all, all])

  const cut = editor.copySelection()
  editor.deleteSelection()
  expect(await editor.savedFaults()).toEqual([])
  editor.pasteText(cut)
  expect([ids(), editor.tables()]).toEqual([
    [['hi', 'hi2'], ['hi3']],
    [all, all],
  ])
})

it('has translations follow a new id, or the new words of a line without one, in one step to undo', async () => {
  const bye = { text: 'Adiós', from: sourcePrint('Bye') }
  const before = { hi: HOLA, [subtitleId({ text: 'Bye' })]: bye }
  const editor = await withSubtitles([subtitle(0, 'Hi', 'hi'), subtitle(2, 'Bye')], before)
  const status = (text) => editor.statusOf(lineOf(editor, text), editor.homeOf('es'))
  expect(status('Bye')).toBe('done')
  editor.edit('Set', ({ subtitles }) => {
    subtitles[0].id = 'hello'
    subtitles[1].text = 'Farewell'
  })
  const after = { hello: HOLA, [subtitleId({ text: 'Farewell' })]: bye }
  expect([editor.tables(), status('Farewell')]).toEqual([[after, after], 'stale'])
  editor.travel('undo')
  expect(editor.tables()).toEqual([before, before])

  editor.translate(lineOf(editor, 'Bye'), 'es', 'Chao')
  const { id } = editor.dataOf().subtitles[1]
  expect(editor.tables().map((table) => table[id].text)).toEqual(['Chao', 'Adiós'])
  editor.translate(lineOf(editor, 'Hi'), 'es', undefined)
  expect(editor.tables()[0].hi.speaker).toBe('Marta')
})

it("lists a subtitle file's lines, and translates them by their text", async () => {
  const editor = await withSubtitles('a.vtt', {})
  await editor.workspace.open('a.vtt')
  editor.documentAt('a.vtt').text.value = 'WEBVTT\n\n00:01.000 --> 00:02.000\nAhoy'
  editor.translate(lineOf(editor, 'Ahoy'), 'es', 'Hola')
  expect(editor.tables()[0]).toMatchObject({ [subtitleId({ text: 'Ahoy' })]: { text: 'Hola' } })
})

it.each(['CSV, for a spreadsheet', 'Gettext PO', 'XLIFF'])('exports %s, and imports it as one edit', async (Format) => {
  const editor = await withSpanish()
  editor.translate(lineOf(editor, 'Hi.'), 'es', 'Hola.')
  let sent: File
  await editor.answering({ Format }, async () => (sent = await editor.exportLanguage('es')))
  const text = await sent.text()
  expect(text).toContain('No thanks.')
  await editor.importLanguage('es', new File([text.replace('Hola.', '¡Buenas!')], sent.name))
  const texts = () => Object.values(editor.dataOf('es/es.json').subtitles).map((line) => line.text)
  expect([texts(), editor.onDisk('es/es.json').includes('Buenas')]).toEqual([['¡Buenas!'], false])
  editor.travel('undo')
  expect(texts()).toEqual(['Hola.'])
})

it('says in an export which language the game is written in, and offers that the next time', async () => {
  const editor = await withSpanish()
  for (const answers of [{ 'Written in': 'pt-BR' }, {}]) {
    let sent: File
    await editor.answering({ Format: 'XLIFF', ...answers }, async () => (sent = await editor.exportLanguage('es')))
    expect(await sent.text()).toContain('source-language="pt-BR"')
  }
})

it('names the rows of an import that it refuses, and a file that it cannot read', async () => {
  const editor = await withSpanish()
  await editor.importLanguage('es', new File(['id;translation\r\nname:Mara;Mar\r\nnobody;Nadie'], 'back.csv'))
  expect([editor.dataOf('es/es.json').speakers, editor.importNotes.value]).toEqual([
    { Mara: 'Mar' },
    [expect.stringMatching(/^back\.csv:3.*"nobody"/)],
  ])
  await editor.save()
  await expect(editor.importLanguage('es', new File(['a,b'], 'back.csv'))).rejects.toThrow(/^back\.csv: no header/)
  await expect(editor.importLanguage('es', new File(['a,b'], 'back.xlsx'))).rejects.toThrow('back.xlsx must end in')
})

it('deletes a sound with its voices, and leaves a translation that another line shares', async () => {
  const editor = await openEditor({
    'content.json': {
      version: 1,
      levels: { first: { intro: { sequence: INTRO } } },
      cutscenes: { talk: { story: 'story.ink' } },
      languages: { es: { subtitles: { hi: HOLA }, voices: { call: 'sounds/beacon.mp3' } } },
    },
    'story.ink': 'Hi # id: hi\n-> END\n',
    [INTRO]: {
      version: 1,
      duration: 6,
      subtitles: [subtitle(0, 'Hi', 'hi')],
      sounds: [{ time: 0, id: 'call', sound: 'sounds/beacon.mp3' }],
    },
  })
  editor.selectAll()
  editor.deleteSelection()
  expect([editor.dataOf('content.json').languages.es, await editor.savedFaults()]).toEqual([
    { subtitles: { hi: HOLA } },
    [],
  ])
})
