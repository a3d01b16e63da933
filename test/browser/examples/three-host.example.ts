import { expect } from '@playwright/test'
import { test } from './harness.ts'

test.use({ viewport: { width: 480, height: 270 } })

test('the three.js game plays a glTF actor, a Theatre.js loop, a skipped cutscene and a conversation', async ({
  page,
  open,
}, info) => {
  const game = await open('three-host')
  const hud = page.locator('#hud')
  await game.until(page.getByText('Mind the sand'))
  await game.hold('KeyD', 13)
  await page.screenshot({ path: info.outputPath('intro.png') })
  await expect(hud).toBeHidden()
  expect(await game.peak()).toBe(0)
  const arm = await page.evaluate(() => {
    const { robot, nextFrame } = window
    const joint = robot.getObjectByName('ArmR')
    let drawn = null
    joint.children[0].onBeforeRender = () => (drawn = joint.rotation.z)
    nextFrame()
    return { drawn, own: joint.rotation.z, x: robot.position.x }
  })
  expect(arm.drawn, 'the clip raises the arm').toBeLessThan(-1.8)
  expect(arm.own, 'the game’s own mixer keeps it down').toBeCloseTo(-0.15)
  expect(arm.x, 'input is held').toBe(0)

  await game.until(hud)
  expect(await page.evaluate(() => window.cradl.overrides.map(({ actor }) => actor.name))).toEqual(['Balloon', 'Lamp'])
  await game.hold('KeyW', 8)
  await page.screenshot({ path: info.outputPath('play.png') })
  await expect.poll(() => game.frames(1).then(game.peak)).toBeGreaterThan(0.01)
  await game.hold('KeyD', 10)
  await game.hold('KeyA', 20)
  await game.until(page.getByText('Power is back'))
  await page.screenshot({ path: info.outputPath('gate.png') })
  await game.press('Enter')
  await game.until(page.getByRole('button', { name: 'All three.' }))
  await game.frames(6)
  await page.screenshot({ path: info.outputPath('keeper.png'), animations: 'disabled' })
  await page.evaluate(() => window.cradl.choose(1))
  await game.until(() => window.cradl.dialogue?.complete)
  await page.screenshot({ path: info.outputPath('reverse.png'), animations: 'disabled' })
  await page.evaluate(() => window.cradl.skip())
  await game.until(hud)
  await expect(hud).toContainText('cells 3 of 3 · gate open')
  expect(await page.evaluate(() => window.robot.position.z), 'it stays on its mark').toBeCloseTo(-5)
})
