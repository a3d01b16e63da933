import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createServer } from 'vite'
import { sourceAliases } from '../../../source-aliases.ts'
import { cradl } from '../../../src/apps/vite/index.js'

/** A host's project under `vite dev` with the plugin. `fill` writes its files. */
export async function serveProject(pack, fill) {
  // Vite cannot serve a folder with a # in its name, as the scratch one has.
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'cradl-project-')))
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction')
  fill(root)
  // A Vite build leaves this process in production, where a game attaches no editor.
  const { NODE_ENV = 'production' } = process.env
  process.env.NODE_ENV = 'development'
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'warn',
    cacheDir: join(root, '.vite'),
    plugins: [cradl({ pack })],
    resolve: { alias: sourceAliases },
    server: { host: '127.0.0.1', port: 0, fs: { allow: [root, resolve('.')] } },
  })
  await server.listen()
  return {
    url: server.resolvedUrls.local[0],
    pack: join(root, pack),
    async close() {
      await server.close()
      process.env.NODE_ENV = NODE_ENV
      rmSync(root, { recursive: true })
    },
  }
}
