import { chromium } from '@playwright/test'
import { build } from 'vite'
import { sourceAliases } from '../source-aliases.js'
import { chromiumLaunchOptions } from '../test/browser/chromium.js'

// What the Phaser and three.js adapters add to a frame: the tick, putting the values on the objects, and taking them off.

const built = await build({
  configFile: false,
  logLevel: 'error',
  resolve: { alias: sourceAliases },
  build: { write: false, minify: false, lib: { entry: 'bench/engines/page.ts', formats: ['iife'], name: 'bench' } },
})
const [{ code }] = (built as { output: { code: string }[] }[])[0].output
const options = chromiumLaunchOptions()
const args = [...options.args, '--enable-precise-memory-info', '--js-flags=--expose-gc']
const browser = await chromium.launch({ ...options, args })
for (const engine of ['phaser', 'phaser-3', 'three']) {
  const page = await browser.newPage()
  if (engine !== 'three') await page.addScriptTag({ path: `node_modules/${engine}/dist/phaser.min.js` })
  await page.addScriptTag({ content: code })
  const { objects, microseconds, bytes } = await page.evaluate<Record<string, number>>(`bench.measure('${engine}')`)
  console.log(`${engine}: ${objects} objects × 4 channels, ${microseconds.toFixed(0)} µs and ${bytes} bytes a frame`)

  await page.close()
}
await browser.close()
