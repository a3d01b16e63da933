// Renders the game's pilots through the real runtime: see docs/pilots.md.
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { chromium } from '@playwright/test'
import { createServer } from 'vite'
import { chromiumLaunchOptions } from '../../test/browser/chromium.js'
import { ROOT } from '../root.js'

const PAGE = 'scripts/contact-sheet/page.html'
const { values } = parseArgs({
  options: { film: { type: 'string' }, loadout: { type: 'string' }, out: { type: 'string' } },
})
const out = values.out ?? (values.film ? `${values.film}-film.png` : join(ROOT, 'docs/images/pilots-reactions.png'))

const server = await createServer({
  root: ROOT,
  cacheDir: 'node_modules/.vite-contact-sheet',
  logLevel: 'error',
  optimizeDeps: { entries: [PAGE] },
  server: { host: '127.0.0.1', hmr: false, watch: null },
})
await server.listen()
const browser = await chromium.launch(chromiumLaunchOptions())
try {
  const page = await browser.newPage()
  await page.goto(`${server.resolvedUrls?.local[0]}${PAGE}`, { timeout: 120_000 })
  const png = await page.evaluate(
    ({ film, loadout }) => (film ? studio.drawFilm(film, loadout ?? null) : studio.drawContactSheet()),
    { ...values },
  )
  await writeFile(out, png, 'base64')
  console.log(`Wrote ${out}`)
} finally {
  await browser.close()
  await server.close()
}
