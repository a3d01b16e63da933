import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sirv from 'sirv'
import { build, type InlineConfig } from 'vite'
import { ROOT } from '../../../scripts/root.ts'

const SUB_PATH = 'jeux é/lantern run'

/** Builds the game as `npm run build` does, and serves it from a sub-path, uncompressed. Nothing is at the root. */
export async function serveSite(options: InlineConfig['build'] = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'cradl-site-'))
  await build({
    root: ROOT,
    logLevel: 'warn',
    build: { outDir: join(folder, SUB_PATH), emptyOutDir: true, ...options },
  })
  const server = createServer(sirv(folder)).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    url: new URL(`http://127.0.0.1:${server.address().port}/${SUB_PATH}/`).href,
    close() {
      server.close()
      server.closeAllConnections()
      rmSync(folder, { recursive: true })
    },
  }
}
