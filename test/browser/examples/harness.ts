import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { PNG } from 'pngjs'
import sirv from 'sirv'

/** Gives the test the page's frames, a tenth of a second each unless it says, and a meter on all that reaches the speakers. */
function instrument() {
  let waiting = new Map()
  let now = null
  let lastId = 0
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback)
    return lastId
  }
  window.cancelAnimationFrame = (id) => waiting.delete(id)
  window.nextFrame = (milliseconds = 100) => {
    now = (now ?? performance.now()) + milliseconds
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

export async function drive(page) {
  await page.addInitScript(instrument)
  let requests = 0
  // A stream stays open for as long as it plays, and the editor's for good.
  const count = (step) => (request) =>
    (requests += ['media', 'eventsource'].includes(request.resourceType()) ? 0 : step)
  page.on('request', count(1))
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, count(-1))

  /** The page's time stands still while files load, so a slow machine never meets the intro's deadline. */
  async function frames(count) {
    for (let frame = 0; frame < count; frame++) {
      if (requests > 0) await expect.poll(() => requests).toBe(0)
      await page.evaluate(() => window.nextFrame())
    }
  }

  return {
    frames,
    connected: () => page.locator('.cradl-overlay').waitFor({ state: 'attached' }),
    /** Takes a locator that is to show, or a function of the page's that is to be true. */
    async until(wanted) {
      const isSo = () => (typeof wanted === 'function' ? page.evaluate(wanted) : wanted.isVisible())
      for (let frame = 0; frame < 200 && !(await isSo()); frame++) await frames(1)
      expect(await isSo(), String(wanted)).toBeTruthy()
    },
    async press(key) {
      await this.hold(key, 1)
      await frames(1)
    },
    async hold(key, count) {
      await page.keyboard.down(key)
      await frames(count)
      await page.keyboard.up(key)
    },
    /**
     * Steps at 60 Hz through the end of an exit blend. For each frame it gives how
     * far the picture inside `box` is from the last frame's, summed over its pixels.
     */
    handOff: (box) =>
      page.evaluate(({ x, y, width, height }) => {
        const brush = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
        const [scripted, played] = [[], []]
        let last = null
        while (played.length < 4) {
          window.nextFrame(1000 / 60)
          brush.drawImage(document.querySelector('canvas'), -x, -y)
          const { data } = brush.getImageData(0, 0, width, height)
          const change = last ? data.reduce((sum, level, at) => sum + Math.abs(level - last[at]), 0) : 0
          ;(window.cradl.playback ? scripted : played).push(change)
          last = data
        }
        return { before: scripted.slice(-3), at: played[0], after: played.slice(1), widest: Math.max(...scripted) }
      }, box),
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
      const built = process.env.CRADL_EXAMPLES
      if (built) server.on('request', sirv(join(built, name, 'dist')))
      const game = await drive(page)
      await page.goto(built ? `http://127.0.0.1:${server.address().port}/` : `/${name}/`)
      await game.connected()
      return game
    })
    server.close()
    server.closeAllConnections()
    expect(errors).toEqual([])
  },
})
