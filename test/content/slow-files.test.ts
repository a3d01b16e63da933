import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { conversations, createCradl } from 'cradl'
import * as built from 'cradl/built'
import * as source from 'cradl/content'
import { inkSource } from 'cradl/ink/source'
import { describe, expect, it, vi } from 'vitest'
import { pathIn } from '../../src/adapters/node/folder.js'
import { readBody } from '../../src/assets/loader/body.js'
import { BUILDERS, under } from '../cli/builders.js'
import { folderWith, rig, sequence, serve, settled } from './support.js'

const PACK = {
  'content.json': { version: 1, levels: {}, cutscenes: { a: { sequence: 'scene.json' }, b: { story: 'tale.ink' } } },
  'scene.json': sequence({ props: [{ binding: 'A', rig: 'prop.json' }], sounds: [{ time: 0, sound: 'hum.mp3' }] }),
  'prop.json': rig('prop', { parts: [{ name: 'a', image: 'art.svg' }] }),
  'tale.ink': 'Once upon a time',
  'art.svg': '<svg id="art"/>',
  'hum.mp3': 'ID3 and a hum',
}
/** By the file that is slow. */
const LOADS = {
  scene: (loader) => loader.sequence('scene.json'),
  tale: (loader) => loader.story('tale.ink', inkSource),
  prop: (loader) => loader.rig('prop.json', 'prop'),
  art: (loader) => loader.rig('prop.json', 'prop'),
  hum: (loader) => loader.sound('hum.mp3'),
}
const until = (test) => vi.waitUntil(test, { interval: 2, timeout: 30_000 })

/** A pack whose `slow` file comes only as the test sends it, with no length stated. */
async function slowPack(entry, slow, options = {}) {
  const root = folderWith(under('public/content', PACK))
  if (entry === built) await BUILDERS['the command'](root)
  const requests = []
  const url = await serve((_, response, asked) => {
    let rest = readFileSync(join(root, entry === built ? 'dist' : 'public', pathIn(asked, '/')))
    if (!asked.pathname.includes(`/${slow}.`)) return void response.end(rest)
    const request = {
      closed: false,
      send(count) {
        response.write(rest.subarray(0, count))
        rest = rest.subarray(count)
      },
      finish: () => response.end(rest),
    }
    response.on('close', () => (request.closed = true))
    requests.push(request)
  })
  const { content, loader } = await entry.loadPack(`${url}content/content.json`, options)
  for (const kind of ['image', 'sound'])
    loader.media.provide(kind, (file, onProgress) => {
      const abort = new AbortController()
      const value = fetch(file, { signal: abort.signal }).then((response) => readBody(response, onProgress))
      return { value, bytes: 10, release: () => abort.abort() }
    })
  async function start(count = requests.length + 1) {
    const load = LOADS[slow](loader)
    await until(() => requests.length === count)
    return load
  }
  async function send(load, count) {
    const before = load.received
    requests.at(-1).send(count)
    await until(() => load.received > before)
    return load.received - before
  }
  return { content, loader, requests, start, send }
}

describe.each(Object.entries({ source, built }))('from a %s pack', (_, entry) => {
  it.each(Object.keys(LOADS))('counts each byte of a slow %s, and a retry picks its download up', async (slow) => {
    const { requests, start, send } = await slowPack(entry, slow)
    const first = await start()
    expect([await send(first, 3), await send(first, 2)]).toEqual([3, 2])
    first.release()
    const retry = await start(1)
    await until(() => retry.received >= first.received)
    expect(await send(retry, 1)).toBe(1)
    requests[0].finish()
    expect([(await settled(retry)).status, requests.length]).toEqual(['done', 1])
  })

  it('plays a story that takes longer than the deadline to come, and one that stalled, with one request', async () => {
    const { content, loader, requests, start, send } = await slowPack(entry, 'tale')
    const cradl = createCradl({ content, loader }).use(conversations(inkSource))
    const pass = (seconds) => {
      for (let tick = 0; tick < seconds * 10; tick++) cradl.tick(0.1)
    }
    const watcher = await start()
    const first = cradl.play('b')
    for (const _ of [1, 2, 3]) {
      pass(6)
      await send(watcher, 1)
    }
    watcher.release()
    expect(first.outcome).toBeNull()
    pass(11)
    expect(first.outcome).toBe('failed')
    cradl.play('b')
    pass(1)
    requests[0].finish()
    await until(() => {
      pass(0.1)
      return cradl.dialogue
    })
    expect([cradl.dialogue.text, requests.length]).toEqual([PACK['tale.ink'], 1])
  })
})

it('keeps a file that arrives after its load gave up', async () => {
  const { loader, requests, start } = await slowPack(source, 'tale')
  ;(await start()).release()
  requests[0].send(1)
  requests[0].finish()
  await until(() => requests[0].closed)
  await settled(loader.sequence('scene.json'))
  expect([(await settled(await start(1))).status, requests.length]).toEqual(['done', 1])
})

it('asks afresh once a connection has been silent for a whole try', async () => {
  const { requests, start, send } = await slowPack(source, 'tale')
  const first = await start()
  await send(first, 3)
  first.release()
  const second = await start(1)
  await until(() => second.received === 3)
  second.release()
  const third = await start(2)
  requests[1].finish()
  expect((await settled(third)).status).toBe('done')
  await until(() => requests[0].closed)
})

it('asks afresh when nothing came at all, and then waits for a server that is slow to answer', async () => {
  const { requests, start } = await slowPack(source, 'tale')
  for (const count of [1, 2]) (await start(count)).release()
  const third = await start(2)
  await until(() => requests[0].closed)
  requests[1].finish()
  expect([(await settled(third)).status, requests.length]).toEqual(['done', 2])
})

it('drops the connection of a released load when nothing may be kept', async () => {
  const { requests, start } = await slowPack(source, 'scene', { cacheBytes: 0 })
  const load = await start()
  load.release()
  await until(() => requests[0].closed)
  expect(load).toMatchObject({ status: 'failed', error: 'scene.json: the load was cancelled' })
})

it("counts what a host's own provider or kind of rig reports, even a bare share", () => {
  const reports = []
  const pending = (onProgress) => new Promise<never>(() => reports.push(onProgress))
  const loader = source.createLoader({
    baseUrl: 'app://game/',
    rigKinds: { '.glb': (_url, _role, _signal, report) => pending(report) },
  })
  loader.media.provide('video', (_url, report) => ({ value: pending(report), release() {} }))
  const loads = [loader.rig('a.glb', 'prop'), loader.video('a.mp4')]
  for (const share of [0.1, 0.2]) for (const report of reports) report(share, 1000)
  expect(loads.map(({ received }) => received)).toEqual([200, 200])
})

it('refuses a source that passes the limit as it comes, with no length stated', async () => {
  const baseUrl = await serve((_, response) => void response.write(' '.repeat(17 * 2 ** 20)))
  expect((await settled(source.createLoader({ baseUrl }).sequence('a.json'))).error).toMatch('limit of 16 MB')
})
