import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { createServer, request } from 'node:http'
import { Server } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { editMiddleware } from '../../src/adapters/node/edit/middleware.js'
import { createEditor } from '../../src/adapters/node/edit/server.js'
import { rewrite } from '../../src/assets/json-edit/rewrite.js'
import { treeOf } from '../../src/assets/json-edit/tree.js'
import { MAX_FILE_BYTES } from '../../src/assets/text.js'
import { folderWith, sequence, serve, track } from '../content/support.js'

const SECRET = 'not-of-the-pack'
const packWith = (intro) => ({ version: 1, levels: { a: { intro: { sequence: intro } } } })

/** A pack with links that lead out of it, beside files that are none of the editor's business. */
async function editPack(files = {}, kinds = {}) {
  const root = folderWith({
    'page/index.html': 'the page',
    'private.json': { [SECRET]: 1 },
    'pack-two/a.json': { [SECRET]: 1 },
    'pack/.hidden/a.json': { [SECRET]: 1 },
    'pack/content.json': packWith('intro.json'),
    'pack/intro.json': sequence(),
    'pack/art.svg': '<svg/>',
    ...files,
  })
  const pack = join(root, 'pack')
  const links = {
    'out.json': '../private.json',
    up: '..',
    'dangling.json': '../new.json',
    'alias.json': 'intro.json',
    'art.json': 'art.svg',
  }
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, join(pack, name))
  const url = await serve(createEditor(join(pack, 'content.json'), join(root, 'page'), kinds))

  // Unlike fetch, this sends the path and the headers as given.
  async function ask(path, { body, ...options } = {}) {
    const [response] = await once(request(url, { path, ...options }).end(body), 'response')
    const answer = await text(response)
    const json = response.headers['content-type'] === 'application/json' ? JSON.parse(answer) : undefined
    return { status: response.statusCode, headers: response.headers, body: answer, json }
  }
  const route = (path) => `/api/file?${new URLSearchParams({ path })}`
  const read = (path, headers) => ask(route(path), { headers })
  const save = (path, text, base, headers) =>
    ask(route(path), { method: 'PUT', headers, body: JSON.stringify({ text, base }) })
  const stampOf = async (path) => (await read(path)).json.stamp
  const check = (drafts = [], files = []) =>
    ask('/api/check', { method: 'POST', body: JSON.stringify({ drafts, files }) })
  const onDisk = (path) => fs.readFileSync(join(pack, path), 'utf8')
  return { root, pack, url, ask, read, save, stampOf, check, onDisk }
}

/** Every file under a folder with its text, without following links. */
function snapshot(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const path = join(folder, entry.name)
    if (entry.isSymbolicLink()) return [entry.name, fs.readlinkSync(path)]
    return [entry.name, entry.isDirectory() ? snapshot(path) : fs.readFileSync(path, 'latin1')]
  })
}

