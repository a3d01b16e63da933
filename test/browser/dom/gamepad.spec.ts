import { AT_REST, expect, IN_INTRO, start, step, test } from './open.ts'

test('a stick has a round dead zone, and rises from zero at its edge', async ({ page }) => {
  await start(page)
  const tilted = (x, y) => page.evaluate(`pads[0].axes = [${x}, ${y}, 0, 0], step().move`)
  expect(await tilted(0.13, -0.13)).toEqual([0, 0])
  expect(await tilted(0.6, 0)).toEqual([0.5, 0])
  expect(await tilted(-0.99, 0.14)).toEqual([-0.99, 0.14])
})

test('a gamepad unplugged in mid-press lets go, and works again when plugged back in', async ({ page }) => {
  await start(page)
  await page.evaluate('pads[0].axes[0] = pads[0].buttons[0].value = 1')
  expect(await step(page)).toMatchObject({ move: [1, 0], firing: true })
  await page.evaluate('window.unplugged = pads[0], pads[0] = null')
  expect(await step(page)).toEqual(AT_REST)
  await page.evaluate('pads[0] = unplugged')
  expect(await step(page)).toMatchObject({ move: [1, 0], heard: ['moveRight', 'fire'] })
})

test('a gamepad unplugged while holding to skip does not skip', async ({ page }) => {
  await start(page, { level: 'dock', settings: { holdToSkipSeconds: 0.5 } })
  await page.evaluate('pads[0].buttons[0].value = 1')
  await step(page, 3)
  expect(await page.evaluate('cradl.input.skipProgress')).toBeGreaterThan(0)
  await page.evaluate('pads[0] = null')
  expect(await step(page, 6)).toEqual(IN_INTRO)
})

test('a player with a gamepad of their own hears no other', async ({ page }) => {
  await start(page, { input: { gamepad: 1, keyboard: false } })
  await page.keyboard.down('Space')
  await page.evaluate('pads[0].axes[0] = pads[1].axes[1] = 1')
  expect(await step(page)).toMatchObject({ move: [0, 1], firing: false })
})

test("a wheel's resting pedal steers nothing, and a gamepad beside it still works", async ({ page }) => {
  await start(page)
  await page.evaluate(`Object.assign(pads[0], { mapping: '', axes: [0, -1, 1, 1] })`)
  expect(await step(page)).toEqual(AT_REST)
  await page.evaluate('pads[1].axes[1] = 1')
  expect((await step(page)).move).toEqual([0, 1])
})

test('a wheel that the host has chosen steers, and its pedal counts from where it rests', async ({ page }) => {
  await page.evaluate(`Object.assign(pads[0], { mapping: '', axes: [0, -1] })`)
  await start(page, { input: { gamepad: 0 } })
  expect(await step(page)).toEqual(AT_REST)
  expect(await page.evaluate('pads[0].axes = [1, -1], step().move')).toEqual([1, 0])
  expect(await page.evaluate('pads[0].axes = [0, 1], step().move')).toEqual([0, 1])
})

test('a gamepad that lies on its stick does not steer for the one in use', async ({ page }) => {
  await start(page)
  await page.evaluate('pads[0].axes[0] = 1, step()')
  await page.evaluate('pads[1].buttons[0].value = 1')
  expect(await step(page)).toMatchObject({ move: [0, 0], firing: true })
})
