import { execFileSync, spawnSync } from 'node:child_process'
import { pathToFileURL } from 'node:url'
import { test } from '@playwright/test'
import { serveLoopback } from '../../src/adapters/node/loopback.ts'
import { builtPage } from '../../src/adapters/node/pages.ts'
import { playerHandler } from '../../src/apps/cli/play.ts'
import { buildSite } from '../build/sites.ts'
import { shoot } from './shoot.ts'

const CRADL = ['--import', 'tsx', 'scripts/cradl.ts']

test('the report of cradl check', async ({ page }, info) => {
  const report = info.outputPath('report.html')
  spawnSync(process.execPath, [...CRADL, 'check', 'test/docs/project/drafts/dead-end', '--html', report])
  await page.setViewportSize({ width: 1200, height: 1000 })
  await page.goto(pathToFileURL(report).href)
  await page.getByRole('slider').press('End')
  await page.getByRole('slider').blur()
  await shoot(page, 'check')
})

test('the player', async ({ page }, info) => {
  const pack = info.outputPath('my-pack')
  execFileSync(process.execPath, [...CRADL, 'init', pack], { stdio: 'pipe' })
  await buildSite('player')
  const server = await serveLoopback(playerHandler(builtPage('player'), `${pack}/content.json`), { port: 0 })
  try {
    await page.goto(server.url)
    await page.getByRole('button', { name: 'Play arrival' }).click()
    await page.waitForFunction(
      `window.cradl?.skip(), window.cradl?.input.context === 'gameplay' && cradl.preview.ready`,
    )
    await page.evaluate(`void cradl.play('escort')`)
    await page.getByRole('button', { name: 'Lead on.' }).waitFor()
    await shoot(page, 'player')
  } finally {
    await page.close()
    await server.close()
  }
})
