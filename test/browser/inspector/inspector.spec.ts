import { readFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import { runScenario } from 'cradl/testing'
import { content, files } from '../../inspector/scene.js'

test.use({ viewport: { width: 640, height: 900 } })

let errors: string[]
test.beforeEach(async ({ page }) => {
  errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  await page.clock.install()
  await page.goto('/test/browser/inspector/page.html')
  await page.getByRole('heading', { name: 'CRADL' }).waitFor()
})
test.afterEach(() => expect(errors).toEqual([]))

const run = (page, seconds) => page.evaluate((seconds) => void game.run(seconds), seconds)

test('explains an intro, and then shows that all is clear', async ({ page }, info) => {
  await run(page, 3)
  await expect(page.locator('.movement')).toContainText('Input is held by the intro (Cinematic.LevelIntro, 3.0 s).')
  await expect(page.locator('.sound')).toContainText('Ambience is suppressed by the intro')
  await expect(page.locator('.portrait')).toContainText('The HUD is hidden by the intro')
  await expect(page.locator('[aria-current]')).toHaveText('playing')
  await expect(page.locator('.holds tbody td:first-child')).toHaveText(['input', 'HUD', 'ambience'])
  await expect(page.locator('.sources .count')).toHaveText(['1', '1', '1'])
  await page.screenshot({ path: info.outputPath('intro.png') })

  await run(page, 9)
  await expect(page.locator('.verdict')).toHaveText(['Input is live', '2 of 3 audible', 'Live'])
  await expect(page.locator('.sources .count')).toHaveText(['0', '0', '0'])
  await expect(page.locator('.holds')).toContainText('none')
})

test('toggles a feed block of its own, and leaves the keyboard to the game', async ({ page }) => {
  const blocked = () => page.evaluate(() => game.tick().preview.blocked)
  const toggle = page.getByRole('button', { name: 'Block the feed' })
  await page.evaluate(() => game.cradl.blockFeed('Jammer'))

  await toggle.click()
  await page.keyboard.press('Space')
  expect(await blocked()).toEqual(['Jammer', 'Pilot.Preview.Block.Inspector'])
  await expect(toggle).toHaveAttribute('aria-pressed', 'true')
  await toggle.click()
  expect(await blocked()).toEqual(['Jammer'])

  await toggle.click()
  await page.evaluate(() => inspector.dispose())
  expect(await blocked()).toEqual(['Jammer'])
})

test('saves a scenario that replays to the very same trace', async ({ page }) => {
  await run(page, 2)
  await page.getByRole('button', { name: 'Block the feed' }).click()
  await page.evaluate(() => game.cradl.skip())
  await run(page, 2)

  const downloading = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Save the scenario' }).click()
  const saved = readFileSync(await (await downloading).path(), 'utf8')

  const pack = { ...files, 'content.json': content }
  const replay = runScenario('scenario.json', (path) => (path in pack ? JSON.stringify(pack[path]) : saved))
  expect(replay).toEqual(await page.evaluate(() => game.trace))
  expect(replay.flatMap(({ events }) => events)).toContainEqual({ type: 'introEnded', outcome: 'skipped' })
})

test('works when switched on in mid-game, but has no scenario to save', async ({ page }) => {
  await run(page, 3)
  await page.evaluate(() => {
    inspector.dispose()
    createInspector(game.cradl)
  })
  await expect(page.locator('[aria-current]')).toHaveText('playing')
  await expect(page.getByRole('button', { name: 'Save the scenario' })).toBeDisabled()
})

test('says so when the host has stopped ticking', async ({ page }) => {
  await page.clock.pauseAt(Date.now() + 3_600_000)
  await expect(page.locator('.notice')).toContainText('not calling tick()')
  await run(page, 0.1)
  await page.clock.runFor(200)
  await expect(page.locator('.notice')).toBeHidden()
})

test('keeps names as text, and inside the panel however long they are', async ({ page }, info) => {
  const markup = '<img src=x onerror=alert(1)>'
  await page.evaluate((markup) => {
    game.cradl.hold({ loading: true, reason: markup + 'x'.repeat(120) })
    game.cradl.reportProblem(markup)
    game.run(1)
  }, markup)
  for (const section of ['.problems', '.movement', '.holds']) await expect(page.locator(section)).toContainText(markup)
  await expect(page.locator('img')).toHaveCount(0)
  expect(await page.locator('.body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0)
  await page.screenshot({ path: info.outputPath('long-names.png') })
})

test('closes, opens on its key, and goes with the install', async ({ page }) => {
  const panel = page.getByRole('complementary', { name: 'CRADL inspector' })
  await page.getByRole('button', { name: 'Close the inspector' }).click()
  await expect(panel).toBeHidden()
  await page.keyboard.press('F9')
  await expect(panel).toBeVisible()

  await page.evaluate(() => game.cradl.dispose())
  await page.keyboard.press('F9')
  await page.clock.runFor(500)
  await expect(page.locator('cradl-inspector')).toHaveCount(0)
})
