import { createLoader, loadPack } from 'cradl/content'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { pathIn } from '../../src/adapters/node/folder.js'
import { bytesOf, rig, sequence, serve, settled } from './support.js'

const pictured = rig('ship', {
  parts: [
    { name: 'a', image: 'a.svg' },
    { name: 'b', image: '../b #.svg' },
  ],
})

/** Serves the files under /pack/. Like a dev server, it can answer any other path with its page. */
async function baseUrlOf(files, { fallback = false } = {}) {
  const url = await serve((_, response, asked) => {
    const file = files[pathIn(asked, '/pack/')]
    if (file) response.end(bytesOf(file))
    else response.writeHead(fallback ? 200 : 404, { 'Content-Type': 'text/html' }).end('<!doctype html>')
  })
  return `${url}pack/`
}

/** Provides a kind of media, and returns the URLs that are leased. */
function provide(loader, kind, decode = async (url): Promise<unknown> => url) {
  const held = []
  loader.media.provide(kind, (url) => {
    held.push(url)
    return { value: decode(url), release: () => held.splice(held.indexOf(url), 1) }
  })
  return held
}

const offline = (files, options = {}) =>
  createLoader({ baseUrl: 'app://game/', readText: (path) => files[path] && bytesOf(files[path]), ...options })
const nextTask = () => new Promise((resolve) => setTimeout(resolve))

describe('over HTTP', () => {
  it('loads a pack, and files with any name', async () => {
    const name = 'été 100%/take #2?.json'
    const baseUrl = await baseUrlOf({
      'my pack.json': `\uFEFF{ // typed\r\n"version": 1, "levels": { "a": { "intro": { "sequence": "${name}" } }, } }`,
      [name]: sequence({ sequences: [{ time: 0, sequence: '../a:b.json' }] }),
      'a:b.json': sequence({ cues: [{ time: 1, name: 'nested' }] }),
    })
    const { content, loader } = await loadPack(`${baseUrl}my pack.json?v=2`)
    const load = loader.sequence(content.levels.a.intro.sequence)
    expect(load.status).toBe('pending')
    expect((await settled(load)).value.cues).toMatchObject([{ name: 'nested' }])
  })

  it.each([false, true])('reports a missing file as missing (index.html in its place: %s)', async (fallback) => {
    const baseUrl = await baseUrlOf({ 'ships/s.json': pictured, 'b #.svg': '<svg/>' }, { fallback })
    const loader = createLoader({ baseUrl })
    const refuse = () => Promise.reject(new Error('cannot decode'))
    const images = provide(loader, 'image', async (url) => (url.endsWith('a.svg') ? refuse() : url))
    provide(loader, 'sound', refuse)
    await expect(loadPack(`${baseUrl}content.json`)).rejects.toThrow('content.json: the file is missing')
    expect((await settled(loader.sequence('intro.json'))).error).toMatch('intro.json: the file is missing')
    expect((await settled(loader.sound('hum.mp3'))).error).toMatch('hum.mp3: the file is missing')
    expect((await settled(loader.rig('ships/s.json', 'ship'))).error).toMatch(
      'ships/s.json: ships/a.svg: the file is missing',
    )
    expect(images).toEqual([])
  })

  it("gives the decoder's reason for a file that is there", async () => {
    const loader = createLoader({ baseUrl: await baseUrlOf({ 'hum.mp3': 'noise' }) })
    provide(loader, 'sound', () => Promise.reject(new Error('it is not audio')))
    expect((await settled(loader.sound('hum.mp3'))).error).toBe(
      'hum.mp3: the sound could not be loaded: it is not audio',
    )
  })

  it('prefers unsaved text, and asks for it on every load', async () => {
    const drafts = new Map()
    const loader = createLoader({
      baseUrl: await baseUrlOf({ 'a.json': sequence() }),
      readText: (path) => drafts.get(path),
    })
    expect((await settled(loader.sequence('./a.json'))).value.duration).toBe(4)
    drafts.set('a.json', bytesOf(sequence({ duration: 9 })))
    expect((await settled(loader.sequence('./a.json'))).value.duration).toBe(9)
  })
})

