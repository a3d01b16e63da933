import { expect } from '@playwright/test'

/** The editor's frame, with the page's mouse and keyboard. The frame fills the window, so their points agree. */
export async function openEditor(page) {
  await expect(async () => {
    if ((await page.locator('iframe').count()) === 0) await page.keyboard.press('F8')
    await expect(page.locator('iframe')).toBeVisible({ timeout: 1000 })
  }).toPass()
  const frame = await (await page.locator('iframe').elementHandle()).contentFrame()
  await frame.locator('.marker').first().waitFor()
  return Object.create(frame, { mouse: { value: page.mouse }, keyboard: { value: page.keyboard } })
}
