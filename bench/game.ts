import { cpus } from 'node:os'
import { chromium, type Page } from '@playwright/test'
import { chromiumLaunchOptions } from '../test/browser/chromium.ts'
import { drive, FLYING } from '../test/browser/game/driver.ts'
import { serveSite } from '../test/browser/game/site.ts'
import { check } from './check.js'
import { measureLeaks } from './game/leaks.js'

const browser = await chromium.launch(chromiumLaunchOptions())

async function withPage(build: Parameters<typeof serveSite>[0], work: (page: Page, url: string) => Promise<void>) {
  const site = await serveSite(build)
  // Every window shows the same area of the world, so a small one runs the same script and fills fewer pixels.
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } })
  page.setDefaultTimeout(120_000)
  // tsx wraps inner functions in this helper, those that are sent to the page included.
  await page.addInitScript('window.__name = (target) => target')
  page.on('pageerror', (error) => {
    console.error(error)
    process.exitCode = 1
  })
  try {
    await work(page, site.url)
  } finally {
    await page.close()
    await site.close()
  }
}

/** Counts whatever has been asked for by the time the title shows, finished or not, and whatever follows unasked. */
async function measureTransfer(page: Page, url: string): Promise<void> {
  const sizes: Promise<number>[] = []
  page.on('request', (request) => {
    if (!request.url().startsWith('http')) return
    sizes.push(request.sizes().then((size) => size.responseHeadersSize + size.responseBodySize))
  })
  await page.goto(`${url}?manual`, { waitUntil: 'networkidle' })
  await page.waitForFunction('window.lanternRun && (lanternRun.step(), true)')
  await page.getByRole('button', { name: 'Start' }).waitFor()
  const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size)
  console.log(`Before the title: ${sizes.length} requests, uncompressed`)
  check('Transfer', bytes / 1e6, '<=', 1.5, ' MB')
}

async function startWithProbe(page: Page, url: string) {
  const game = drive(page, url)
  await game.open('&level=shoals')
  await page.evaluate(`import('./probe.js').then((probe) => void Object.assign(window, { probe }))`)
  await page.keyboard.press('KeyJ')
  await game.until(`${FLYING} && cradl.preview.ready && lanternRun.audio.unlocked`)
  return game
}

async function measureFrame(page: Page, url: string): Promise<void> {
  await startWithProbe(page, url)
  await page.keyboard.down('Space')
  const frame = await page.evaluate('probe.raceFrames()')
  const microseconds = (ms: number): string => `${Math.round(ms * 1000)} µs`
  console.log(`A frame with ${frame.cast.join(', ')} and the portrait, captured in ${frame.captured}% of frames`)
  console.log(`  The game: ${microseconds(frame.game)}, for ${frame.sprites} sprites and parts`)
  console.log(
    `  Bare Pixi: ${microseconds(frame.bare)} for as many, ${microseconds(frame.bodies)} for the bodies alone`,
  )
  check('Script time against bare Pixi', frame.game / frame.bare, '<=', 2)
  check('Draw calls', frame.drawCalls, '<=', 30, '')
}

const WITH_PROBE = {
  rolldownOptions: {
    input: { index: 'index.html', probe: 'bench/game/probe.ts' },
    preserveEntrySignatures: 'exports-only',
    output: { entryFileNames: '[name].js' },
  },
} as const

const PARTS = {
  transfer: () => withPage({}, measureTransfer),
  frame: () => withPage(WITH_PROBE, measureFrame),
  leaks: () => withPage(WITH_PROBE, async (page, url) => measureLeaks(page, await startWithProbe(page, url))),
}

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`)
try {
  for (const [name, measure] of Object.entries(PARTS)) if ((process.argv[2] ?? name) === name) await measure()
} finally {
  await browser.close()
}
