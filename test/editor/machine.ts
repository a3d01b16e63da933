import { Drafts } from '../../src/apps/editor/documents/drafts.js'
import { Workspace } from '../../src/apps/editor/documents/workspace.js'

export function memoryStorage(stored = new Map()) {
  return {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
    key: (index) => [...stored.keys()][index],
    get length() {
      return stored.size
    },
  }
}

/** A disk and a browser's storage, which outlive each page that `load` opens. */
export function machine(initial = { 'a.json': 'one' }) {
  const files = new Map(Object.entries(initial))
  const stored = new Map()
  const writes = []
  const read = (path) => ({ text: files.get(path) ?? null, stamp: files.has(path) ? `#${files.get(path)}` : null })
  const disk = {
    read: async (path) => read(path),
    async save(path, { text, base }) {
      const saved = read(path).stamp === base
      if (saved) writes.push(path)
      if (saved && text === null) files.delete(path)
      else if (saved) files.set(path, text)
      return { saved, ...read(path) }
    },
  }
  const storage = memoryStorage(stored)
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
