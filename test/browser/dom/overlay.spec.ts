import { listenersOn } from './listeners.ts'
import { expect, IN_INTRO, start, step, test } from './open.ts'

test.use({ hasTouch: true })

test('the skip prompt shows the binding of the device last used', async ({ page }) => {
  await start(page, { level: 'dock', settings: { holdToSkipSeconds: 1 } })
  const uses = [
    ['Space', () => page.keyboard.press('KeyQ')],
    ['A', () => page.evaluate('pads[0].buttons[3].value = 1')],
    ['Click', () => page.mouse.click(300, 100)],
    ['Touch', () => page.touchscreen.tap(300, 100)],
    ['Space', () => page.keyboard.press('KeyQ')],
  ]
  for (const [label, use] of uses) {
    await use()
    await step(page)
    await expect(page.locator('.cradl-skip')).toHaveText(`${label}Hold to skip`)
  }
  await page.evaluate(() => {
    const change = { context: 'Cinematic.LevelIntro', action: 'skip', control: 'key:Backspace', replace: 'key:Space' }
    cradl.setInputMap(dom.rebind(cradl.input.map, change))
    step()
  })
  await expect(page.locator('.cradl-skip-control')).toHaveText('Backspace')
})

test('hold-to-skip shows its progress, and starts again when let go', async ({ page }) => {
  await start(page, { level: 'dock', settings: { holdToSkipSeconds: 0.5 } })
  const prompt = page.locator('.cradl-skip')
  const progress = () => prompt.evaluate(({ style }) => Number(style.getPropertyValue('--cradl-skip-progress')))
  for (const attempt of ['first', 'second']) {
    await page.keyboard.up('Space')
    await step(page)
    expect(await progress(), attempt).toBe(0)
    await page.keyboard.down('Space')
    expect((await step(page, 4)).context, attempt).toBe(IN_INTRO.context)
    expect(await progress(), attempt).toBeCloseTo(0.6)
  }
  expect((await step(page, 2)).heard).toEqual(['skipped'])
  await expect(prompt).toBeHidden()
})

test("a pack's names and subtitles stay text, and subtitles can be turned off", async ({ page }) => {
  await start(page)
  await page.evaluate(`cradl.arrive('dock', { via: 'menu' }), step()`)
  await expect(page.getByRole('status')).toHaveText('<b>Dock</b>Loading')
  await page.evaluate(`enter('dock')`)
  await expect(page.getByRole('status')).toBeHidden()
  await expect(page.locator('.cradl-subtitle')).toHaveText('<i>Zoë</i><img src=x onerror="alert(1)"> & co')
  await page.evaluate('overlay.subtitles = false, step()')
  await expect(page.locator('.cradl-subtitle')).toBeHidden()
})

test('disposing of the install leaves no listener, element or style', async ({ page }) => {
  const census = async () => ({
    page: await page.evaluate('[stage.childElementCount, stage.style.cssText, document.adoptedStyleSheets.length]'),
    listeners: await listenersOn(page, 'window', 'document', 'stage'),
  })
  const before = await census()
  await start(page, { level: 'dock' })
  await page.keyboard.down('KeyD')
  expect(await census()).not.toEqual(before)
  await page.evaluate('cradl.dispose(), input.poll(), overlay.sync()')
  await page.keyboard.up('KeyD')
  expect(await census()).toEqual(before)
})
