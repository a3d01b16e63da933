import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sirv from 'sirv'
import { build, type InlineConfig } from 'vite'
import { ROOT } from '../../../scripts/root.ts'
import { serveLoopback } from '../../../src/adapters/node/loopback.ts'

const SUB_PATH = 'jeux é/lantern run'

/** Builds the game as `npm run build` does, and serves it from a sub-path, uncompressed. Nothing is at the root. */
export async function serveSite(options: InlineConfig['build'] = {}, mode?: 'sources') {
  const folder = mkdtempSync(join(tmpdir(), 'cradl-site-'))
  await build({
    root: ROOT,
    mode,
    logLevel: 'warn',
    build: { outDir: join(folder, SUB_PATH), emptyOutDir: true, ...options },
  })
  const files = sirv(folder)
  const server = await serveLoopback((request, response) => files(request, response))
  return {
    url: new URL(`${SUB_PATH}/`, server.url).href,
    async close() {
      await server.close()
      rmSync(folder, { recursive: true })
    },
  }
}
