import fc from 'fast-check'
import { expect, it } from 'vitest'
import { machine } from './machine.js'
import { INTRO, openEditor } from './session.js'

const PATHS = ['a.json', 'b.json']
const wordsOf = (text) => text?.split(' ') ?? []

/** Two tabs and another program, each of which writes words that nobody else does. */
async function createModel() {
  const { files, stored, load } = machine({ 'a.json': 'theirs-a', 'b.json': 'theirs-b' })
  const openTab = async () => {
    const { workspace } = await load()
    await workspace.open('b.json')
    return workspace
  }
  const tabs = [await openTab(), await openTab()]
  const written = new Set(['theirs-a', 'theirs-b'])
  /** The other program's words that no user has agreed to remove from the disk. */
  const guarded = new Set(written)
  let count = 0
  const withWord = (text, author) => {
    const word = `${author}-${count++}`
    written.add(word)
    if (author === 'theirs') guarded.add(word)
    return [...wordsOf(text), word].join(' ')
  }
  const release = (set, text) => {
    for (const word of wordsOf(text)) if (word.startsWith('theirs')) set.delete(word)
  }
  const typed = (document) => ({ document, before: document.text.value, after: withWord(document.text.value, 'mine') })
  const replaceOutside = (path, text) => {
    // What a program removes of its own is its own affair.
    for (const set of [written, guarded]) release(set, files.get(path))
    if (text === null) files.delete(path)
    else files.set(path, text)
  }
  const actions = {
    edit: (tab, document) => tab.commit({ label: 'Edit', changes: [typed(document)] }),
    type: (tab, document) => tab.commit({ label: 'Type', changes: [typed(document)], continues: true }),
    editBoth: (tab) => tab.commit({ label: 'Both', changes: [...tab.documents.value.values()].map(typed) }),
    delete(tab, document) {
      release(guarded, document.text.value)
      tab.commit({ label: 'Delete', changes: [{ document, before: document.text.value, after: null }] })
    },
    undo: (tab) => tab.travel('undo'),
    redo: (tab) => tab.travel('redo'),
    undoHere: (tab, document) => tab.travel('undo', document),
    redoHere: (tab, document) => tab.travel('redo', document),
    save: (tab) => tab.saveAll(),
    reload: async (tab) => (tabs[tabs.indexOf(tab)] = await openTab()),
    appendOutside: (_, { path }) => files.set(path, withWord(files.get(path), 'theirs')),
    replaceOutside: (_, { path }) => replaceOutside(path, withWord(null, 'theirs')),
    deleteOutside: (_, { path }) => replaceOutside(path, null),
    noticeDisk: (tab, { path }) => tab.refresh(path),
    noticeTab: (tab, { path }) => tab.adoptDraft(path),
    takeDisk: (tab, document) => tab.takeDisk(document),
    keepMine(tab, document) {
      release(guarded, document.conflict.value?.text)
      tab.keepMine(document)
    },
  }
  const missingFrom = (words, texts) => {
    const present = new Set(texts.flatMap(wordsOf))
    return [...words].filter((word) => !present.has(word))
  }
  return {
    actions,
    run: (name, tab, path) => actions[name](tabs[tab], tabs[tab].documents.value.get(path)),
    /** Undo counts for nothing here: only what would outlast closing both tabs does. */
    lost: () =>
      missingFrom(written, [...files.values(), ...[...stored.values()].map((entry) => JSON.parse(entry).text)]),
    savedOver: () => missingFrom(guarded, [...files.values()]),
  }
}

it('keeps every word that anyone wrote within reach, and saves over none unasked', async () => {
  const names = Object.keys((await createModel()).actions)
  const often = ['edit', 'undo', 'undo', 'save', 'noticeDisk', 'appendOutside', 'takeDisk']
  const step = fc.tuple(
    fc.constantFrom(...names, ...often),
    fc.constantFrom(0, 0, 0, 1),
    fc.constantFrom(...PATHS, PATHS[0]),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), async (steps) => {
      const model = await createModel()
      for (const [name, tab, path] of steps) {
        await model.run(name, tab, path)
        expect({ lost: model.lost(), savedOver: model.savedOver() }).toEqual({ lost: [], savedOver: [] })
      }
    }),
    { seed: 16, numRuns: Number(process.env.CRADL_RUNS ?? 400) },
  )
})

it('writes what is typed to the line that it was typed for, whatever another program does meanwhile', async () => {
  const editor = await openEditor({
    'content.json': {
      version: 1,
      levels: { first: { intro: { sequence: INTRO } } },
      cutscenes: { talk: { story: 'story.ink' } },
      languages: { es: {} },
    },
  })
  const start = editor.textOf('content.json')
  let count = 0
  const newLine = () => ({ time: ++count, text: `Line ${count}`, meta: count })
  const outside = {
    insert: (lines, at) => lines.splice(at, 0, newLine()),
    remove: (lines, at) => lines.splice(at, 1),
    toTop: (lines, at) => lines.unshift(...lines.splice(at, 1)),
    retime: (lines, at) => lines[at] && Object.assign(lines[at], { time: ++count }),
  }
  const write = (lines) => {
    editor.documentAt(INTRO).text.value = JSON.stringify({
      version: 1,
      duration: 1e6,
      subtitles: lines.map((line) => ({ ...line, duration: 1 })),
    })
    editor.documentAt('story.ink').text.value = `${lines.map(({ text }) => `${text}\n`).join('')}-> END\n`
  }
  const place = fc.nat(3)
  const changes = fc.array(fc.tuple(fc.constantFrom(...Object.keys(outside)), place), { minLength: 1, maxLength: 4 })
  fc.assert(
    fc.property(place, changes, (typedAt, changes) => {
      const lines = Array.from({ length: 4 }, newLine)
      const meant = lines[typedAt]
      editor.documentAt('content.json').text.value = start
      write(lines)
      editor.select([['subtitles', typedAt]])
      const seen = { file: INTRO, data: editor.documentAt(INTRO).parsed.value, paths: editor.selection.value.paths }
      const row = editor.lines.value.find(({ kind, text }) => kind === 'line' && text === meant.text)
      for (const [name, at] of changes) {
        outside[name](lines, at)
        write(lines)
      }
      const at = lines.indexOf(meant)
      expect(editor.selection.value.paths).toEqual(at < 0 ? [] : [['subtitles', at]])

      const type = (data, [[, index]]) => void Object.assign(data.subtitles[index], { text: 'Typed' })
      expect(editor.editSeen('Type', seen, type, { typed: true })).toBe(at >= 0)
      expect(editor.dataOf().subtitles.map(({ text }) => text)).toEqual(
        lines.map((line) => (line === meant ? 'Typed' : line.text)),
      )

      editor.notice.value = null
      editor.translate(row, 'es', 'Escrito')
      const translated = editor.lines.value.filter((line) => editor.statusOf(line, editor.homeOf('es')) === 'done')
      expect(translated.map(({ text }) => text)).toEqual(at < 0 ? [] : [meant.text])
      if (at < 0) expect(editor.notice.value.text).toContain('Escrito')
    }),
    { seed: 28, numRuns: Number(process.env.CRADL_RUNS ?? 60) },
  )
}, 60_000)
