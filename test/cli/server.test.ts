import { once } from 'node:events'
import { realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, it, onTestFinished } from 'vitest'
import { confine } from '../../src/adapters/node/folder.js'
import { serveLoopback } from '../../src/adapters/node/loopback.js'
import { playerHandler } from '../../src/apps/cli/play.js'
import { folderWith, sequence, serve } from '../content/support.js'

async function servePack() {
  const root = folderWith({
    'page/index.html': 'the page',
    'private.json': sequence(),
    'pack/content.json': { version: 1, levels: {} },
    'pack/é #1?%.svg': '<svg/>',
    'pack/.env': 'hidden',
    'pack-two/a.json': 'next door',
  })
  const pack = join(root, 'pack')
  symlinkSync('../private.json', join(pack, 'out.json'))
  symlinkSync('..', join(pack, 'up'))
  symlinkSync('../new.json', join(pack, 'dangling.json'))
  symlinkSync('content.json', join(pack, 'alias.json'))
  const url = await serve(playerHandler(join(root, 'page'), join(pack, 'content.json')))
  // Unlike fetch, this sends the path and the headers as given.
  async function ask(path, options = {}) {
    const [response] = await once(request(url, { path, ...options }).end(), 'response')
    return { status: response.statusCode, headers: response.headers, body: await text(response) }
  }
  return { pack, url, ask }
}

it('serves the page and the pack, on loopback', async () => {
  const { url, ask } = await servePack()
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/)
  expect(await ask('/?level=a')).toMatchObject({ status: 200, body: 'the page' })
  expect((await ask('/pack/alias.json')).status).toBe(200)
  expect(await ask(`/pack/${encodeURIComponent('é #1?%.svg')}`)).toMatchObject({
    body: '<svg/>',
    headers: { 'content-type': 'image/svg+xml', 'cache-control': 'no-store', 'content-security-policy': 'sandbox' },
  })
})

it.each([
  ['/pack/gone.json', 404],
  ['/pack/', 404],
  ['/pack/../private.json', 404],
  ['/pack/..%2Fprivate.json', 403],
  ['/pack/..%2Fpack-two/a.json', 403],
  ['/..%2Fprivate.json', 403],
  ['/pack/out.json', 403],
  ['/pack/up/private.json', 403],
  ['/pack/.env', 403],
  ['/pack/a%00', 403],
  ['/pack/%E9', 400],
])('answers %s with %i', async (path, status) => {
  expect((await (await servePack()).ask(path)).status).toBe(status)
})

it.each([
  [{ headers: { host: 'localhost:1234', origin: 'http://localhost:1234' } }, 200],
  [{ headers: { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' } }, 200],
  [{ headers: { host: 'localhost.example' } }, 403],
  [{ headers: { origin: 'http://127.0.0.1:1' } }, 403],
  [{ headers: { origin: 'null' } }, 403],
  [{ headers: { 'sec-fetch-site': 'same-site', 'sec-fetch-dest': 'script' } }, 403],
  [{ method: 'PUT' }, 405],
])('answers a request with %j with %i', async (options, status) => {
  expect((await (await servePack()).ask('/pack/content.json', options)).status).toBe(status)
})

it('confines a file that does not exist yet', async () => {
  const { pack } = await servePack()
  expect(confine(pack, 'new/a.json')).toBe(join(realpathSync(pack), 'new', 'a.json'))
  for (const path of ['up/new.json', 'dangling.json', 'dangling.json/a', join(pack, '../new.json')]) {
    expect(() => confine(pack, path)).toThrow('outside the folder')
  }
})

it('tells the page the faults as they are now, and the files that it will not serve', async () => {
  const { pack, ask } = await servePack()
  const faults = async () => JSON.parse((await ask('/pack.json')).body).faults
  expect(await faults()).toEqual([])
  writeFileSync(
    join(pack, 'content.json'),
    JSON.stringify({ version: 1, levels: { a: { intro: { sequence: 'out.json' } } } }),
  )
  expect(await faults()).toMatchObject([
    { file: 'out.json', cause: expect.stringContaining("outside the pack's folder") },
  ])
})

it('leaves a busy port if it was only preferred, and else says so', async () => {
  const busy = await serve(() => {})
  const port = Number(new URL(busy).port)
  await expect(serveLoopback(() => {}, { port })).rejects.toThrow(`port ${port} is in use`)
  const other = await serveLoopback(() => {}, { preferredPort: port })
  onTestFinished(other.close)
  expect(other.url).not.toBe(busy)
})
