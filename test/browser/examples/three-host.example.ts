import { expect } from '@playwright/test'
import { test } from './harness.ts'

for (const ending of ['watched', 'skipped']) {
  test(`the three.js host holds input and ambience until its intro is ${ending}`, async ({ page, open }, info) => {
    const game = await open('three-host')
    const hud = page.locator('#hud')
    await game.until(page.getByText('Mind the sand'))
    const sky = { x: 0, y: 60, width: 640, height: 120 }
    const before = await game.pixels(sky)
    await game.hold('KeyD', 5)
    await page.screenshot({ path: info.outputPath('intro.png') })
    expect((await game.pixels(sky)).equals(before), 'the camera moves').toBe(false)
    await expect(hud).toBeHidden()
    expect(await game.peak()).toBe(0)

    if (ending === 'skipped') await game.hold('Enter', 1)
    await game.until(hud)
    await expect(hud).toContainText('0.0 m east · gate open')
    await game.hold('KeyD', 10)
    await expect(hud).toContainText('6.0 m east')
    await expect.poll(() => game.frames(1).then(game.peak)).toBeGreaterThan(0.01)
    await page.screenshot({ path: info.outputPath('play.png') })
  })
}
