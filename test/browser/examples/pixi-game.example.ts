import { expect } from '@playwright/test'
import { test } from './harness.ts'

const PORTRAIT = { x: 16, y: 16, width: 160, height: 160 }
const SHIP = { x: 200, y: 100, width: 240, height: 160 }
const STARS = { x: 420, y: 0, width: 220, height: 200 }

function countColours(pixels) {
  return new Set(new Uint32Array(Uint8Array.from(pixels).buffer)).size
}

test('the Pixi game gains an intro, ambience and a live portrait', async ({ page, open }, info) => {
  const game = await open('pixi-game')
  await game.hold('KeyD', 3)
  await expect(page.locator('.cradl-loading')).toBeVisible()
  expect(await game.peak()).toBe(0)

  await game.until(page.locator('.cradl-subtitle'))
  const shot = await game.pixels(STARS)
  await game.frames(5)
  expect((await game.pixels(STARS)).equals(shot), 'the intro moves the camera').toBe(false)
  await page.screenshot({ path: info.outputPath('intro.png') })

  await game.until(() => window.cradl.playback.phase === 'blendingOut')
  const { before, at, after, widest } = await game.handOff(SHIP)
  console.log('Change between frames at the hand-off:', { before, at, after, widest })
  expect(widest, 'the blend is in view').toBeGreaterThan(10_000)
  expect(at, 'neither the ship nor the stars jump').toBeLessThanOrEqual(Math.max(...before, ...after))

  await game.frames(10)
  const [portrait, stars] = [await game.pixels(PORTRAIT), await game.pixels(STARS)]
  expect(countColours(portrait)).toBeGreaterThan(1000)
  await game.frames(5)
  expect((await game.pixels(PORTRAIT)).equals(portrait), 'the pilot breathes').toBe(false)
  expect((await game.pixels(STARS)).equals(stars), 'the ship is at rest').toBe(true)
  await game.hold('KeyD', 3)
  expect((await game.pixels(STARS)).equals(stars), 'the ship flies').toBe(false)
  await expect.poll(() => game.frames(1).then(game.peak)).toBeGreaterThan(0.01)
  await page.screenshot({ path: info.outputPath('play.png') })
})
