import { expect } from '@playwright/test'
import { test } from './harness.ts'

test('the bitECS 0.3 game draws sequences over its own components', async ({ page, open }, info) => {
  const game = await open('bitecs-0.3')
  const hud = page.locator('#hud')
  const submarine = () => page.evaluate(() => ({ own: window.Position.x[0], shown: window.shown.x[0] }))
  await game.until(page.getByText('Three pearls'))
  await game.hold('KeyD', 3)
  await page.screenshot({ path: info.outputPath('intro.png') })
  expect((await submarine()).own).toBe(0)
  expect((await submarine()).shown).toBeLessThan(-100)

  await game.until(hud)
  expect(await submarine()).toEqual({ own: 0, shown: 0 })
  expect(await page.evaluate(() => window.cradl.playbacks.map(({ id }) => id))).toEqual(Array(5).fill('drift'))
  await page.keyboard.down('KeyD')
  await game.until(() => window.cradl.playback?.time > 2.5)
  await page.screenshot({ path: info.outputPath('treasure.png') })
  await game.until(hud)
  await expect(hud).toContainText('pearls left: 0 · chest open')
})
