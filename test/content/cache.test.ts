import { createCradl } from 'cradl'
import { createLoader } from 'cradl/content'
import { inkSource } from 'cradl/ink/source'
import { expect, it, vi } from 'vitest'
import { pathIn } from '../../src/adapters/node/folder.js'
import { readBody } from '../../src/assets/loader/body.js'
import { bytesOf, rig, sequence, serve, settled } from './support.js'

const FILES = {
  'a.json': sequence({ sequences: [{ time: 0, sequence: 'shared.json' }] }),
  'b.json': sequence({ sequences: [{ time: 0, sequence: 'shared.json' }] }),
  'shared.json': sequence(),
  'ship.json': rig('ship', { parts: [{ name: 'a', image: 'a.svg' }] }),
  'main.ink': 'INCLUDE more.ink\nHello',
  'more.ink': '== dock ==\nHi\n-> END',
  'a.svg': '<svg/>',
  'a.mp3': 'a',
  'b.mp3': 'b',
  'c.mp3': 'c',
}

/** A loader whose media each cost 100 bytes, with the requests that it has made and the media that it holds. */
async function served(options = {}) {
  const [files, requests, held] = [{ ...FILES }, [], []]
  const baseUrl = await serve((_, response, asked) => {
    requests.push(pathIn(asked, '/') + asked.search)
    const file = files[pathIn(asked, '/')]
    response.writeHead(file ? 200 : 404).end(file && bytesOf(file))
  })
  const loader = createLoader({ baseUrl, ...options })
  const provider = (url) => {
    const name = url.slice(baseUrl.length)
    held.push(name)
    const value = fetch(url).then((response) => (response.ok ? response.text() : Promise.reject(new Error('no'))))
    return { value, bytes: 100, release: () => held.splice(held.indexOf(name), 1) }
  }
  const withdrawals = (['image', 'sound', 'video'] as const).map((kind) => loader.media.provide(kind, provider))
  return { loader, files, requests, held, withdrawals }
}

async function once(load) {
  const { value, error } = await settled(load)
  load.release()
  return value ?? error
}

const loadAll = (loader) => [
  loader.sequence('a.json'),
  loader.rig('ship.json', 'ship'),
  loader.sound('a.mp3'),
  loader.story('main.ink', inkSource),
]

it('fetches each file once for all who ask together, and a later load is done at once', async () => {
  const { loader, requests } = await served()
  await Promise.all([...loadAll(loader), ...loadAll(loader), loader.sequence('./b.json')].map(once))
  const again = loadAll(loader)
  expect(again.map(({ status, progress }) => [status, progress])).toEqual(Array(4).fill(['done', 1]))
  expect(again[3].value.hasKnot('dock')).toBe(true)
  expect(requests.sort()).toEqual(
    Object.keys(FILES)
      .filter((name) => !/^[bc].mp3/.test(name))
      .sort(),
  )
})

it('goes on for one load when another that shares it is released', async () => {
  const { loader } = await served()
  const [first, second] = [loadAll(loader), loadAll(loader)]
  for (const load of first) load.release()
  expect((await Promise.all(second.map(settled))).map(({ status }) => status)).toEqual(Array(4).fill('done'))
})

it('frees the least recently used past its budget, and never what is in use', async () => {
  const { loader, held } = await served({ cacheBytes: 250 })
  await settled(loader.video('a.svg'))
  for (const name of ['a.mp3', 'b.mp3', 'a.mp3', 'c.mp3']) await once(loader.sound(name))
  expect(held.sort()).toEqual(['a.mp3', 'a.svg', 'c.mp3'])
})

it('keeps nothing with a budget of 0, or of a provider that is withdrawn', async () => {
  const [none, some] = [await served({ cacheBytes: 0 }), await served()]
  for (const { loader } of [none, some]) await Promise.all(loadAll(loader).map(once))
  const inUse = some.loader.sound('a.mp3')
  for (const withdraw of some.withdrawals) withdraw()
  expect([none.held, some.held]).toEqual([[], ['a.mp3']])
  inUse.release()
  expect(some.held).toEqual([])
  expect(() => createLoader({ cacheBytes: Number.NaN })).toThrow('cacheBytes')
})

it('does not remember a failure, nor the text that caused it', async () => {
  const { loader, files } = await served()
  files['shared.json'] = sequence({ duration: -1 })
  expect(await once(loader.sequence('a.json'))).toMatch('shared.json')
  files['shared.json'] = sequence()
  expect(await once(loader.sequence('a.json'))).toMatchObject({ duration: 4 })
})

