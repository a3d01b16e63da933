import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { chromiumLaunchOptions } from '../test/browser/chromium.js'
import { drive } from '../test/browser/examples/harness.js'
import { ROOT } from './root.js'

// Records the README's scene in the RPG, a tenth of a second a frame. The argument is where `npm run examples` serves.
const [origin = 'http://127.0.0.1:5180'] = process.argv.slice(2)
const browser = await chromium.launch(chromiumLaunchOptions())
const page = await browser.newPage({ viewport: { width: 960, height: 540 }, deviceScaleFactor: 2 / 3 })
const game = await drive(page)
const pictures: Buffer[] = []

async function record(frames: number, key?: string): Promise<void> {
  if (key) await game.hold(key, 1)
  for (let frame = 0; frame < frames; frame++) {
    await game.frames(1)
    pictures.push(await page.screenshot({ animations: 'disabled' }))
  }
}

const [, scene] = readFileSync(join(ROOT, 'README.md'), 'utf8').split(/^```(?:ink)?$/m)
await page.route('**/emberwick.ink*', (route) => route.fulfill({ body: `=== orla ===${scene}-> END` }))
await page.goto(`${origin}/phaser-rpg/`)
await game.connected()
await page.addStyleTag({ content: '#hud, .cradl-skip, .cradl-dialogue-toolbar { display: none !important }' })
await page.evaluate(`game.loop.smoothStep = false; window.cradl = game.scene.getScene('world').cradl; 0`)
await game.until(new Function(`return cradl.playback?.id === 'welcome'`))
await record(34)
await record(66, 'Enter')
await browser.close()

const filter = 'split[a][b];[a]palettegen=max_colors=56[p];[b][p]paletteuse=dither=none:diff_mode=rectangle'
const output = join(ROOT, 'docs/images/scene.gif')
execFileSync('ffmpeg', ['-v', 'error', '-y', '-f', 'image2pipe', '-r', '10', '-i', '-', '-vf', filter, output], {
  input: Buffer.concat(pictures),
})
