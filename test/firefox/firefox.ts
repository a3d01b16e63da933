import { launch } from 'puppeteer-core'
import { keyCode, onPath, type Tab, VIEWPORT } from './browser.ts'

export async function openFirefox(): Promise<Tab> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: onPath('firefox-esr', 'firefox'),
    // Without a GPU or an X server, WebGL needs both of these.
    env: { ...process.env, MOZ_WEBGL_FORCE_EGL: '1' },
    extraPrefsFirefox: { 'webgl.force-enabled': true },
    defaultViewport: VIEWPORT,
    timeout: 120_000,
  })
  const page = await browser.newPage()
  return {
    goto: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (expression) => page.evaluate(expression),
    down: (key) => page.keyboard.down(keyCode(key)),
    up: (key) => page.keyboard.up(keyCode(key)),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  }
}
