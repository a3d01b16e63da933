import { AT_REST, expect, start, step, test } from './open.ts'

test('a click sets a path, a drag steers it, and keys win over it', async ({ page }) => {
  await start(page)
  await page.mouse.move(100, 80)
  await page.mouse.down()
  expect((await step(page)).target).toEqual({ x: 200, y: 160 })
  await page.mouse.move(300, 100)
  expect((await step(page)).target).toEqual({ x: 600, y: 200 })
  await page.keyboard.down('KeyA')
  expect(await step(page)).toMatchObject({ move: [-1, 0], target: null })
  await page.mouse.up()
  await page.keyboard.up('KeyA')
  expect(await step(page)).toEqual(AT_REST)
})

test('a second button works under the first, and both are released outside the game', async ({ page }) => {
  await start(page)
  await page.mouse.move(100, 80)
  await page.mouse.down()
  await page.mouse.down({ button: 'right' })
  expect(await step(page)).toMatchObject({ firing: true, heard: ['moveTo', 'fire'] })
  await page.mouse.move(800, 400)
  await page.mouse.up({ button: 'right' })
  await page.mouse.up()
  expect((await step(page)).firing).toBe(false)
  expect(await page.evaluate(`[cradl.input.isDown('moveTo'), input.pointer]`)).toEqual([false, null])
})

test("a click on the host's own button, or beside the game, sets no path", async ({ page }) => {
  await start(page)
  await page.getByRole('button', { name: 'Map' }).click()
  await page.mouse.click(800, 100)
  expect(await step(page)).toEqual(AT_REST)
})

test('the click that skips sets no path, however long it is held', async ({ page }) => {
  await start(page, { level: 'dock' })
  await page.mouse.move(100, 80)
  await page.mouse.down()
  expect(await step(page, 10)).toEqual({ ...AT_REST, heard: ['skipped'] })
  await page.mouse.move(200, 80)
  expect(await step(page)).toEqual(AT_REST)
})
