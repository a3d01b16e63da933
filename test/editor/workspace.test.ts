import { describe, expect, it } from 'vitest'
import { Drafts } from '../../src/apps/editor/documents/drafts.js'
import { Workspace } from '../../src/apps/editor/documents/workspace.js'

/** A disk and a browser's storage, which outlive each page that `load` opens. */
function machine(initial = { 'a.json': 'one' }) {
  const files = new Map(Object.entries(initial))
  const stored = new Map()
  const writes = []
  const read = (path) => ({ text: files.get(path) ?? null, stamp: files.has(path) ? `#${files.get(path)}` : null })
  const disk = {
    read: async (path) => read(path),
    async save(path, { text, base }) {
      const saved = read(path).stamp === base
      if (saved) writes.push(path)
      if (saved) files.set(path, text)
      return { saved, ...read(path) }
    },
  }
  const storage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
    key: (index) => [...stored.keys()][index],
    get length() {
      return stored.size
    },
  }
  async function load() {
    const workspace = new Workspace(disk, new Drafts(() => storage, 'pack'))
    await workspace.restoreDrafts()
    const document = await workspace.open('a.json')
    const type = (after, target = document) =>
      workspace.commit({ label: 'Type', changes: [{ document: target, before: target.text.value, after }] })
    return { workspace, document, type }
  }
  return { files, stored, storage, disk, writes, load }
}

describe('the open files', () => {
  it('undoes and redoes, across a save', async () => {
    const { load, files } = machine()
    const { workspace, document, type } = await load()
    type('two')
    await workspace.saveAll()
    expect([files.get('a.json'), document.dirty.value]).toEqual(['two', false])
    workspace.travel('undo')
    expect([document.text.value, document.dirty.value]).toEqual(['one', true])
    workspace.travel('redo')
    expect([document.text.value, document.dirty.value]).toEqual(['two', false])
  })

  it('brings unsaved work back after a reload, new files included, and drops the drafts on saving', async () => {
    const { load, stored, writes } = machine()
    const first = await load()
    first.type('two')
    first.type('new', await first.workspace.open('b.json'))
    const { workspace, document } = await load()
    expect(document.text.value).toBe('two')
    await workspace.saveAll()
    expect(writes).toEqual(['b.json', 'a.json'])
    expect(stored.size).toBe(0)
  })

  it('follows a clean file that changed on disk', async () => {
    const { load, files } = machine()
    const { workspace, document } = await load()
    files.set('a.json', 'theirs')
    await workspace.refresh('a.json')
    expect([document.text.value, document.dirty.value]).toEqual(['theirs', false])
  })

  it('keeps both sides of a conflict, through saves and a reload', async () => {
    const { load, files } = machine()
    const first = await load()
    first.type('mine')
    files.set('a.json', 'theirs')
    expect((await first.workspace.saveAll()).failed).toEqual([{ path: 'a.json', cause: 'it changed on disk' }])

    const { workspace, document } = await load()
    await workspace.saveAll()
    expect([files.get('a.json'), document.text.value]).toEqual(['theirs', 'mine'])
    workspace.takeDisk(document, document.conflict.value)
    expect([document.text.value, document.dirty.value]).toEqual(['theirs', false])
    workspace.travel('undo')
    expect(document.text.value).toBe('mine')
  })

  it('keeps an edit made while a save is on its way', async () => {
    const { load, disk } = machine()
    const { workspace, document, type } = await load()
    const { save } = disk
    disk.save = (...args) => {
      type('three')
      return save(...args)
    }
    type('two')
    await workspace.saveAll()
    await workspace.refresh('a.json')
    expect([document.text.value, document.dirty.value, document.conflict.value]).toEqual(['three', true, null])
    expect((await load()).document.conflict.value).toBeNull()
  })

  it("follows another tab's draft", async () => {
    const { load } = machine()
    const [left, right] = [await load(), await load()]
    left.type('left')
    await right.workspace.adoptDraft('a.json')
    expect(right.document.text.value).toBe('left')
  })

  it('names the files whose drafts the browser refuses', async () => {
    const { load, storage } = machine()
    const { workspace, type } = await load()
    storage.setItem = () => {
      throw new Error('full')
    }
    type('two')
    expect(workspace.unkept.value).toEqual(['a.json'])
    await workspace.saveAll()
    expect(workspace.unkept.value).toEqual([])
  })
})
