import { describe, expect, it } from 'vitest'
import { machine } from './machine.js'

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
    expect([...stored.keys()].filter((key) => key.includes('/draft/'))).toEqual([])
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
    workspace.takeDisk(document)
    expect([document.text.value, document.dirty.value]).toEqual(['theirs', false])
    workspace.travel('undo')
    expect([document.text.value, document.conflict.value.text]).toEqual(['mine', 'theirs'])
    await workspace.saveAll()
    expect(files.get('a.json')).toBe('theirs')

    workspace.keepMine(document)
    await workspace.saveAll()
    expect(files.get('a.json')).toBe('mine')
    expect(workspace.versions.list().map(({ text }) => text)).toContain('theirs')
  })

  it("undoes its own edit in another file, and never a program's change to a clean one", async () => {
    const { load, files } = machine({ 'a.json': 'one', 'b.json': 'b' })
    const { workspace, document, type } = await load()
    const other = await workspace.open('b.json')
    type('b edited', other)
    files.set('a.json', 'theirs')
    await workspace.refresh('a.json')
    workspace.travel('undo')
    workspace.travel('undo')
    expect([document.text.value, other.text.value]).toEqual(['theirs', 'b'])
    expect(workspace.versions.list()).toContainEqual(expect.objectContaining({ text: 'one', cause: 'disk' }))
  })

  it('has nothing to undo after a reload, so the unsaved work stays', async () => {
    const { load } = machine()
    ;(await load()).type('unsaved')
    ;(await load()).workspace.travel('undo')
    expect((await load()).document.text.value).toBe('unsaved')
  })

  it('undoes within one file, and stops at a step that changed others too', async () => {
    const { load } = machine({ 'a.json': 'a', 'b.json': 'b' })
    const { workspace, document, type } = await load()
    const other = await workspace.open('b.json')
    const changes = [document, other].map((each) => ({ document: each, before: each.text.value, after: 'both' }))
    workspace.commit({ label: 'Rename', changes })
    type('a typed')
    type('b typed', other)
    workspace.travel('undo', document)
    workspace.travel('undo', document)
    expect([document.text.value, other.text.value]).toEqual(['both', 'b typed'])
  })

  it('gives up earlier versions to store a draft, and the contested ones last', async () => {
    const { load, storage, stored } = machine()
    const { workspace, type } = await load()
    workspace.versions.keep('a.json', 'contested', 'conflict')
    workspace.versions.keep('a.json', 'undone', 'undo')
    storage.setItem = (key, value) => {
      if (stored.size >= 2) throw new Error('full')
      stored.set(key, value)
    }
    type('two')
    const next = await load()
    expect([next.document.text.value, next.workspace.versions.list().map(({ text }) => text)]).toEqual([
      'two',
      ['contested'],
    ])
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
