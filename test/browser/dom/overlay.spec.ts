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

test('subtitles that overlap are stacked, at the size and backing that the player sets', async ({ page }) => {
  await start(page, { level: 'dock' })
  await step(page, 7)
  const lines = page.locator('.cradl-subtitle')
  await expect(lines).toHaveText([/Zoë/, 'Over her'])
  const [upper, lower] = await Promise.all([lines.first(), lines.last()].map((line) => line.boundingBox()))
  expect(lower.y).toBeGreaterThan(upper.y + upper.height)
  await page.evaluate('overlay.subtitleScale = 2, overlay.subtitleBacking = 0, step(5)')
  await expect(lines).toHaveText(['Over her'])
  await expect(lines).toHaveCSS('font-size', '30px')
  await expect(lines).toHaveCSS('background-color', /[/,] 0\)$/)
})

test("its words follow the player's language, and it can draw the fade and the letterbox", async ({ page }) => {
  await start(page, { level: 'dock' })
  await page.evaluate(() => {
    overlay.dispose()
    const text = (language) => (language === 'es' ? { skip: 'Saltar' } : undefined)
    window.overlay = dom.createOverlay(cradl, stage, { text, fade: true, letterbox: true })
  })
  await expect(page.locator('.cradl-skip-text')).toHaveText('Skip')
  await page.evaluate(`cradl.setLanguage('es'), step(), overlay.sync()`)
  await expect(page.locator('.cradl-skip-text')).toHaveText('Saltar')
  await expect(page.locator('.cradl-letterbox')).toHaveCSS('border-top-width', '37px')
  const fade = await page.evaluate('cradl.skip(), step(2), overlay.sync(), cradl.screen.fade')
  expect(fade).toBeGreaterThan(0)
  expect(await page.locator('.cradl-fade').evaluate((sheet) => +getComputedStyle(sheet).opacity)).toBeCloseTo(fade)
})
