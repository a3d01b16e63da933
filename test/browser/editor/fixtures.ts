import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { buildSite } from '../../../scripts/build/sites.ts'
import { createEditor } from '../../../src/adapters/node/edit/server.js'
import { serveLoopback } from '../../../src/adapters/node/loopback.js'
import { builtPage } from '../../../src/adapters/node/pages.js'
import { editorOn } from './editor-page.js'

export const INTRO = 'landfall-intro.json'

export const track = (binding, property, ...keys) => ({
  binding,
  property,
  keys: keys.map(([time, value]) => ({ time, value })),
})
export const intro = (more = {}) => ({ [INTRO]: { version: 1, duration: 6, ...more } })

export const test = base.extend({
  viewport: { width: 1100, height: 720 },
  actionTimeout: 60_000,
  built: [
    async ({ browserName: _ }, use) => use(await buildSite('editor')),
    { scope: 'worker', auto: true, timeout: 240_000 },
  ],
  /** An empty folder. The test fails if the page throws or logs an error. */
  scratch: async ({ page }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'cradl é #'))
    const errors = []
    page.on('pageerror', (error) => errors.push(error.stack))
    page.on(
      'console',
      (line) => line.type() === 'error' && !line.text().includes('Failed to load') && errors.push(line.text()),
    )
    await use(folder)
    rmSync(folder, { recursive: true })
    expect(errors).toEqual([])
  },
  /** Opens the editor on a copy of a pack, with some files replaced. An object is written as JSON. */
  open: async ({ page, scratch }, use) => {
    const folder = join(scratch, 'my-pack')
    const serve = (port) => serveLoopback(createEditor(join(folder, 'content.json'), builtPage('editor')), { port })
    let server: Awaited<ReturnType<typeof serve>>
    await use(async (files = {}, source = 'src/apps/cli/starter') => {
      cpSync(source, folder, { recursive: true })
      for (const [name, content] of Object.entries(files))
        writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content, null, 2))
      server = await serve(0)
      await page.goto(server.url)
      await page.locator('.marker').first().waitFor({ state: 'attached' })
      return {
        ...editorOn(page, folder),
        stopServer: () => server.close(),
        async startServer() {
          server = await serve(Number(new URL(server.url).port))
        },
      }
    })
    await page.close()
    await server?.close()
  },
})
