import { expect } from '@playwright/test'
import { test as base } from './fixtures.ts'
import { plugInGamepads } from './gamepads.ts'

const PAGE = '/test/browser/dom/page.html'

/** `tab` can really be hidden and blurred. */
export const test = base.extend({
  page: async ({ page }, use) => {
    await page.addInitScript(plugInGamepads)
    await page.goto(PAGE)
    await use(page)
  },
  tab: async ({ tab, baseURL }, use) => {
    await tab.addInitScript(plugInGamepads)
    await tab.goto(baseURL + PAGE)
    await tab.until(`'start' in window`)
    await use(tab)
  },
})

export const AT_REST = { context: 'gameplay', move: [0, 0], target: null, firing: false, heard: [] }
export const IN_INTRO = { ...AT_REST, context: 'Cinematic.LevelIntro' }
/** Ticks that see out the intro and both its fades. */
export const WHOLE_INTRO = 30

export const start = (page, options = {}) => page.evaluate((given) => window.start(given), options)
export const step = (page, ticks = 1) => page.evaluate((count) => window.step(count), ticks)

export { expect }
