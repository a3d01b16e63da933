import { expect } from '@playwright/test'
import { FLYING } from './driver.ts'
import { button, changed, look, test } from './fixtures.ts'

test.use({ viewport: { width: 640, height: 360 } })

test("a reload in the Warden's cutscene continues there, in Spanish, and rewards once", async ({ page, game }) => {
  await game.open()
  await page.evaluate(`game.progress.level = 'maw'; lanternRun.saves.change({ language: 'es' })`)
  await game.press('Enter')
  await game.until(`${FLYING} && cradl.player.level === 'maw'`)
  await page.evaluate('sim.Body.x[sim.ship.entity] = 400')
  await game.until('cradl.playback?.time > 3')
  await expect(page.locator('.cradl-skip')).toContainText('Saltar')
  const before = await page.evaluate('[cradl.playback.time, game.progress.xp]')

  await game.open()
  await button(page, 'Continue').click()
  await game.step()
  await game.until('!cradl.screen.loading')
  expect(await page.evaluate('[cradl.playback.time, game.progress.xp]')).toEqual(before)
  await game.until('cradl.dialogue?.complete')
  await expect(page.locator('.cradl-dialogue')).toContainText('Ahí está el ojo')
  await game.press('KeyE')
  await game.until('sim.warden.awake')
  expect(await page.evaluate('[game.progress.xp, cradl.screen.fade, game.problems]')).toEqual([60, 0, []])
})

test('the pilot answers a poke, which steers nothing', async ({ page, game }) => {
  await game.open('&level=anchorage')
  await game.until(`${FLYING} && cradl.preview.ready`)
  await game.step(300)
  const portrait = page.getByRole('img', { name: 'Live view of the cockpit' })
  const box = await portrait.boundingBox()
  const before = await look(game, box)
  await page.evaluate(`void cradl.tap(({ name, args }) => name === 'react' && (window.reaction = args[0]))`)
  await portrait.click()
  await game.step(10)
  expect(await page.evaluate('[reaction, cradl.input.moveTarget]')).toEqual(['poke', null])
  expect(changed(before, await look(game, box))).toBeGreaterThan(0.05)
})