describe('who is answered', () => {
  it('listens on loopback only', async () => {
    const listen = vi.spyOn(Server.prototype, 'listen')
    onTestFinished(() => listen.mockRestore())
    await editPack()
    expect(listen.mock.contexts.map((server) => server.address().address)).toEqual(['127.0.0.1'])
  })

  it.each([
    { host: 'studio.example' },
    { host: '127.0.0.1.example' },
    { origin: 'http://studio.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
  ])('refuses %j on every route', async (headers) => {
    const { root, ask, read, save, stampOf } = await editPack()
    const before = snapshot(root)
    const answers = [
      await read('intro.json', headers),
      await save('intro.json', '{}', await stampOf('intro.json'), headers),
      await ask('/api/check', { method: 'POST', headers, body: '{"files":[],"drafts":[]}' }),
    ]
    for (const path of ['/', '/api/pack', '/api/files', '/api/changes', '/pack/0/art.svg'])
      answers.push(await ask(path, { headers }))
    answers.push(await ask('/api/file?path=art.svg', { method: 'DELETE', headers }))
    answers.push(await ask('/api/import', { method: 'POST', headers, body: '' }))
    expect(answers.map(({ status }) => status)).toEqual(Array(10).fill(403))
    expect(snapshot(root)).toEqual(before)
  })

  it("lets no script of a pack's run on its origin", async () => {
    const { ask } = await editPack()
    expect((await ask('/')).headers['content-security-policy']).toMatch(/^default-src 'self';/)
    expect((await ask('/pack/0/art.svg')).headers['content-security-policy']).toBe('sandbox')
  })
})

describe("the pack's folder", () => {
  it.each([
    '../private.json',
    '../pack-two/a.json',
    '../new.json',
    'new/../../private.json',
    'out.json',
    'up/private.json',
    'up/new/a.json',
    'dangling.json',
    '.hidden/a.json',
    'ROOT/private.json',
  ])('neither reads nor writes %s', async (spelt) => {
    const { root, ask, read, save, check } = await editPack()
    const path = spelt.replace('ROOT', root)
    const before = snapshot(root)
    const answers = [await read(path), await save(path, '{}', null), await ask(`/pack/0/${encodeURIComponent(path)}`)]
    answers.push(await ask(`/api/file?${new URLSearchParams({ path })}`, { method: 'DELETE' }))
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 403])
    for (const checked of [await check([], [path]), await check([['content.json', JSON.stringify(packWith(path))]])]) {
      expect(checked.json.faults).not.toEqual([])
      expect(checked.body).not.toContain(SECRET)
    }
    expect(snapshot(root)).toEqual(before)
  })

  it('lists nothing hidden, and nothing behind a link', async () => {
    const { ask } = await editPack({ 'pack/é #1/a.json': {} })
    expect((await ask('/api/files')).json.filter((path) => path.includes('/'))).toEqual(['é #1/a.json'])
  })

  it('saves through a link that stays inside, and leaves it a link', async () => {
    const { pack, save, stampOf, onDisk } = await editPack()
    await save('alias.json', '{}', await stampOf('alias.json'))
    expect([onDisk('intro.json'), fs.readlinkSync(join(pack, 'alias.json'))]).toEqual(['{}', 'intro.json'])
  })

  it.each(['art.svg', 'art.json'])('writes only text that it edits, and so not %s', async (path) => {
    const { save, stampOf, onDisk } = await editPack()
    expect((await save(path, '{}', await stampOf(path))).status).toBe(403)
    expect(onDisk('art.svg')).toBe('<svg/>')
  })

  it('opens a pack with faults, but no other kind of file', () => {
    const folder = folderWith({ 'intro.json': sequence(), 'broken.json': '{ "levels": ' })
    expect(() => createEditor(join(folder, 'broken.json'), folder)).not.toThrow()
    expect(() => createEditor(join(folder, 'intro.json'), folder)).toThrow('this is a sequence')
    expect(() => createEditor(join(folder, 'gone.json'), folder)).toThrow('does not exist')
  })
})

describe('saving', () => {
  it('swaps in a whole new file, with the same permissions and no litter', async () => {
    const { pack, save, stampOf, onDisk } = await editPack()
    const [file, old, names] = [join(pack, 'intro.json'), onDisk('intro.json'), fs.readdirSync(pack)]
    fs.chmodSync(file, 0o640)
    const reader = fs.openSync(file, 'r')
    onTestFinished(() => fs.closeSync(reader))
    const { json } = await save('intro.json', '{}', await stampOf('intro.json'))
    expect(json).toEqual({ saved: true, text: '{}', stamp: await stampOf('intro.json') })
    expect([fs.readFileSync(reader, 'utf8'), onDisk('intro.json')]).toEqual([old, '{}'])
    expect([fs.statSync(file).mode & 0o777, fs.readdirSync(pack)]).toEqual([0o640, names])
  })

  it('reads, replaces and deletes a file that another program holds for a moment', () => {
    const root = fs.realpathSync(folderWith({ 'a.json': 'old' }))
    const printed = execFileSync(process.execPath, ['--import', 'tsx', 'test/editor/held-file.ts', root])
    expect(JSON.parse(printed)).toEqual({
      refused: { readFileSync: true, renameSync: true },
      text: 'new',
      left: ['.cradl-trash'],
    })
  })

  it('makes a new file, and its folder', async () => {
    const { save, onDisk } = await editPack()
    await save('scènes #2/a b.json', '{}', null)
    expect(onDisk('scènes #2/a b.json')).toBe('{}')
  })

  it('never overwrites a change on disk, even one of the same size and date', async () => {
    const { root, pack, save, stampOf, onDisk } = await editPack()
    const [file, base] = [join(pack, 'intro.json'), await stampOf('intro.json')]
    const [theirs, { atime, mtime }] = [onDisk('intro.json').replace('4', '5'), fs.statSync(file)]
    fs.writeFileSync(file, theirs)
    fs.utimesSync(file, atime, mtime)
    const before = snapshot(root)
    expect((await save('intro.json', '{}', base)).json).toMatchObject({ saved: false, text: theirs })
    expect(snapshot(root)).toEqual(before)
  })

  it('neither replaces a file that has appeared nor brings back one that has gone', async () => {
    const { root, pack, save, stampOf } = await editPack({ 'pack/old/a.json': {} })
    const base = await stampOf('old/a.json')
    fs.rmSync(join(pack, 'old'), { recursive: true })
    const before = snapshot(root)
    expect((await save('intro.json', '{}', null)).json.saved).toBe(false)
    expect((await save('old/a.json', '{}', base)).json).toEqual({ saved: false, text: null, stamp: null })
    expect(snapshot(root)).toEqual(before)
  })

  it('lets one of two saves from the same base win', async () => {
    const { save, stampOf, onDisk } = await editPack()
    const base = await stampOf('intro.json')
    const answers = await Promise.all(['[1]', '[2]'].map((text) => save('intro.json', text, base)))
    expect(answers.filter(({ json }) => json.saved).map(({ json }) => json.text)).toEqual([onDisk('intro.json')])
  })

  it('keeps every byte that was not edited: BOM, CRLF, comments and meta', async () => {
    const original = '\uFEFF// Arrivée\r\n{\r\n\t"duration": 4, /* s */\r\n\t"meta": { "id": 1.50, },\r\n}'
    const { pack, read, save } = await editPack({ 'pack/intro.json': original })
    const { text, stamp } = (await read('intro.json')).json
    const edited = rewrite(text, treeOf(text), (data) => Object.assign(data, { duration: 7 }))
    await save('intro.json', edited, stamp)
    expect(fs.readFileSync(join(pack, 'intro.json'))).toEqual(Buffer.from(original.replace('4', '7')))
  })

  it('names what it cannot take, and leaves the disk as it was', async () => {
    const latin1 = Buffer.from('{ "é": 1 }', 'latin1')
    const { root, ask, read, save, stampOf } = await editPack({ 'pack/old.json': latin1, 'pack/folder.json/a': '' })
    const before = snapshot(root)
    const answers = [
      await read('old.json'),
      await save('old.json', '{}', null),
      await save('folder.json', '{}', null),
      await save('intro.json', ' '.repeat(MAX_FILE_BYTES + 1), await stampOf('intro.json')),
      await ask('/api/file?path=intro.json', { method: 'PUT', body: '{ "text": "{}" }' }),
    ]
    expect(answers.map(({ status, body }) => `${status} ${body}`)).toEqual([
      expect.stringMatching(/^422 .*not UTF-8/),
      expect.stringMatching(/^422 .*not UTF-8/),
      '422 this is not a file',
      '422 the file is larger than the limit of 16 MB',
      '400 the request is malformed',
    ])
    expect(snapshot(root)).toEqual(before)
  })
})

