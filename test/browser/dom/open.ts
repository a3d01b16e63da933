import { test as base, expect } from '@playwright/test'
import { openBareTab } from './bare-tab.ts'
import { plugInGamepads } from './gamepads.ts'

const PAGE = '/test/browser/dom/page.html'

/** `tab` can really be hidden and blurred. Either fails a test during which anything is thrown. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = []
    page.on('pageerror', (error) => errors.push(error.stack))
    await page.addInitScript(plugInGamepads)
    await page.goto(PAGE)
    await use(page)
    expect(errors).toEqual([])
  },
  tab: async ({ browser, baseURL }, use) => {
    const tab = await openBareTab(browser)
    await tab.addInitScript(plugInGamepads)
    await tab.goto(baseURL + PAGE)
    await tab.until(`'start' in window`)
    await use(tab)
    await tab.close()
    expect(tab.errors).toEqual([])
  },
})

export const AT_REST = { context: 'gameplay', move: [0, 0], target: null, firing: false, heard: [] }
export const IN_INTRO = { ...AT_REST, context: 'Cinematic.LevelIntro' }
/** Ticks that see out the intro and both its fades. */
export const WHOLE_INTRO = 30

export const start = (page, options = {}) => page.evaluate((given) => window.start(given), options)
export const step = (page, ticks = 1) => page.evaluate((count) => window.step(count), ticks)

export { expect }