describe('rigs', () => {
  it('refuses the wrong kind, but lets a ship be a prop', async () => {
    const loader = offline({ 's.json': rig('ship') })
    expect((await settled(loader.rig('s.json', 'cockpit'))).error).toBe(
      's.json: this is a ship rig, where a cockpit rig is needed',
    )
    expect((await settled(loader.rig('s.json', 'prop'))).status).toBe('done')
  })

  it('makes a rig for each load, and frees it once', async () => {
    const loader = offline({ 'ships/s.json': pictured })
    const images = provide(loader, 'image')
    const [first, second] = await Promise.all([1, 2].map(() => settled(loader.rig('ships/s.json', 'ship'))))
    expect(first.value).not.toBe(second.value)
    const dispose = vi.spyOn(first.value, 'dispose')
    first.release()
    first.release()
    expect(dispose).toHaveBeenCalledOnce()
    expect(images.sort()).toEqual(['app://game/b%20%23.svg', 'app://game/ships/a.svg'])
  })

  it('holds nothing, at whichever step it is released', async () => {
    const loader = offline({ 'ships/s.json': pictured }, { cacheBytes: 0 })
    const images = provide(loader, 'image')
    const statuses = new Set()
    for (let steps = 0; steps < 60; steps++) {
      const load = loader.rig('ships/s.json', 'ship')
      for (let step = 0; step < steps; step++) await null
      statuses.add(`${load.status} with ${images.length}`)
      load.release()
      await nextTask()
      expect([images, load.value]).toEqual([[], undefined])
    }
    expect([...statuses]).toEqual(['pending with 0', 'pending with 2', 'done with 2'])
  })

  it('frees the images even if disposing throws', async () => {
    const loader = offline({ 'ships/s.json': pictured })
    const images = provide(loader, 'image')
    const load = await settled(loader.rig('ships/s.json', 'ship'))
    vi.spyOn(load.value, 'dispose').mockImplementation(() => JSON.parse('!'))
    expect(() => load.release()).toThrow(SyntaxError)
    expect(images).toEqual([])
  })
})

describe("a host's own rig kinds", () => {
  it('go by the longest ending, and a late rig is disposed', async () => {
    const made = { react() {}, advance() {}, dispose: vi.fn() }
    const spine = vi.fn(async (_url, _role, _signal) => made)
    const load = offline({}, { rigKinds: { '.json': vi.fn(), '.spine.json': spine } }).rig('a b.Spine.json', 'pilot')
    load.release()
    await nextTask()
    expect(spine).toHaveBeenCalledWith(
      'app://game/a%20b.Spine.json',
      'pilot',
      expect.objectContaining({ aborted: true }),
      expect.any(Function),
    )
    expect(made.dispose).toHaveBeenCalledOnce()
  })

  it('fail the load, and never the caller', async () => {
    const loader = offline({}, { rigKinds: { '.glb': () => JSON.parse(''), '.fbx': async () => undefined } })
    expect((await settled(loader.rig('a.glb', 'ship'))).error).toMatch(/^a.glb: Unexpected end/)
    expect((await settled(loader.rig('a.fbx', 'ship'))).error).toBe('a.fbx: rigKinds[".fbx"] gave no rig')
  })
})

it('loads media through the newest provider that remains, or as nothing', async () => {
  const loader = offline({})
  const offer = (value) => loader.media.provide('sound', () => ({ value: Promise.resolve(value), release() {} }))
  const heard = async () => (await settled(loader.sound('a.mp3'))).value
  const [withdrawOld, withdrawNew] = [offer('old'), offer('new')]
  expect(await heard()).toBe('new')
  withdrawNew()
  expect(await heard()).toBe('old')
  withdrawOld()
  expect(await settled(loader.sound('a.mp3'))).toMatchObject({ status: 'done', value: undefined })
})

it('says what to do about a URL that Node cannot fetch', async () => {
  await expect(loadPack('content.json')).rejects.toThrow('not an absolute URL')
  await expect(loadPack('file:///content.json')).rejects.toThrow('pass readText')
})

it('loads from a file: URL where fetch can, as in Electron', async () => {
  const files = { 'file:///game/content.json': { version: 1, levels: {} }, 'file:///game/a.json': sequence() }
  const fetched = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async (url) => new Response(bytesOf(files[`${url}`])))
  onTestFinished(() => fetched.mockRestore())
  const { loader } = await loadPack('file:///game/content.json')
  expect((await settled(loader.sequence('a.json'))).value.duration).toBe(4)
})

it("loads a language from its file, with paths from the pack, and the pack's own at once", async () => {
  const loader = offline({ 'words/es.json': { version: 1, voices: { hi: 'hola.mp3' } } })
  expect((await settled(loader.language('es', 'words/es.json'))).value).toEqual({ voices: { hi: 'words/hola.mp3' } })
  expect(loader.language('fr', { subtitles: { hi: { text: 'Salut' } } }).value.subtitles.hi.text).toBe('Salut')
})
