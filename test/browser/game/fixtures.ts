import { test as base, expect } from '@playwright/test'
import { PNG } from 'pngjs'
import { drive } from './driver.ts'
import { serveSite } from './site.ts'

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveSite()
      await use(site.url)
      await site.close()
    },
    { scope: 'worker', timeout: 240_000 },
  ],
  /** The error console, which must be empty at the end. A test that expects errors takes them out. */
  errors: [
    async ({ page }, use) => {
      const errors = []
      page.on('pageerror', (error) => errors.push(error.stack || error.message))
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
      await use(errors)
      expect(errors).toEqual([])
    },
    { auto: true },
  ],
  game: ({ page, site }, use) => use(drive(page, site)),
})

/** The colours of the page as it would be seen now, within the box if one is given. */
export async function look(game, box?) {
  const { data, width, height } = PNG.sync.read(await game.screenshot())
  const { x, y, ...size } = box ?? { x: 0, y: 0, width, height }
  const pixels = []
  for (let row = Math.ceil(y); row < y + size.height; row++) {
    for (let column = Math.ceil(x); column < x + size.width; column++) {
      const at = (row * width + column) * 4
      pixels.push([data[at], data[at + 1], data[at + 2]])
    }
  }
  return pixels
}

export const shareOf = (pixels, matches) => pixels.filter(matches).length / pixels.length
export const bright = (pixel) => Math.max(...pixel) > 150
export const black = (pixel) => Math.max(...pixel) === 0
export const changed = (before, after) =>
  shareOf(before, (pixel, at) => pixel.some((value, channel) => Math.abs(value - after[at][channel]) > 12))

export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const screen = (page, name) => page.getByRole('dialog', { name, exact: true })
