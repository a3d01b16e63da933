import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Browser, Page, ViewportSize } from '@playwright/test'
import { createEditor } from '../src/adapters/node/edit/server.js'
import { serveLoopback } from '../src/adapters/node/loopback.js'
import { builtPage } from '../src/adapters/node/pages.js'

/** Opens the built editor on a pack that `write` puts in a new folder, for as long as `work` takes. */
export async function inEditor<Result>(
  browser: Browser,
  viewport: ViewportSize,
  write: (folder: string) => void,
  work: (page: Page, folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'cradl-bench-'))
  write(folder)
  const server = await serveLoopback(createEditor(join(folder, 'content.json'), builtPage('editor')))
  const page = await browser.newPage({ viewport })
  try {
    await page.goto(server.url)
    return await work(page, folder)
  } finally {
    await page.close()
    await server.close()
    rmSync(folder, { recursive: true })
  }
}
