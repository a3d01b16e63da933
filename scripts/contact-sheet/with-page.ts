import { chromium, type Page } from '@playwright/test'
import { createServer } from 'vite'
import { chromiumLaunchOptions } from '../../test/browser/chromium.js'
import { ROOT } from '../root.js'

/** Serves one of the project's pages from source, and opens it in Chromium for as long as `use` runs. */
export async function withPage<Value>(path: string, use: (page: Page) => Promise<Value>): Promise<Value> {
  const server = await createServer({
    root: ROOT,
    cacheDir: `node_modules/.vite-${path.replace(/\W/g, '-')}`,
    logLevel: 'error',
    optimizeDeps: { entries: [path] },
    server: { host: '127.0.0.1', hmr: false, watch: null },
  })
  await server.listen()
  const browser = await chromium.launch(chromiumLaunchOptions())
  try {
    const page = await browser.newPage()
    await page.goto(`${server.resolvedUrls?.local[0]}${path}`, { timeout: 120_000 })
    return await use(page)
  } finally {
    await browser.close()
    await server.close()
  }
}
