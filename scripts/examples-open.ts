import { existsSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { createServer as createVite, type Plugin, type ViteDevServer } from 'vite'
import { sourceAliases } from '../source-aliases.js'
import { EDITOR_ROUTE } from '../src/adapters/editor/protocol.js'
import { cradl } from '../src/apps/vite/index.js'
import { ROOT, run, tool } from './root.js'

// Serves the example games side by side, from the checkout's source, so that none of them has to be installed.
const GAMES = {
  'phaser-rpg': 'Phaser',
  'three-host': 'three.js',
  'pixi-game': 'Pixi and bitECS 0.4',
  'bitecs-0.3': 'bitECS 0.3',
}

const GALLERY = `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>CRADL examples</title><link rel="icon" href="data:,">
<style>
  body { display: grid; grid: 1fr 1fr / 1fr 1fr; gap: 8px; box-sizing: border-box; height: 100vh; margin: 0; padding: 8px; background: #14121c }
  section { display: grid; grid-template-rows: auto 1fr; gap: 4px }
  a { color: #f4f1e8; font: 14px system-ui, sans-serif }
  iframe { width: 100%; height: 100%; border: 0 }
</style>
${Object.entries(GAMES)
  .map(
    ([name, title]) =>
      `<section><a href="${name}/">${title}</a><iframe title="${title}" src="${name}/"></iframe></section>`,
  )
  .join('\n')}`

/** The checkout keeps bitECS 0.3 under another name, beside the 0.4 that CRADL itself imports. */
const olderBitecs: Plugin = {
  name: 'older-bitecs',
  enforce: 'pre',
  transform: (code, id) =>
    id.includes('/examples/bitecs-0.3/src/') ? code.replace("from 'bitecs'", "from 'bitecs-0.3'") : null,
}

const { values } = parseArgs({ options: { port: { type: 'string', default: '5180' } } })
const starter = join(ROOT, 'examples/pixi-game/public/starter')
if (!existsSync(starter)) run(tool('tsx'), ['scripts/cradl.ts', 'init', starter])

const servers = new Map<string, Promise<ViteDevServer>>()
const http = createServer(async (request, response) => {
  // The editor's routes lie at the root, whatever a game's base.
  const name = request.url?.startsWith(EDITOR_ROUTE) ? 'phaser-rpg' : (request.url?.split('/')[1] ?? '')
  if (!Object.hasOwn(GAMES, name))
    return response.writeHead(name ? 404 : 200, { 'content-type': 'text/html' }).end(name ? '' : GALLERY)
  if (!servers.has(name)) servers.set(name, serve(name))
  return (await servers.get(name))?.middlewares(request, response)
})

function serve(name: string): Promise<ViteDevServer> {
  return createVite({
    configFile: false,
    root: join(ROOT, 'examples', name),
    base: `/${name}/`,
    cacheDir: join(ROOT, 'node_modules', `.vite-${name}`),
    resolve: { alias: sourceAliases },
    optimizeDeps: { include: name === 'bitecs-0.3' ? ['bitecs-0.3'] : [] },
    plugins: name === 'phaser-rpg' ? [cradl({ pack: 'public/scenes/content.json' })] : [olderBitecs],
    server: { middlewareMode: true, hmr: { server: http }, fs: { allow: [ROOT] } },
  })
}

http.listen(Number(values.port), '127.0.0.1', () => console.log(`The examples are at http://127.0.0.1:${values.port}/`))
