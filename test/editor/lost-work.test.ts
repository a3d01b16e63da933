import fc from 'fast-check'
import { expect, it } from 'vitest'
import { machine } from './machine.js'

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
