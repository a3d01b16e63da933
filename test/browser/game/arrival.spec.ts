import { expect } from '@playwright/test'
import { installTap, peakOf } from '../audio/tap.ts'
import { FLYING } from './driver.ts'
import { black, bright, button, changed, look, shareOf, test } from './fixtures.ts'

const TOP_BAR = { x: 0, y: 0, width: 640, height: 30 }
const MIDDLE = { x: 240, y: 130, width: 160, height: 100 }
const HOWLS_PLAYING = 'Howler._howls.filter((howl) => howl.playing()).length'

test.use({ viewport: { width: 640, height: 360 } })

for (const skipping of [false, true]) {
  test(`from the title to flight, ${skipping ? 'skipping' : 'watching'} the intro`, async ({ page, game }) => {
    const read = (expression) => page.evaluate(expression)
    const hud = page.getByRole('region', { name: 'Ship' })
    const heard = () => expect.poll(() => game.step().then(() => peakOf(page)))
    const pilotFile = page.waitForRequest('**/juno.*.json')
    let letPilotLoad = () => {}
    const pilotAllowed = new Promise((resolve) => (letPilotLoad = resolve))
    await page.route('**/juno.*.json', (route) => pilotAllowed.then(() => route.continue()))
    await installTap(page)

    await test.step('a title, which a click or a key starts', async () => {
      await game.open()
      await expect(page.getByRole('heading', { name: 'Lantern Run' })).toBeVisible()
      expect(await read('lanternRun.canvas.renderer.name')).toBe('webgl')
      expect(shareOf(await look(game, { x: 340, y: 60, width: 260, height: 240 }), bright)).toBeGreaterThan(0.1)
      if (skipping) await game.press('KeyJ')
      else await button(page, 'Start').click()
      await game.step()
    })

    await test.step('a silent loading screen', async () => {
      await expect(page.locator('.cradl-loading')).toContainText('The Anchorage')
      expect(shareOf(await look(game), bright)).toBeLessThan(0.03)
      await read('window.start = tap.mark()')
      expect(await peakOf(page)).toBe(0)
      // The tick that drops the screen starts the intro's music, so the end is marked before each tick.
      await game.until('(cradl.screen.loading && (window.end = tap.mark()), !cradl.screen.loading)')
      expect(await read('tap.between(start, end).then(({ peak }) => peak)')).toBe(0)
    })

    await test.step('an intro with the ship and a moving camera, and no HUD, controls or ambience', async () => {
      await game.until('cradl.playback.time > 1.2')
      await expect(page.getByText('The Lantern is out')).toBeVisible()
      await expect(hud).toBeHidden()
      await heard().toBeGreaterThan(0.01)
      const [pawn, camera, first] = [await read('ship()'), await read('cradl.screen.camera.x'), await look(game)]
      await game.hold('KeyD', 30)
      await game.until('cradl.playback.time > 5.7')
      expect(await read('ship()')).toEqual(pawn)
      expect(await read('cradl.screen.camera.x')).toBeGreaterThan(camera + 300)
      expect(changed(first, await look(game))).toBeGreaterThan(0.2)
      expect(shareOf(await look(game, TOP_BAR), black)).toBe(1)
      expect(await read(`cradl.actors.find((actor) => actor.binding === 'PlayerProxy').loadout`)).toBe('wren')
      const withShip = await look(game, MIDDLE)
      await read('lanternRun.view.actors.visible = false')
      expect(changed(withShip, await look(game, MIDDLE))).toBeGreaterThan(0.15)
      await read('lanternRun.view.actors.visible = true')
      expect(await read(HOWLS_PLAYING)).toBe(0)
    })

    await test.step('a hand-off: through black for a skip, and else in view', async () => {
      await read(`void cradl.on('introEnded', ({ outcome }) => (window.outcome = outcome))`)
      if (skipping) await page.keyboard.press('Space')
      await game.until('window.outcome')
      expect(await read('outcome')).toBe(skipping ? 'skipped' : 'completed')
      expect(shareOf(await look(game, MIDDLE), black) === 1).toBe(skipping)
      await game.until(FLYING)
      expect(shareOf(await look(game, MIDDLE), bright)).toBeGreaterThan(0.02)
      expect(shareOf(await look(game, TOP_BAR), black)).toBe(0)
    })

    await test.step('ambience through Howler, a one-shot without it, and flight', async () => {
      await expect.poll(() => game.step(10).then(() => read(HOWLS_PLAYING))).toBeGreaterThanOrEqual(2)
      await heard().toBeGreaterThan(0.01)
      await read(`cradl.suppressAmbience('Ambience', 'Test')`)
      await game.step(60)
      await heard().toBe(0)
      await read('window.start = tap.mark()')
      await game.press('Space')
      await expect.poll(() => read('tap.between(start).then(({ peak }) => peak)')).toBeGreaterThan(0.01)
      expect(await read(HOWLS_PLAYING)).toBe(0)
      const { x } = await read('ship()')
      await game.hold('KeyD', 40)
      expect((await read('ship()')).x).toBeGreaterThan(x + 150)
    })

    await test.step('a placeholder, and then a breathing pilot', async () => {
      const box = await hud.getByRole('img', { name: 'Live view of the cockpit' }).boundingBox()
      const hair = ([red, green, blue]) => red > 190 && green < 120 && blue < 140
      await pilotFile
      expect(shareOf(await look(game, box), hair)).toBe(0)
      letPilotLoad()
      await game.until('cradl.preview.ready')
      await game.step(300)
      const before = await look(game, box)
      expect(shareOf(before, hair)).toBeGreaterThan(0.03)
      expect(changed(before, await look(game, box))).toBe(0)
      await game.step(50)
      expect(changed(before, await look(game, box))).toBeGreaterThan(0.02)
    })
    expect(await read('game.problems')).toEqual([])
  })
}

test('runs by its own clock, as `npm start` serves it', async ({ page }) => {
  await page.goto('/')
  await button(page, 'Start').click()
  await expect(page.locator('.cradl-skip')).toBeVisible({ timeout: 90_000 })
  await page.keyboard.press('Space')
  await expect(page.getByText('Report to the Keeper')).toBeVisible()
  await expect(page.getByRole('alert')).toBeEmpty()
})

test('?level= launches with no title and no intro, and names a level that there is not', async ({ page, game }) => {
  await game.open('&level=shoals')
  expect(await page.evaluate('[game.menus, cradl.playback]')).toEqual([[], null])
  await game.until(FLYING)
  await expect(page.getByRole('region', { name: 'Objective' })).toContainText('The Shoals')

  await game.open('&level=<b>Maw</b>')
  await expect(page.getByRole('alert')).toContainText('There is no level "<b>Maw</b>"')
  await expect(page.getByRole('heading', { name: 'Lantern Run' })).toBeVisible()
})
