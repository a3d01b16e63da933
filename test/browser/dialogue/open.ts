import { test as base } from '../dom/fixtures.ts'
import { plugInGamepads } from '../dom/gamepads.ts'

export const test = base.extend({
  page: async ({ page }, use) => {
    await page.addInitScript(plugInGamepads)
    await page.goto('/test/browser/dialogue/page.html')
    await use(page)
  },
})

export const start = (page, source, options) => page.evaluate((given) => window.start(...given), [source, options])
export const step = (page, ticks = 1) => page.evaluate((count) => window.step(count), ticks)
export const part = (page, name) => page.locator(`.cradl-dialogue-${name}`)

/** A player's pause, after which a press is meant for what is there now. */
export const rest = (page) => step(page, 6)

export async function press(page, key) {
  await rest(page)
  await page.keyboard.press(key)
  return step(page)
}

export async function pressPad(page, button) {
  const set = (value) =>
    page.evaluate(([index, to]) => Object.assign(pads[0].buttons[index], { value: to }), [button, value])
  await rest(page)
  await set(1)
  await step(page)
  await set(0)
  return step(page)
}
