import { expect } from '@playwright/test'
import { installTap, peakOf } from '../audio/tap.ts'
import { plugInGamepads } from '../dom/gamepads.ts'
import { FLYING } from './driver.ts'
import { button, changed, look, screen, test } from './fixtures.ts'

const PAD = { a: 0, b: 1, x: 2, start: 9, up: 12, down: 13, left: 14, right: 15 }

/** Sooner than this, a click near the last one belongs to the menu that the last one met. */
const PAUSE_TICKS = 36

const checkbox = (page, name) => page.getByRole('checkbox', { name, exact: true })

test('by keyboard: a volume and a binding are set, and outlast a reload', async ({ page, game }) => {
  await game.open()
  await game.press('ArrowDown', 'Enter', 'Tab')
  const fire = page.getByRole('button', { name: /^Fire, keyboard/ })
  const volume = page.getByRole('slider', { name: 'Main volume' })
  await game.press('ArrowLeft', 'ArrowLeft', 'ArrowDown', 'Space')
  await expect(volume).toHaveValue('70')
  await expect(checkbox(page, 'Mute main')).toBeChecked()
  await game.press('ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowDown')
  await expect(fire).toBeFocused()
  await game.press('Enter', 'KeyE')
  await expect(fire).toHaveAccessibleName('Fire, keyboard: E')
  await expect(page.getByText('E was in use: swapped with Use.')).toBeVisible()
  await game.press('Escape')
  await expect(screen(page, 'Title')).toBeVisible()

  await game.open('&level=anchorage')
  await game.until(FLYING)
  expect(await page.evaluate('[cradl.mixer.volume.main, cradl.mixer.muted.main]')).toEqual([0.7, true])
  await game.hold('KeyE', 2)
  expect(await page.evaluate('sim.ship.reloading')).toBeGreaterThan(0)
  await game.press('Escape')
  await expect(button(page, 'Resume')).toBeFocused()
  await game.press('Escape')
  await game.until(FLYING)
})

test('Pause can have Esc back, which cancels for any other action', async ({ page, game }) => {
  const cell = (name) => page.getByRole('button', { name: new RegExp(`^${name}, keyboard`) })
  await game.open()
  await game.press('ArrowDown', 'Enter')
  for (const [name, key, label] of [
    ['Pause', 'KeyP', 'P'],
    ['Fire', 'Escape', 'Space'],
    ['Pause', 'Escape', 'Esc'],
  ]) {
    await cell(name).click()
    await game.press(key)
    await expect(cell(name)).toHaveAccessibleName(`${name}, keyboard: ${label}`)
  }
})

test('by pointer: every setting takes effect', async ({ page, game }) => {
  const click = async (target) => {
    await game.step(PAUSE_TICKS)
    await target.click()
    await game.step()
  }
  await installTap(page)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await game.open()
  const calm = () => game.step().then(() => page.evaluate('lanternRun.view.reducedMotion'))
  expect(await calm()).toBe(true)
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await expect.poll(calm).toBe(false)
  await click(button(page, 'Settings'))
  await page.getByLabel('Motion').selectOption('Reduced')
  expect(await calm()).toBe(true)
  await page.getByLabel('Subtitle language').selectOption('Español')
  await click(button(page, 'Back'))
  await click(button(page, 'Start'))
  await game.until('cradl.screen.subtitle')
  await expect(page.getByText('El Faro se ha apagado')).toBeVisible()

  await game.press('Escape')
  await click(button(page, 'Settings'))
  for (const name of ['Subtitles', 'Pilot portrait', 'Hold to skip']) await click(checkbox(page, name))
  for (const name of ['Back', 'Resume']) await click(button(page, name))
  await expect(page.locator('.cradl-subtitle')).toBeHidden()
  await page.mouse.click(700, 200)
  await game.step(10)
  await expect(page.getByText('Mantén para saltar')).toBeVisible()
  await page.mouse.down()
  await game.step(50)
  await page.mouse.up()
  expect(await page.evaluate('cradl.playback')).toBeNull()
  await game.until(FLYING)
  await game.screenshot()
  await expect(page.getByRole('img', { name: 'Live view of the cockpit' })).toHaveCount(0)
  expect(await page.evaluate('lanternRun.view.stats.captures')).toBe(0)

  const { x } = await page.evaluate('ship()')
  await page.mouse.click(700, 270)
  await game.step(60)
  expect((await page.evaluate('ship()')).x).toBeGreaterThan(x + 150)
  const heard = () => expect.poll(() => game.step().then(() => peakOf(page)))
  await heard().toBeGreaterThan(0.01)
  for (const name of ['Pause', 'Settings']) await click(button(page, name))
  for (const name of ['Mute music', 'Mute effects']) await click(checkbox(page, name))
  await heard().toBe(0)
})