it('reads afresh whatever was made from an invalidated file, and leaves loads that have it alone', async () => {
  const { loader, files, requests, held } = await served()
  const changed = vi.fn()
  loader.media.onChange(changed)
  const before = await Promise.all(loadAll(loader).map(settled))
  Object.assign(files, { 'shared.json': sequence({ cues: [{ time: 0, name: 'new' }] }), 'a.mp3': 'new' })
  requests.length = 0
  loader.invalidate('./shared.json')
  loader.invalidate('a.mp3')
  const [intro, , sound] = await Promise.all(loadAll(loader).map(once))
  expect([intro.cues.length, sound, before[2].value]).toEqual([1, 'new', 'a'])
  expect(requests.sort()).toEqual(['a.mp3?v=2', 'shared.json?v=1'])
  expect(changed).toHaveBeenLastCalledWith('a.mp3')
  for (const load of before) load.release()
  loader.invalidate()
  expect([held, loader.media.url('a.mp3')]).toEqual([[], expect.stringMatching(/\?v=3$/)])
})

it.each([(text) => text, async (text) => text])(
  'sees an edit to a nested file through readText, case %#',
  async (give) => {
    const drafts = new Map()
    const { loader } = await served({ readText: (path) => give(drafts.get(path)) })
    const first = await once(loader.sequence('a.json'))
    expect(await once(loader.sequence('a.json'))).toBe(first)
    drafts.set('shared.json', bytesOf(sequence({ cues: [{ time: 0, name: 'new' }] })))
    expect((await once(loader.sequence('a.json'))).cues).toHaveLength(1)
  },
)

it('takes the first file of a sound that loads, and names each when none does', async () => {
  const { loader, held } = await served()
  expect(await once(loader.sound('a.ogg', ['b.mp3', 'c.mp3']))).toBe('b')
  expect(await once(loader.sound('a.ogg', ['a.m4a']))).toMatch(
    /^a.ogg: the file is missing.*\na.m4a: the file is missing/,
  )
  expect(held).toEqual(['b.mp3'])
})

it("names the line of a story's missing include", async () => {
  const { loader, files } = await served()
  delete files['more.ink']
  expect(await once(loader.story('main.ink', inkSource))).toMatch(/^main.ink:1.*missing/)
})

it('reports progress by the bytes that have arrived', async () => {
  const text = bytesOf(sequence()).padEnd(1000)
  const responses = []
  const baseUrl = await serve((_, response) => {
    responses.push(response)
    response.writeHead(200, { 'Content-Length': 1000 }).write(text.slice(0, 250))
  })
  const loader = createLoader({ baseUrl })
  loader.media.provide('sound', (url, onProgress) => ({
    value: fetch(url).then((response) => readBody(response, onProgress)),
    release() {},
  }))
  const loads = [loader.sequence('a.json'), loader.sound('a.mp3')]
  await vi.waitUntil(() => loads.every(({ progress }) => progress > 0), 30_000)
  expect(loads.map(({ progress }) => progress)).toEqual([0.25, 0.25])
  for (const response of responses) response.end(text.slice(250))
  expect((await Promise.all(loads.map(settled))).map(({ progress }) => progress)).toEqual([1, 1])
})

it('starts a preloaded cutscene, and plays it again, on the tick that asks and with no request', async () => {
  const { loader, files, requests } = await served()
  files['shared.json'] = sequence({
    props: [{ binding: 'A', rig: 'ship.json' }],
    sounds: [{ time: 0, sound: 'a.mp3' }],
  })
  const content = { version: 1, levels: { dock: {} }, cutscenes: { door: { sequence: 'a.json', holds: [] } } }
  const cradl = createCradl({ content, loader })
  cradl.arrive('dock', { via: 'travel' })
  cradl.possess({})
  const preload = cradl.preload('door')
  const tickUntilReady = () => {
    cradl.tick(0.01)
    return preload.ready && !cradl.screen.loading
  }
  await vi.waitUntil(tickUntilReady, { interval: 2, timeout: 30_000 })
  requests.length = 0
  for (const _ of ['preloaded', 'played before']) {
    const playback = cradl.play('door')
    cradl.tick(0.01)
    expect([playback.phase, cradl.actors.length]).toEqual(['playing', 1])
    preload.release()
    for (let tick = 0; tick < 100; tick++) cradl.tick(0.05)
    expect(playback.outcome).toBe('completed')
  }
  expect(requests).toEqual([])
})
