import { expect } from '@playwright/test'
import { CRADL_PIECES, findOverlaps, SIZES } from '../misfits.ts'
import { test } from './harness.ts'

test('the Phaser RPG plays from its intro, through a choice, a fight and a change of map, with a reload in each', async ({
  page,
  open,
}, info) => {
  const game = await open('phaser-rpg')
  const hud = page.locator('#hud')
  const shoot = (name) => page.screenshot({ path: info.outputPath(`${name}.png`), animations: 'disabled' })
  const placeOf = (name) =>
    page.evaluate((wanted) => {
      const { x, y } = world.children.getByName(wanted)
      return [Math.round(x), Math.round(y)]
    }, name)
  const takeOver = () =>
    page.evaluate(() => {
      window.game.loop.smoothStep = false
      window.world = window.game.scene.getScene('world')
      window.cradl = world.cradl
    })
  async function advanceUntil(wanted) {
    for (let presses = 0; presses < 40 && !(await page.evaluate(wanted)); presses++) {
      await game.frames(5)
      if (await page.evaluate(() => cradl.dialogue?.complete)) await game.press('Enter')
    }
    await game.until(wanted)
  }
  async function reload() {
    await game.frames(6)
    await page.reload()
    await game.connected()
    await takeOver()
  }
  async function walk(key, wanted) {
    await page.keyboard.down(key)
    await game.until(wanted)
    await page.keyboard.up(key)
    await game.frames(1)
  }

  await takeOver()
  await game.until(page.getByText('Just the person'))
  await game.hold('ArrowDown', 14)
  await shoot('intro')
  expect(await placeOf('Wren'), 'the scene’s keys are held').toEqual([64, 285])
  await game.until(() => cradl.dialogue?.choices.length === 3)
  await game.frames(6)
  await shoot('choice')
  expect(await placeOf('Wren'), 'she stays on the map’s mark').toEqual([275, 275])
  expect(await placeOf('Orla'), 'she has come over').toEqual([291, 257])

  await reload()
  await game.until(page.getByRole('button', { name: 'What is in it for me?' }))
  await game.frames(2)
  await game.press('ArrowDown')
  await advanceUntil(() => cradl.dialogue?.bubble === 'Bram')
  await game.frames(6)
  await shoot('gate')
  await advanceUntil(() => !cradl.playback)
  await game.until(hud)
  await expect(hud).toContainText('flint')
  expect([await placeOf('Gate'), await placeOf('Bram')]).toEqual([
    [260, 109],
    [336, 141],
  ])
  await expect.poll(() => game.frames(1).then(game.peak)).toBeGreaterThan(0.01)

  await walk('ArrowUp', () => world.hero.y < 240)
  await walk('ArrowRight', () => world.hero.x > 282)
  await page.evaluate(() => (window.music = cradl.ambience.find(({ sounding }) => sounding)))
  await walk('ArrowUp', () => cradl.player.level === 'shrine')
  expect(
    await page.evaluate(() => cradl.ambience.map((source) => source === music && source.heard)),
    'the same track plays on',
  ).toEqual([1])

  await game.until(hud)
  await walk('ArrowUp', () => world.hero.y < 170)
  await game.press('KeyE')
  await advanceUntil(() => world.crows.left === 3)
  await reload()
  await game.until(() => world.crows?.left === 3)
  await game.frames(8)
  await shoot('fight')
  await page.getByRole('button', { name: 'Español' }).click()
  for (let swipes = 0; swipes < 20 && (await page.evaluate(() => world.crows.left)); swipes++) await game.press('KeyE')
  await game.until(() => cradl.dialogue?.complete && world.children.getByName('cradl:Flame'))
  expect(await page.evaluate(() => cradl.dialogue.text)).toContain('La barca')
  await shoot('beacon')

  await advanceUntil(() => cradl.player.level === 'village')
  await reload()
  await game.until(() => cradl.dialogue?.complete)
  expect(await page.evaluate(() => cradl.dialogue.text), 'the choice is remembered').toContain('tarta')
  await shoot('home')
  await advanceUntil(() => !cradl.playback)
  await game.until(hud)
  expect([await placeOf('Wren'), await page.evaluate(() => world.bag)]).toEqual([
    [275, 275],
    ['flint', 'pie'],
  ])
})

for (const { width, height } of SIZES) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true })

    test('the Phaser RPG is played by touch, with every control in view and clear of the others', async ({
      page,
      open,
    }, info) => {
      const game = await open('phaser-rpg')
      async function tap(wanted) {
        await game.until(wanted)
        await game.frames(10)
        await page.screenshot({ path: info.outputPath(`${await wanted.textContent()}.png`), animations: 'disabled' })
        expect(await page.evaluate(findOverlaps, `${CRADL_PIECES}, #hud > *`)).toEqual([])
        const box = await wanted.boundingBox()
        await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2)
        await game.frames(2)
      }
      await tap(page.getByRole('button', { name: 'Not now.' }))
      await tap(page.getByRole('button', { name: 'Skip' }))
      await tap(page.getByRole('button', { name: 'Español' }))
      await tap(page.locator('.cradl-touch').getByText('E', { exact: true }))
      await game.until(page.getByRole('button', { name: 'Claro.' }))
      await game.frames(10)
      expect(await page.evaluate(findOverlaps, CRADL_PIECES)).toEqual([])

      // A phone is turned. Phaser fits its canvas to the window twice a second.
      const turned = width < height ? SIZES[1] : SIZES[0]
      await page.setViewportSize(turned)
      const canvasWidth = () => game.frames(3).then(async () => (await page.locator('canvas').boundingBox()).width)
      await expect.poll(canvasWidth, { timeout: 15_000 }).toBeCloseTo(turned.width, -1)
      await tap(page.getByRole('button', { name: 'Claro.' }))
    })
  })
}
