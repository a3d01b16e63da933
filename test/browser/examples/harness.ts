import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { PNG } from 'pngjs'
import sirv from 'sirv'

/** Gives the test the page's frames, a tenth of a second each, and a meter on all that reaches the speakers. */
function instrument() {
  let waiting = new Map()
  let now = 0
  let lastId = 0
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback)
    return lastId
  }
  window.cancelAnimationFrame = (id) => waiting.delete(id)
  window.nextFrame = () => {
    now = Math.max(now + 100, performance.now())
    const due = waiting
    waiting = new Map()
    for (const callback of due.values()) callback(now)
  }

  const meters = []
  const { connect } = AudioNode.prototype
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) meters.push(connect.call(this, new AnalyserNode(this.context)))
    return connect.call(this, target, ...rest)
  }
  window.peak = () => {
    const samples = new Float32Array(2048)
    return meters.reduce((peak, meter) => {
      meter.getFloatTimeDomainData(samples)
      return Math.max(peak, ...samples)
    }, 0)
  }
}

function drive(page) {
  let requests = 0
  page.on('request', () => requests++)
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, () => requests--)

  /** The page's time stands still while files load, so a slow machine never meets the intro's deadline. */
  async function frames(count) {
    for (let frame = 0; frame < count; frame++) {
      await expect.poll(() => requests).toBe(0)
      await page.evaluate(() => window.nextFrame())
    }
  }

  return {
    frames,
    async until(locator) {
      for (let frame = 0; frame < 200 && !(await locator.isVisible()); frame++) await frames(1)
      expect(await locator.isVisible()).toBe(true)
    },
    async hold(key, count) {
      await page.keyboard.down(key)
      await frames(count)
      await page.keyboard.up(key)
    },
    peak: () => page.evaluate(() => window.peak()),
    async pixels(clip) {
      return PNG.sync.read(await page.screenshot({ clip })).data
    },
  }
}

export const test = base.extend({
  /** Opens a built example. The test fails if the page logs an error. */
  open: async ({ page }, use) => {
    const server = createServer().listen(0, '127.0.0.1')
    await once(server, 'listening')
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    await use(async (name) => {
      server.on('request', sirv(join(process.env.CRADL_EXAMPLES, name, 'dist')))
      await page.addInitScript(instrument)
      const game = drive(page)
      await page.goto(`http://127.0.0.1:${server.address().port}/`)
      await page.locator('.cradl-overlay').waitFor({ state: 'attached' })
      return game
    })
    server.close()
    server.closeAllConnections()
    expect(errors).toEqual([])
  },
})
