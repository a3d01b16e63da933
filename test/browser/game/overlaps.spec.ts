import { expect } from '@playwright/test'
import { CRADL_PIECES, findOverlaps, SIZES } from '../misfits.ts'
import { FLYING } from './driver.ts'
import { screen, test } from './fixtures.ts'

const PIECES = `${CRADL_PIECES}, .objective, .status, .hints, .hud .pause, .prompt button, .toast p, .hangar .panel, .hangar button`

for (const touch of [true, false]) {
  test.describe(() => {
    test.use({ hasTouch: touch, isMobile: touch, viewport: SIZES[0] })

    test(`nothing covers what must be read or pressed, ${touch ? 'by touch' : 'by keys'}`, async ({ page, game }) => {
      const misfits = []
      async function check(what, piece) {
        for (const size of SIZES) {
          await page.setViewportSize(size)
          for (const language of ['en', 'es']) {
            await page.evaluate((id) => lanternRun.saves.change({ language: id }), language)
            await game.step(1)
            await expect(page.locator(piece)).toBeVisible()
            const found = await page.evaluate(findOverlaps, PIECES)
            misfits.push(...found.map((misfit) => `${size.width} ${language} ${what}: ${misfit}`))
          }
        }
      }
      await game.open('&level=anchorage')
      await page.evaluate(`lanternRun.saves.change({ language: 'es', holdToSkip: true })`)
      await game.until(FLYING)

      // The longest call, with its news, beside a prompt.
      await page.evaluate(`cradl.story('story/lantern.ink').set('parley', true); game.progress.wardenDown = true`)
      await page.evaluate(`teleport('keeper')`)
      await game.until('cradl.dialogue?.complete')
      await check('news', '.toast p')
      await page.evaluate('game.toast = null')
      await check('radio', '.cradl-dialogue-panel')

      await page.evaluate(`teleport('hangar')`)
      await page.getByRole('button', { name: 'Enter the hangar' }).dispatchEvent('click')
      await game.step()
      for (const name of ['Lifepod', 'Nobody']) await page.getByRole('button', { name }).dispatchEvent('click')
      await check('hangar', 'text=Nobody aboard')

      await page.evaluate(`game.menus = []; void cradl.play('ending')`)
      await game.until('cradl.screen.subtitle')
      await check('ending', '.cradl-skip')
      expect(misfits).toEqual([])
    })
  })
}

test("subtitles follow their settings on a desktop, and Esc pauses on 'Hull lost'", async ({ page, game }) => {
  await game.open('&level=anchorage')
  await game.until(FLYING)
  await page.evaluate(`void cradl.play('ending')`)
  await game.until('cradl.screen.subtitle')
  const looks = async (options) => {
    await page.evaluate((changes) => lanternRun.saves.change(changes), options)
    await game.step()
    return page.locator('.cradl-subtitle').evaluate((subtitle) => {
      const { fontSize, backgroundColor } = getComputedStyle(subtitle)
      return { size: Number.parseFloat(fontSize), backed: !backgroundColor.endsWith(' 0)') }
    })
  }
  const usual = await looks({})
  expect(usual.backed).toBe(true)
  expect(await looks({ subtitleSize: 'large', subtitleBacking: false })).toEqual({
    size: expect.closeTo(usual.size * 1.35, 1),
    backed: false,
  })

  await page.evaluate('cradl.stop()')
  await game.until(FLYING)
  await page.evaluate('sim.ship.hull = 0')
  await game.until(`game.menus[0] === 'wrecked'`)
  await game.press('Escape')
  await expect(screen(page, 'Paused')).toBeVisible()
})
