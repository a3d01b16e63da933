import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { readSheetRig } from '../../src/assets/rig/read-source.js'
import { withPage } from '../contact-sheet/with-page.js'
import { filesIn, type Result } from './result.js'

/** Frames at each half second, as Aseprite plays the tags of excalibur-aseprite's beetle. */
const BEETLE = { Loop: '012101210', 'Animation 2': '212121212' }

export async function check(folder: string): Promise<Result[]> {
  const sheets = join(folder, 'sheets')
  const files = filesIn(sheets, /\.json$/).map((path) => basename(path))
  if (files.length === 0) return []
  const pixels = await withPage('scripts/conformance/sheets.html', async (page) => {
    await page.route('**/sheets/*', (route) =>
      route.fulfill({ path: join(sheets, decodeURIComponent(basename(route.request().url()))) }),
    )
    const results: Result[] = []
    for (const file of files) {
      const { frames, expected } = await page.evaluate((file) => window.compareSheet('/sheets/', file), file)
      const wrong = frames.filter(({ drawn, differing }) => drawn === 0 || differing > 0)
      const listed = wrong.map(({ name, differing }) => `; ${differing} pixels of ${name} differ`).join('')
      const line = `sheets/${file}: ${frames.length - wrong.length} of ${expected} frames have the pixels of Pixi's Spritesheet${listed}`
      results.push({ passed: wrong.length === 0 && frames.length === expected, line })
    }
    return results
  })
  return [...pixels, ...(files.includes('beetle.json') ? checkBeetle(sheets) : [])]
}

function checkBeetle(sheets: string): Result[] {
  const rig = readSheetRig('beetle.json', (path) => readFileSync(join(sheets, path), 'utf8'))
  return Object.entries(BEETLE).map(([clip, expected]) => {
    const shown = Array.from(expected, (_, step) => {
      rig?.scrub(0, clip, step * 0.5)
      return rig?.frame?.name.match(/\d/)?.[0]
    }).join('')
    return { passed: shown === expected, line: `sheets/beetle.json: "${clip}" shows frames ${[...shown].join(' ')}` }
  })
}
