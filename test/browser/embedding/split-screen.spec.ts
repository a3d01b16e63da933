import { expect, test } from '@playwright/test'

const WATCHING = { phase: 'playing', input: 'Cinematic.LevelIntro', portrait: false, images: true, audible: true }
const PLAYING = { phase: null, input: 'gameplay', portrait: true, images: true, audible: true }

const stepUntil = (page, states) =>
  expect.poll(() => page.evaluate(() => host.step()), { intervals: [50], timeout: 90_000 }).toEqual(states)

async function census(page) {
  const devtools = await page.context().newCDPSession(page)
  const listeners = {}
  for (const expression of ['window', 'document', 'document.body', 'document.querySelector("canvas")']) {
    const { result } = await devtools.send('Runtime.evaluate', { expression })
    const found = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId })
    listeners[expression] = found.listeners.map(({ type }) => type).sort()
  }
  return { ...(await page.evaluate(() => host.census())), listeners }
}

for (const sharesLoader of [false, true]) {
  test(`split screen with ${sharesLoader ? 'one loader' : 'two loaders'} leaves nothing behind`, async ({ page }) => {
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    await page.goto('/test/browser/embedding/page.html')
    await page.waitForFunction(() => window.host)
    await page.keyboard.press('KeyQ')
    const before = await census(page)

    await page.evaluate((shares) => host.join(0, 'direct', shares), sharesLoader)
    await stepUntil(page, [PLAYING])
    await page.evaluate((shares) => host.join(1, 'menu', shares), sharesLoader)
    await stepUntil(page, [PLAYING, WATCHING])
    const during = await census(page)
    for (const kind of ['textures', 'sounds', 'howls']) expect(during[kind]).toBeGreaterThan(before[kind])

    await page.evaluate(() => host.players[1].cradl.dispose())
    await page.evaluate(() => host.players[0].cradl.arrive('landfall', { via: 'travel' }))
    await stepUntil(page, [WATCHING, null])
    await page.evaluate(() => host.players[0].cradl.skip())
    await stepUntil(page, [PLAYING, null])

    await page.evaluate(() => host.players[0].cradl.dispose())
    await expect.poll(() => census(page)).toEqual(before)
    expect([...errors, ...(await page.evaluate(() => host.problems))]).toEqual([])
  })
}
