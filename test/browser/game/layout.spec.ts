import { expect } from '@playwright/test'
import { FLYING } from './driver.ts'
import { changed, look, test } from './fixtures.ts'

const SCREENS = ['title', 'settings', 'restart', 'pause', 'hangar', 'wrecked', 'ending']

/** Runs in the page. Lists what is cut off, out of reach, or in the way of something else. */
function findMisfits() {
  const misfits = []
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((item) => item.checkVisibility())
  const nameOf = (item) => item.ariaLabel ?? (item.textContent || item.className)
  for (const item of shown('.ui :is(button, input, select, h1, h2, p, .portrait), .cradl-touch-button')) {
    // A panel may scroll up and down, and nothing else may scroll at all.
    const panel = item.closest('.panel')
    if (panel) panel.scrollTop += item.getBoundingClientRect().top - panel.getBoundingClientRect().top - 20
    const { left, top, right, bottom, width, height } = item.getBoundingClientRect()
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1) misfits.push(`${nameOf(item)} is cut off`)
    if (item.scrollWidth > item.clientWidth + 1) misfits.push(`${nameOf(item)} overflows`)
    const hit = document.elementFromPoint(left + width / 2, top + height / 2)
    if (item.matches('.menu button') && !item.contains(hit)) misfits.push(`${nameOf(item)} is covered`)
  }
  const pieces = shown('.objective, .status, .hints, .pause, .prompt button, .cradl-touch-button')
  for (const [index, one] of pieces.entries()) {
    for (const other of pieces.slice(index + 1)) {
      const [a, b] = [one, other].map((item) => item.getBoundingClientRect())
      const apart = a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top
      if (!apart) misfits.push(`${nameOf(one)} overlaps ${nameOf(other)}`)
    }
  }
  return misfits
}

async function resize(page, game, [width, height]) {
  await page.setViewportSize({ width, height })
  await expect
    .poll(() => game.step().then(() => page.locator('canvas[role=img]').boundingBox()))
    .toEqual({ x: 0, y: 0, width, height })
}

for (const [device, touch, sizes] of [
  ['a phone', true, ['320x568', '390x844', '568x320', '844x390']],
  ['a window, up to an ultrawide', false, ['400x700', '640x360', '900x700', '1280x720', '3440x1440', '3840x1080']],
]) {
  test.describe(() => {
    test.use({ hasTouch: touch, isMobile: touch })

    test(`every screen fits ${device}, and every control has a name`, async ({ page, game }) => {
      await game.open('&level=anchorage')
      await game.until(FLYING)
      await page.evaluate(`cradl.player.seen.add('cutscene:keeper'); game.progress.seconds = 1; teleport('keeper')`)
      const misfits = []
      for (const size of sizes) {
        await resize(page, game, size.split('x').map(Number))
        for (const name of [...SCREENS, null]) {
          await page.evaluate((menu) => Object.assign(game, { menus: menu ? [menu] : [] }) && lanternRun.step(3), name)
          for (const misfit of await page.evaluate(findMisfits)) misfits.push(`${size} ${name}: ${misfit}`)
          if (size !== sizes[0]) continue
          const tree = await page.locator('#game').ariaSnapshot()
          expect(tree).toMatch(/- button "/)
          expect(tree).not.toMatch(/- (button|slider|checkbox|combobox|dialog|img|meter)(?! ")/)
        }
      }
      expect(misfits).toEqual([])
    })
  })
}

test('the portrait keeps to its frame, and the ship to the middle, when the window is resized', async ({
  page,
  game,
}) => {
  await game.open('&level=maw')
  await game.until(`${FLYING} && cradl.preview.ready`)
  for (const size of [
    [420, 700],
    [1260, 400],
  ]) {
    await resize(page, game, size)
    await game.step(120)
    const middle = await page.evaluate(([x, y]) => ({ ...lanternRun.scene.toWorld({ x: x / 2, y: y / 2 }) }), size)
    const ship = await page.evaluate('ship()')
    expect(Math.hypot(middle.x - ship.x, middle.y - ship.y)).toBeLessThan(5)
    const frame = await page.getByRole('img', { name: 'Live view of the cockpit' }).boundingBox()
    const live = await look(game, frame)
    await page.evaluate('lanternRun.scene.stage.children.at(-1).visible = false')
    expect(changed(live, await look(game, frame))).toBeGreaterThan(0.85)
  }
})
