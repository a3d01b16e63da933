import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { cradl } from 'cradl/vite'
import { build, createServer } from 'vite'
import { afterEach, beforeEach, describe, expect, it } from 'vitest'
import { moveToTrash } from '../../src/adapters/node/edit/store.js'
import { devPlugin } from '../../src/apps/vite/dev.js'

const PACK = 'public/scènes 1/content.json'
let root: string
const write = (path, text) => writeFileSync(join(root, path), text)

beforeEach(() => {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'cradl-vite-')))
  mkdirSync(join(root, 'public/scènes 1'), { recursive: true })
  write(PACK, '{ "version": 1, "levels": {} }')
  write('index.html', '<script type="module" src="/main.js"></script>')
  write('main.js', '')
})
afterEach(() => rmSync(root, { recursive: true }))

describe('a production build', () => {
  const fromSource = {
    name: 'source',
    resolveId: (id) => (id === 'cradl/editor' ? resolve('src/adapters/editor/index.ts') : null),
  }
  const line = `import('cradl/editor').then(({ attachEditor }) => attachEditor(window.cradl))`

  async function built(main, plugins) {
    write('main.js', main)
    const config = {
      root,
      configFile: false,
      logLevel: 'silent',
      plugins: [...plugins, fromSource],
      build: { write: false },
    }
    const { output } = (await build(config as object)) as { output }
    return output.map((file) => file.code ?? file.source).join('\n')
  }

  it('holds none of the editor, even where the line has no condition', async () => {
    expect(await built(line, [])).toContain('__cradl')
    expect(await built(line, cradl({ pack: PACK }))).not.toMatch(/__cradl|iframe|EventSource/)
  })

  it.each([
    { pack: 'public/scènes 1', build: true },
    { pack: 'public/scènes 1', build: false },
    { pack: 'public', build: true },
    { pack: 'private', build: true },
  ])("publishes none of the editor's trash, and leaves it in the pack, with %j", async (options) => {
    mkdirSync(join(root, options.pack), { recursive: true })
    write(`${options.pack}/content.json`, '{ "version": 1, "levels": {} }')
    for (const name of ['kept.svg', 'deleted.svg']) write(`${options.pack}/${name}`, '<svg/>')
    moveToTrash(join(root, options.pack), 'deleted.svg')
    await build({ root, configFile: false, logLevel: 'silent', plugins: cradl({ ...options, include: ['**'] }) })
    const filesIn = (folder) => readdirSync(join(root, folder), { recursive: true }).join('\n')
    expect(filesIn('dist')).toContain('kept.svg')
    expect(filesIn('dist')).not.toMatch(/trash|deleted/)
    expect(filesIn(options.pack)).toContain('deleted.svg')
  })
})

describe('the dev server', () => {
  let server: Awaited<ReturnType<typeof createServer>>
  let warnings: string[]

  async function start(pack = PACK) {
    const config = { server: { host: '127.0.0.1', port: 0, watch: null }, optimizeDeps: { noDiscovery: true } }
    warnings = []
    const listen = {
      name: 'warnings',
      configResolved: ({ logger }) => void Object.assign(logger, { warn: (text) => warnings.push(text) }),
    }
    // The editor's page is built for the browser tests. These need only its routes.
    const plugin = devPlugin({ packOf: (from) => join(from, pack), page: () => root })
    server = await createServer({ root, configFile: false, logLevel: 'silent', plugins: [listen, plugin], ...config })
    await server.listen()
    return `${server.resolvedUrls.local[0]}__cradl/`
  }
  afterEach(() => server.close())

  const statusOf = (url, headers) =>
    new Promise((done) => request(url, { headers }, (response) => done(response.resume().statusCode)).end())
  const save = (url, path) =>
    fetch(`${url}api/file?${new URLSearchParams({ path })}`, { method: 'PUT', body: '{"text":"{}","base":null}' })

  it("saves inside the pack's folder, and only for its own origin", async () => {
    const url = await start()
    expect((await save(url, 'new.json')).status).toBe(200)
    expect(readFileSync(join(root, 'public/scènes 1/new.json'), 'utf8')).toBe('{}')
    for (const path of ['../outside.json', '.hidden.json']) expect((await save(url, path)).status).toBe(403)
    for (const route of ['api/pack', 'saved']) {
      expect(await statusOf(url + route, { origin: 'http://localhost:1' })).toBe(403)
      expect(await statusOf(url + route, { host: 'game.localhost' })).toBe(403)
    }
  })

  it('serves a file of the pack as soon as it is written, before any watcher has seen it', async () => {
    const url = await start()
    await save(url, 'new one.json')
    expect(await (await fetch(new URL('/scènes 1/new one.json?v=1', url))).text()).toBe('{}')
  })

  it('tells the game of saved files, with the pack when that is sound', async () => {
    const stream = (await fetch(`${await start()}saved`)).body.pipeThrough(new TextDecoderStream()).getReader()
    async function saved(...files) {
      for (const file of files) server.watcher.emit('change', join(root, file))
      let text = ''
      while (!/data: .*\n/.test(text)) text += (await stream.read()).value
      return JSON.parse(/data: (.*)/.exec(text)[1])
    }
    const others = ['main.js', 'public/scènes 1/.swap']
    expect(await saved(...others, 'public/scènes 1/art/hen.png')).toEqual({ paths: ['art/hen.png'] })
    write(PACK, '\ufeff{ "version": 1, "levels": { "farm": {} } }\r\n')
    expect(await saved(PACK)).toEqual({ paths: ['content.json'], content: { version: 1, levels: { farm: {} } } })
    write(PACK, '{ "version": 1, "level": {} }')
    expect(await saved(PACK)).toEqual({ paths: ['content.json'] })
    expect(warnings.join()).toContain('Did you mean "levels"?')
    await stream.cancel()
  })

  it('still serves the game when the pack is missing, and says so', async () => {
    const url = await start('nowhere.json')
    expect(warnings.join()).toContain('nowhere.json does not exist')
    expect(await (await fetch(url)).text()).toContain('nowhere.json: the file does not exist')
    expect((await fetch(new URL('/', url))).status).toBe(200)
  })
})
