import { expect } from '@playwright/test'
import { CRADL_PIECES, findOverlaps, SIZES } from '../misfits.ts'
import { test } from './harness.ts'

test.use({ viewport: SIZES[0], hasTouch: true, isMobile: true })

const flying = () => cradl.input.context === 'gameplay' && cradl.screen.fade === 0

function nextCanvasSize() {
  nextFrame(1)
  const { width, height } = document.querySelector('canvas').getBoundingClientRect()
  return { width, height }
}

/** Opens a game on an upright phone, where nothing but a finger plays it. */
async function openOnPhone({ page, open }, info, name) {
  const game = await open(name)
  const cdp = await page.context().newCDPSession(page)
  const touch = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints })
  return {
    ...game,
    /** Turns the phone, and tries a desktop's size too. */
    async fits(what) {
      for (const size of SIZES.toReversed()) {
        await page.setViewportSize(size)
        await expect.poll(() => page.evaluate(nextCanvasSize), { timeout: 15_000 }).toEqual(size)
        await page.evaluate(() => nextFrame(1))
        await page.screenshot({ path: info.outputPath(`${what}-${size.width}.png`), animations: 'disabled' })
        expect.soft(await page.evaluate(findOverlaps, `${CRADL_PIECES}, #hud`), `${what} at ${size.width}`).toEqual([])
      }
    },
    async tap(wanted) {
      const { x, y, width, height } = await wanted.boundingBox()
      await page.touchscreen.tap(x + width / 2, y + height / 2)
      await game.frames(2)
    },
    /** Pushes the stick that way for so many frames. */
    async drag(x, y, frames) {
      await touch('touchStart', { x: 180, y: 400 })
      await touch('touchMove', { x: 180 + 80 * x, y: 400 + 80 * y })
      // The page gets a move with its own next frame, which is not the test's.
      await page.locator('.cradl-stick[data-active]').waitFor()
      await game.frames(frames)
      await touch('touchEnd')
    },
    /** A button with nothing behind it would only puzzle the player. */
    hasOnlyTheStick: () => expect(page.locator('.cradl-stick:visible, .cradl-touch-button:visible')).toHaveCount(1),
  }
}

test('the bitECS 0.3 game is played by touch, and fits every screen', async ({ page, open }, info) => {
  const game = await openOnPhone({ page, open }, info, 'bitecs-0.3')
  await game.until(page.getByText('Three pearls'))
  await game.fits('intro')
  await game.tap(page.locator('canvas'))
  expect(await page.evaluate(() => cradl.seen('dive'))).toBe(true)
  await game.until(flying)
  await game.fits('play')
  await game.hasOnlyTheStick()
  await game.drag(1, 0, 25)
  await game.until(() => cradl.playback?.time > 2)
  await game.fits('treasure')
})

test('the Pixi game is played by touch, and fits every screen', async ({ page, open }, info) => {
  const game = await openOnPhone({ page, open }, info, 'pixi-game')
  await game.until(page.locator('.cradl-subtitle'))
  await game.fits('intro')
  await game.tap(page.locator('canvas'))
  expect(await page.evaluate(() => cradl.seen('landfall'))).toBe(true)
  await game.until(flying)
  // Stands for the portrait and the readout, which are on the canvas.
  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      'beforeend',
      '<p id="hud" style="position: fixed; inset: 0 auto auto 16px; width: 160px; height: 186px; pointer-events: none">',
    ),
  )
  await game.fits('play')
  await game.hasOnlyTheStick()
  await game.drag(1, 0, 5)
  expect(await page.evaluate(() => cradl.poseOf(cradl.pawn).x)).toBeGreaterThan(100)
})

test('the three.js game is played by touch, and fits every screen', async ({ page, open }, info) => {
  const game = await openOnPhone({ page, open }, info, 'three-host')
  await game.until(page.getByText('Mind the sand'))
  await game.fits('intro')
  await game.tap(page.locator('canvas'))
  await game.until(flying)
  await game.fits('play')
  await game.hasOnlyTheStick()
  await game.drag(0, -1, 8)
  await game.drag(1, 0, 10)
  await game.drag(-1, 0, 20)
  await game.until(page.getByText('Power is back'))
  await game.tap(page.locator('canvas'))
  const choice = page.getByRole('button', { name: 'They were just lying there.' })
  await game.until(choice)
  await game.frames(6)
  await game.fits('keeper')
  await game.tap(choice)
  await game.until(() => cradl.dialogue?.speaker === 'Robot')
})
