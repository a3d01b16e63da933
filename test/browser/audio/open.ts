import { expect } from '@playwright/test'
import { test as base } from '../dom/fixtures.ts'
import { serveSounds } from './sound-server.ts'
import { installTap } from './tap.ts'

const pageFor = (baseURL, server) => `${baseURL}/test/browser/audio/page.html?sounds=${server.url}`

/** `page` has had its gesture and `tab` has not. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await serveSounds()
    await use(server)
    server.close()
  },
  page: async ({ page, baseURL, server }, use) => {
    await installTap(page)
    await page.goto(pageFor(baseURL, server))
    await page.keyboard.press('KeyQ')
    await use(page)
  },
  tab: async ({ tab, baseURL, server }, use) => {
    await installTap(tab)
    await tab.goto(pageFor(baseURL, server))
    await tab.until(`'tools' in window`)
    await use(tab)
  },
})

export const tone = (hertz, seconds = 1) => `tone-${hertz}-${seconds}.wav`
export const bed = (hertz, more = {}) => ({ id: `bed${hertz}`, category: 'Ambience.Bed', sound: tone(hertz), ...more })
export const CLOCK = { time: 0, sound: 'clock.wav', channel: 'music' }

/** Makes the page's `host`, with `cradl` and `audio` beside it. */
export const create = (page, options) =>
  page.evaluate((given) => {
    window.host = tools.createHost(given)
    Object.assign(window, { cradl: host.cradl, audio: host.audio })
  }, options)

/** Makes the host, and arrives once the output is being recorded. */
export async function start(page, options) {
  await create(page, options)
  await page.evaluate(async () => {
    await tap.listen(0.02)
    window.arrival = tap.mark()
    host.arrive()
  })
}

const poll = (read) => expect.poll(read, { intervals: [20], timeout: 15_000 })

/** Waits until each tone is at its level in both ears, as in `{ 400: 1, 1000: 0 }`. */
export function hears(page, levels) {
  const both = { left: Object.values(levels), right: Object.values(levels) }
  return hearsInStereo(page, Object.keys(levels), both)
}

export const hearsInStereo = (page, tones, levels) =>
  poll(() => page.evaluate((all) => tools.hear(...all), tones)).toEqual(levels)

export const fallsSilent = (page) => poll(() => page.evaluate(async () => (await tap.listen(0.2)).peak)).toBe(0)

export { expect }
