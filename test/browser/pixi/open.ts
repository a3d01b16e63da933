import { test as base, expect } from '@playwright/test'

/** Opens the host page, and fails a test during which anything is thrown or logged as a warning. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const complaints: string[] = []
    page.on('pageerror', (error) => complaints.push(`${error.stack}`))
    page.on('console', (message) => {
      const expected = /GL Driver Message \(OpenGL, Performance|CONTEXT_LOST_WEBGL|Failed to load resource/.test(
        message.text(),
      )
      if (['warning', 'error'].includes(message.type()) && !expected) complaints.push(message.text())
    })
    await page.goto('/test/browser/pixi/page.html')
    await page.waitForFunction(() => 'tools' in window)
    await use(page)
    expect(complaints).toEqual([])
  },
})

export { expect }
