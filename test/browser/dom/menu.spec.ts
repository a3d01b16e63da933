import { AT_REST, expect, start, step, test } from './open.ts'

const DEVICES = {
  keyboard: {
    controls: { down: 'ArrowDown', right: 'ArrowRight', confirm: 'Space', back: 'Escape' },
    press: (page, key) => page.keyboard.press(key),
  },
  gamepad: {
    controls: { down: 13, right: 15, confirm: 0, back: 1 },
    press: (page, button) => page.evaluate(`for (pads[0].buttons[${button}].value of [1, 0]) input.poll()`),
  },
}

for (const [device, { controls, press }] of Object.entries(DEVICES)) {
  test(`a ${device} works a menu, and the game hears none of it`, async ({ page }) => {
    const use = async (...commands) => {
      for (const command of commands) await press(page, controls[command])
    }
    await start(page)
    await page.evaluate(() => {
      window.clicks = 0
      menu.firstElementChild.onclick = () => clicks++
      const close = input.openMenu(menu, { onBack: () => close() })
    })
    await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused()
    await use('down', 'right', 'right', 'down', 'confirm', 'down', 'confirm', 'back')
    await expect(page.getByLabel('Volume')).toHaveValue('7')
    await expect(page.getByLabel('Language')).toHaveValue('Français')
    expect(await page.evaluate('clicks')).toBe(1)
    expect(await step(page, 60)).toEqual(AT_REST)
    await use('confirm')
    expect((await step(page)).heard).toEqual(['fire'])
  })
}

test('a menu passes over hidden items in a browser without checkVisibility', async ({ page }) => {
  await start(page)
  await page.evaluate(() => {
    delete Element.prototype.checkVisibility
    const hidden = '<button hidden>A</button><button style="visibility: hidden">B</button>'
    menu.insertAdjacentHTML(
      'afterbegin',
      `${hidden}<details><summary tabindex="-1"></summary><button>C</button></details>`,
    )
    input.openMenu(menu)
  })
  await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused()
})
