import { expect, it } from 'vitest'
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

it("gives a duplicate no share in a subtitle's translation, and lets a translated one be deleted", async () => {
  const editor = await openEditor({
    [INTRO]: { version: 1, duration: 6, subtitles: [{ time: 0, duration: 1, text: 'Hi' }] },
  })
  await editor.answering({ Id: 'es' }, editor.addLanguage)
  editor.translate(lineOf(editor, 'Hi'), 'es', 'Hola')
  editor.selectAll()
  editor.duplicateSelection()
  expect(editor.dataOf().subtitles.map(({ id }) => typeof id)).toEqual(['string', 'undefined'])
  editor.selectAll()
  editor.deleteSelection()
  expect(await editor.savedFaults()).toEqual([])
})
