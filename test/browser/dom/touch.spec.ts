import { AT_REST, expect, start, step, test } from './open.ts'

test.use({ hasTouch: true })

/** Each call lists every finger that is down, and returns once the page has had the event. */
async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page)
  return async (type, ...touchPoints) => {
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints })
    await page.evaluate(() => new Promise(requestAnimationFrame))
  }
}

test('a drag is a stick under the thumb, while another finger fires', async ({ page }) => {
  await start(page)
  const touch = await fingersOn(page)
  await touch('touchStart', { id: 0, x: 200, y: 200 })
  await touch('touchMove', { id: 0, x: 200, y: 171 })
  expect((await step(page)).move).toEqual([0, -0.5])
  const stick = await page.locator('.cradl-stick').boundingBox()
  expect([stick.x + stick.width / 2, stick.y + stick.height / 2]).toEqual([200, 200])

  const thumb = { id: 0, x: 200, y: 100 }
  const fire = await page.getByRole('button', { name: 'Fire' }).boundingBox()
  await touch('touchMove', thumb)
  await touch('touchStart', thumb, { id: 1, x: fire.x + 40, y: fire.y + 40 })
  expect(await step(page)).toMatchObject({ move: [0, -1], firing: true })
  await touch('touchCancel')
  expect(await step(page)).toEqual(AT_REST)
  expect(await page.evaluate('scrollY')).toBe(0)
})

test('a tap skips the intro without setting a path, and the next sets one', async ({ page }) => {
  await start(page, { level: 'dock' })
  await page.touchscreen.tap(300, 100)
  expect(await step(page, 10)).toEqual({ ...AT_REST, heard: ['skipped'] })
  await page.touchscreen.tap(300, 100)
  expect((await step(page)).target).toEqual({ x: 600, y: 200 })
})

test('the touch controls are those of the live contexts, and leave when a key is used', async ({ page }) => {
  await start(page, { level: 'dock', input: { touch: { labels: { 'touch:fire': 'Feu' } } } })
  const buttons = page.locator('.cradl-touch').getByRole('button')
  await buttons.first().tap()
  expect((await step(page)).heard).toEqual(['pause'])
  await expect(buttons).toHaveText(['Pause'])
  await page.evaluate(`enter('field')`)
  await expect(buttons).toHaveText(['Pause', 'Feu'])
  await page.keyboard.press('KeyD')
  await step(page)
  await expect(page.locator('.cradl-touch')).toBeHidden()
})