it('checks the pack as it would be with the drafts saved', async () => {
  const { check } = await editPack()
  expect((await check()).json).toEqual({ faults: [], warnings: [] })
  const drafts = [
    ['content.json', JSON.stringify(packWith('new.json'))],
    ['new.json', JSON.stringify(sequence({ tracks: [track('Player', 'x')] }))],
  ]
  expect((await check(drafts)).json.faults).toMatchObject([{ file: 'new.json', place: 'tracks[0].binding', line: 1 }])
})

it("does not take a story for the game's own engine for ink", async () => {
  const content = { version: 1, levels: {}, cutscenes: { talk: { story: 'talk.yarn' } } }
  const files = { 'pack/content.json': content, 'pack/talk.yarn': 'title: Start\n---\n-> Go {\n===' }
  expect((await (await editPack(files)).check()).json.faults).not.toEqual([])
  expect((await (await editPack(files, { storyKinds: ['.yarn'] })).check()).json.faults).toEqual([])
})

it('reports a file that is replaced, and one that appears', async () => {
  const { pack, url, read } = await editPack()
  await read('intro.json')
  await read('later.json')
  const [stream] = await once(request(`${url}api/changes`).end(), 'response')
  fs.writeFileSync(join(pack, 'swap'), '{}')
  fs.renameSync(join(pack, 'swap'), join(pack, 'intro.json'))
  fs.writeFileSync(join(pack, 'later.json'), '{}')
  const changed = []
  for await (const line of createInterface(stream)) if (line.startsWith('data') && changed.push(line) === 2) break
  stream.destroy()
  expect(changed).toEqual(['data: "intro.json"', 'data: "later.json"'])
})

it("serves under a prefix of a host's server, with the same limits, and passes on the rest", async () => {
  const root = folderWith({
    'page/index.html': 'the page',
    'content.json': packWith('intro.json'),
    'a.webm': '0123456789',
  })
  const middleware = editMiddleware(join(root, 'content.json'), { page: join(root, 'page'), prefix: '/__cradl/' })
  const server = createServer((asked, response) => middleware(asked, response, () => response.end('the host')))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const get = async (path, headers) => {
    const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers })
    return `${response.status} ${await response.text()}`
  }
  expect(
    await Promise.all([
      get('/api/pack'),
      get('/__cradl/'),
      get('/__cradl/pack/0/a.webm', { range: 'bytes=7-' }),
      get('/__cradl/api/pack', { origin: 'null' }),
    ]),
  ).toEqual(['200 the host', '200 the page', '206 789', '403 This server answers only its own pages.'])
})
