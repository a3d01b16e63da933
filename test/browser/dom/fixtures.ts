import { test as base, expect } from '@playwright/test'
import { openBareTab } from './bare-tab.ts'

/** A blank `page`, and a blank `tab` that Playwright leaves alone. Either fails a test during which anything is thrown. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = []
    page.on('pageerror', (error) => errors.push(error.stack))
    await use(page)
    expect(errors).toEqual([])
  },
  tab: async ({ browser }, use) => {
    const tab = await openBareTab(browser)
    await use(tab)
    await tab.close()
    expect(tab.errors).toEqual([])
  },
})
