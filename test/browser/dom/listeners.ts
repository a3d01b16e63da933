import type { Page } from '@playwright/test'

/** The types of the listeners on each of the objects that the expressions give. */
export async function listenersOn(page: Page, ...expressions: string[]) {
  const devtools = await page.context().newCDPSession(page)
  const found = {}
  for (const expression of expressions) {
    const { result } = await devtools.send('Runtime.evaluate', { expression })
    const { listeners } = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId })
    found[expression] = listeners.map(({ type }) => type).sort()
  }
  return found
}
