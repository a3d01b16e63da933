import { AT_REST, expect, IN_INTRO, start, step, test, WHOLE_INTRO } from './open.ts'

test('keys count by their place, so the Z of an AZERTY keyboard moves up', async ({ tab }) => {
  await start(tab)
  await tab.keyboard.down('KeyZ', { key: 'w' })
  expect(await step(tab)).toEqual(AT_REST)
  await tab.keyboard.down('KeyW', { key: 'z' })
  expect((await step(tab)).move).toEqual([0, -1])
})

test('a tap between two ticks counts once, and a repeat is no new press', async ({ page }) => {
  await start(page)
  await page.keyboard.press('Space')
  expect((await step(page, 3)).heard).toEqual(['fire'])
  for (const heard of [['fire'], [], []]) {
    await page.keyboard.down('Space')
    expect(await step(page)).toMatchObject({ firing: true, heard })
  }
  expect(await page.evaluate('scrollY')).toBe(0)
})

test("across the intro's end, a held direction resumes and a held button waits for a new press", async ({ page }) => {
  await start(page)
  await page.keyboard.down('KeyD')
  await page.keyboard.down('Space')
  await step(page)
  await page.evaluate(`enter('dock')`)
  expect(await step(page)).toEqual(IN_INTRO)
  expect(await step(page, WHOLE_INTRO)).toEqual({ ...AT_REST, move: [1, 0], heard: ['completed'] })
  await page.keyboard.up('Space')
  await page.keyboard.down('Space')
  expect(await step(page)).toMatchObject({ firing: true, heard: ['fire'] })
})

test('a key released under the loading screen or the intro leaves no drift', async ({ page }) => {
  await start(page)
  await page.keyboard.down('KeyD')
  await page.keyboard.down('KeyS')
  expect((await step(page)).move).toEqual([0.71, 0.71])
  await page.evaluate(`cradl.arrive('dock', { via: 'travel' })`)
  expect((await step(page)).context).toBeNull()
  await page.keyboard.up('KeyD')
  await page.evaluate(`enter('dock')`)
  await page.keyboard.up('KeyS')
  expect(await step(page, WHOLE_INTRO)).toMatchObject({ context: 'gameplay', move: [0, 0] })
})

test('the press that skips fires no shot', async ({ page }) => {
  await start(page, { level: 'dock' })
  await page.keyboard.down('Space')
  expect(await step(page, 10)).toEqual({ ...AT_REST, heard: ['skipped'] })
  await page.keyboard.down('Space')
  expect(await step(page)).toEqual(AT_REST)
  await page.keyboard.up('Space')
  await page.keyboard.press('Space')
  expect((await step(page)).heard).toEqual(['fire'])
})

test('losing the focus releases every key and button, and a repeat does not bring one back', async ({ tab }) => {
  await start(tab)
  await tab.keyboard.down('KeyD')
  await tab.evaluate('pads[0].buttons[0].value = 1')
  expect(await step(tab)).toMatchObject({ move: [1, 0], firing: true })
  await tab.hide()
  await tab.show()
  await tab.keyboard.down('KeyD', { autoRepeat: true })
  expect(await step(tab)).toEqual(AT_REST)
  await tab.keyboard.down('KeyD')
  expect((await step(tab)).move).toEqual([1, 0])
})

test('a frame that takes the focus releases a key, though the page stays visible', async ({ tab }) => {
  await start(tab)
  await tab.show()
  await tab.keyboard.down('KeyD')
  expect((await step(tab)).move).toEqual([1, 0])
  await tab.evaluate(`document.body.appendChild(document.createElement('iframe')).contentWindow.focus()`)
  expect(await step(tab)).toEqual(AT_REST)
})

test('suppression holds through blur and focus', async ({ tab }) => {
  await start(tab, { level: 'dock' })
  await tab.hide()
  expect(await step(tab, WHOLE_INTRO)).toEqual(IN_INTRO)
  await tab.show()
  await tab.keyboard.down('KeyD')
  await tab.evaluate('pads[0].axes[1] = 1')
  expect(await step(tab)).toEqual(IN_INTRO)
  expect((await step(tab, WHOLE_INTRO)).move).toEqual([0.71, 0.71])
})

test('typing in a text field drives nothing, and a key released there is released', async ({ page }) => {
  await start(page)
  await page.keyboard.down('KeyD')
  expect((await step(page)).move).toEqual([1, 0])
  await page.getByLabel('Chat').focus()
  await page.keyboard.up('KeyD')
  await page.keyboard.type('sad w')
  await page.keyboard.down('ArrowLeft')
  expect(await step(page)).toEqual(AT_REST)
  await expect(page.getByLabel('Chat')).toHaveValue('sad w')
})

test("a browser shortcut, and a focused button's Space, stay with the page", async ({ page }) => {
  await start(page)
  await page.keyboard.down('Control')
  await page.keyboard.down('KeyA')
  expect(await step(page)).toEqual(AT_REST)
  await page.keyboard.up('Control')
  await page.getByRole('button', { name: 'Map' }).focus()
  await page.keyboard.down('Space')
  expect(await step(page)).toEqual(AT_REST)
})

test('a captured key is bound at run time, and does not act with that press', async ({ page }) => {
  await start(page)
  await page.evaluate(() => {
    input.capture().then((control) => {
      const change = { context: 'gameplay', action: 'fire', control, replace: 'key:Space' }
      cradl.setInputMap(dom.rebind(cradl.input.map, change))
    })
  })
  await page.keyboard.down('KeyF')
  await page.keyboard.press('Space')
  expect(await step(page)).toEqual(AT_REST)
  await page.keyboard.up('KeyF')
  await page.keyboard.press('KeyF')
  expect((await step(page)).heard).toEqual(['fire'])

  await page.evaluate('void (window.asked = input.capture())')
  await page.keyboard.press('Escape')
  expect(await page.evaluate('asked')).toBeNull()
  expect(await step(page)).toEqual(AT_REST)
})

test('Esc is an answer for Pause, which began with it, and cancels for any other action', async ({ page }) => {
  await start(page)
  for (const [context, action, answer] of [
    ['system', 'pause', 'key:Escape'],
    ['gameplay', 'fire', null],
  ]) {
    await page.evaluate(`void (window.asked = input.capture({ action: ${JSON.stringify({ context, action })} }))`)
    await page.keyboard.press('Escape')
    expect(await page.evaluate('asked')).toBe(answer)
  }
})