test('by gamepad: from the title to the hangar, where the portrait follows each swap', async ({ page, game }) => {
  await page.addInitScript(plugInGamepads)
  const press = (...names) =>
    page.evaluate(
      (numbers) => {
        for (const number of numbers) {
          for (const value of [1, 0]) {
            pads[0].buttons[number].value = value
            lanternRun.step(2)
          }
        }
      },
      names.map((name) => PAD[name]),
    )
  await game.open()
  await press('down', 'a')
  await expect(screen(page, 'Settings')).toBeVisible()
  await press('b')
  await expect(button(page, 'Settings')).toBeFocused()
  await press('up', 'a')
  await game.until('cradl.input.canSkip')
  await press('a')
  await game.until(FLYING)
  await page.evaluate('pads[0].axes[0] = -1')
  await game.until(`game.nearby?.kind === 'hangar'`)
  await page.evaluate('pads[0].axes[0] = 0')
  await press('x')

  const box = await screen(page, 'Hangar').getByRole('img', { name: 'Live view of the cockpit' }).boundingBox()
  async function portrait() {
    await game.until('cradl.preview.ready && game.dressed')
    await game.step(120)
    return look(game, box)
  }
  const first = await portrait()
  await press('right', 'a', 'down', 'a')
  for (const name of ['Ox', 'Brom']) await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true')
  const second = await portrait()
  expect(changed(first, second)).toBeGreaterThan(0.6)
  await press('right', 'right', 'a')
  expect(changed(second, await portrait())).toBeGreaterThan(0.15)
  await press('down', 'a', 'start')
  expect(await page.evaluate('cradl.player')).toMatchObject({ loadout: 'ox', pilot: null })
  await expect(screen(page, 'Paused')).toBeVisible()
})

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 740, height: 360 } })

  test('by touch: start, skip, fly, talk and pause', async ({ page, game }) => {
    const tap = async (name) => {
      await game.step(PAUSE_TICKS)
      await button(page, name).tap()
      await game.step()
    }
    await game.open()
    for (const name of ['Settings', 'Back', 'Start']) await tap(name)
    await game.until('cradl.input.canSkip')
    await page.touchscreen.tap(370, 120)
    await game.step()
    expect(await page.evaluate('cradl.playback')).toBeNull()
    await game.until(FLYING)

    const finger = await page.context().newCDPSession(page)
    const touch = (type, ...touchPoints) => finger.send('Input.dispatchTouchEvent', { type, touchPoints })
    await touch('touchStart', { x: 200, y: 250 })
    await touch('touchMove', { x: 130, y: 250 })
    await game.until(`game.nearby?.kind === 'keeper'`)
    await touch('touchEnd')
    await tap('Fire')
    expect(await page.evaluate('sim.ship.reloading')).toBeGreaterThan(0)
    await tap('Talk to the Keeper')
    const tapUntil = async (done) => {
      // Taps that carry on from play, or from a choice, are not for a line.
      await game.step(45)
      while (!(await page.evaluate(done))) {
        await page.touchscreen.tap(370, 60)
        await game.step()
      }
    }
    await game.until('cradl.dialogue')
    await tapUntil('cradl.dialogue.choices.length > 0')
    await tap(/Ask it why/)
    await tapUntil('!cradl.playback')
    await expect(page.getByRole('region', { name: 'Objective' })).toContainText('Mine lumen')
    for (const name of ['Pause', 'Quit to title']) await tap(name)
    await game.until('!cradl.screen.loading')
    await expect(button(page, 'Continue')).toBeVisible()
  })
})
