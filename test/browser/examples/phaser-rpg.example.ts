import { expect } from '@playwright/test'
import { test } from './harness.ts'

test('the Phaser RPG plays from its intro, through a choice and a reload, to its second map', async ({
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
    for (let presses = 0; presses < 20 && !(await page.evaluate(wanted)); presses++) await game.press('Enter')
    await game.until(wanted)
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
  await game.until(hud)
  expect([await placeOf('Wren'), await placeOf('Orla')], 'both stay on the map’s marks').toEqual([
    [275, 275],
    [301, 275],
  ])

  await game.press('KeyE')
  await game.until(() => cradl.dialogue?.choices.length === 3)
  await game.frames(6)
  await shoot('choice')

  await page.reload()
  await game.connected()
  await takeOver()
  await game.until(page.getByRole('button', { name: 'What is in it for me?' }))
  await game.frames(2)
  await game.press('ArrowDown')
  await advanceUntil(() => cradl.playback?.id === 'gate')
  await game.until(page.getByText('She sticks a bit'))
  await game.frames(16)
  await shoot('gate')
  await game.until(hud)
  expect([await placeOf('Gate'), await placeOf('Bram')]).toEqual([
    [260, 109],
    [336, 141],
  ])
  await expect.poll(() => game.frames(1).then(game.peak)).toBeGreaterThan(0.01)

  await walk('ArrowUp', () => world.hero.y < 240)
  await walk('ArrowRight', () => world.hero.x > 290)
  await page.evaluate(() => (window.music = cradl.ambience.find(({ sounding }) => sounding)))
  await walk('ArrowUp', () => cradl.player.level === 'shrine')
  expect(
    await page.evaluate(() => cradl.ambience.map((source) => source === music && source.heard)),
    'the same track plays on',
  ).toEqual([1])

  await game.until(hud)
  await walk('ArrowUp', () => world.hero.y < 162)
  await game.press('KeyE')
  await advanceUntil(() => cradl.playback?.id === 'lighting')
  await game.until(() => cradl.dialogue?.complete)
  expect(await page.evaluate(() => cradl.dialogue.text), 'the choice is remembered').toContain('worth a pie')
  await shoot('beacon')
  await game.press('Enter')
  await game.until(hud)
  await game.until(() => cradl.playbacks.length === 1 && world.children.getByName('cradl:Flame'))
  await shoot('shrine')

  await game.frames(6)
  const stood = await placeOf('Wren')
  await page.reload()
  await game.connected()
  await game.until(hud)
  await takeOver()
  await game.until(() => world.children.getByName('cradl:Flame'))
  expect(await placeOf('Wren'), 'a reload on the second map goes on there').toEqual(stood)
})
