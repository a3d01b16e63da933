import { cpSync, writeFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { type Browser, chromium, type Page } from '@playwright/test'
import { buildSite } from '../scripts/build/sites.js'
import { printFile } from '../src/assets/json-edit/print.js'
import { chromiumLaunchOptions } from '../test/browser/chromium.js'
import { centreOf, editorOn } from '../test/browser/editor/editor-page.js'
import { check } from './check.js'
import { inEditor } from './edited.js'

const DURATION = 24
const PROPERTIES = ['x', 'y', 'rotation', 'scale', 'alpha']
const WARM_UP = 40
/** `--drag` measures only the drag and the scrub that it is compared with, in half as many frames. */
const DRAG_ONLY = process.argv.includes('--drag')
const MOVES = DRAG_ONLY ? 60 : 120
const FRAME_MILLISECONDS = 1000 / 60

/** Props that all stay in view and all move on every frame. */
function sequenceOf(tracks: number, keys: number): string {
  const bindingOf = (track: number): string => `Gate${Math.floor(track / PROPERTIES.length)}`
  const valueAt = (track: number, key: number): number => {
    const wave = Math.sin(track * 12.9 + key * 1.7)
    return Number([560 * wave, 300 * wave, 180 * wave, 0.25 + 0.1 * wave, 0.8 + 0.2 * wave][track % 5].toFixed(2))
  }
  return printFile({
    version: 1,
    duration: DURATION,
    props: Array.from({ length: tracks / PROPERTIES.length }, (_, prop) => ({
      binding: `Gate${prop}`,
      rig: 'props/gate.json',
    })),
    tracks: Array.from({ length: tracks }, (_, track) => ({
      binding: bindingOf(track),
      property: PROPERTIES[track % PROPERTIES.length],
      keys: Array.from({ length: keys / tracks }, (_, key) => ({
        time: (key * DURATION) / (keys / tracks - 1),
        value: valueAt(track, key),
        ease: 'ease-in-out',
      })),
    })),
  })
}

interface Cost {
  readonly script: number
  readonly worst: number
  readonly layout: number
}

/** Drags the real mouse, one move to a frame, and reads the main thread's CPU time from Chromium's own counters. */
async function costOfDrag(page: Page, from: { x: number; y: number }, reach: number, moves: number): Promise<Cost> {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const counters = async (): Promise<[script: number, layout: number]> => {
    const { metrics } = await session.send('Performance.getMetrics')
    const read = (wanted: string): number => (metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN) * 1000
    const layout = read('LayoutDuration') + read('RecalcStyleDuration')
    return [read('ScriptDuration'), layout]
  }
  const { drawn } = editorOn(page, '')
  const frames: number[][] = []
  await page.mouse.move(from.x, from.y)
  await page.mouse.down()
  for (let move = -Math.min(WARM_UP, moves); move < moves; move++) {
    const before = await counters()
    await page.mouse.move(from.x + reach * (0.55 + 0.45 * Math.sin(move / 7)), from.y)
    await drawn()
    if (move >= 0) frames.push((await counters()).map((after, index) => after - before[index]))
  }
  await page.mouse.up()
  await session.detach()
  const percentile = (index: number, share: number): number =>
    frames.map((frame) => frame[index]).sort((a, b) => a - b)[Math.floor(frames.length * share)]
  return { script: percentile(0, 0.5), worst: percentile(0, 0.95), layout: percentile(1, 0.5) }
}

function print(label: string, cost: Cost): Cost {
  console.log(label.padEnd(46) + [cost.script, cost.worst, cost.layout].map((ms) => ms.toFixed(1).padStart(9)).join(''))
  return cost
}

/** Prints the cost of scrubbing a sequence, and returns it. `editing` measures the heavier views and an edit too. */
function measure(browser: Browser, tracks: number, keys: number, editing = false): Promise<Cost> {
  function write(folder: string): void {
    cpSync('src/apps/cli/starter', folder, { recursive: true })
    writeFileSync(join(folder, 'landfall-intro.json'), sequenceOf(tracks, keys))
  }
  return inEditor(browser, { width: 1440, height: 860 }, write, async (page, folder) => {
    const editor = editorOn(page, folder)
    await editor.marker(`Gate${tracks / PROPERTIES.length - 1}`).waitFor({ timeout: 120_000 })
    await page.locator('.verdict[aria-busy=false] .good').waitFor()
    const ruler = { x: await editor.xOf(0), y: (await centreOf(page.getByTestId('ruler'))).y }
    const reach = (await editor.xOf(DURATION)) - ruler.x
    const scrub = async (label: string): Promise<Cost> => {
      const before = await centreOf(editor.marker('Gate0'))
      const cost = await costOfDrag(page, ruler, reach, MOVES)
      if (before.x === (await centreOf(editor.marker('Gate0'))).x) throw new Error('The scrub moved nothing.')
      await editor.seek(0)
      await editor.drawn()
      return print(label, cost)
    }
    const cost = await scrub(`Scrub ${tracks} tracks, ${keys} keys`)
    if (!editing) return cost
    await editor.label('Gate0').click()
    if (!DRAG_ONLY) {
      await editor.button('Curves').click()
      await scrub('  with a binding’s details, trail and curves')
      await editor.button('Keys').click()
    }
    const key = await centreOf(editor.items('Gate0 x').nth(1))
    const drag = print('  drag a key', await costOfDrag(page, key, reach / 2, MOVES))
    // There is something to save only if the drag moved the key.
    await editor.save()
    check('script, dragging a key against scrubbing', drag.script / cost.script, '<=', 2)
    return cost
  })
}

await buildSite('editor')
const browser = await chromium.launch(chromiumLaunchOptions())
console.log(`Chromium ${browser.version()} on ${cpus()[0].model}. Main-thread CPU time per frame, in ms.\n`)
console.log(`${''.padEnd(46)}   script     95th   layout`)
const full = await measure(browser, 200, 5000, true)
if (!DRAG_ONLY) {
  const sparse = await measure(browser, 200, 400)
  const small = await measure(browser, 10, 250)
  check('script, 5,000 keys against 400', full.script / sparse.script, '<=', 1.5)
  check('script, 200 tracks against 10', full.script / small.script, '<=', 4)
  check('script and layout against a 60 Hz frame', (full.script + full.layout) / FRAME_MILLISECONDS, '<=', 0.5)
}
await browser.close()
