// Renders the game's pilots through the real runtime: see docs/pilots.md.
import { execFileSync } from 'node:child_process'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { ROOT } from '../root.js'
import { withPage } from './with-page.js'

const PAGE = 'scripts/contact-sheet/page.html'
/** 256 colours make a file a fifth of the size. */
const PALETTE = 'split[a][b];[a]palettegen=reserve_transparent=0[p];[b][p]paletteuse=dither=bayer:bayer_scale=4'

const ILLUSTRATIONS = {
  depth: { draw: 'drawDepth', scale: 1 },
  moods: { draw: 'drawMoods', scale: 0.75 },
  reactions: { draw: 'drawReactions', scale: 1 },
} as const

const { values } = parseArgs({
  options: {
    film: { type: 'string' },
    only: { type: 'string' },
    loadout: { type: 'string' },
    size: { type: 'string', default: '220' },
    out: { type: 'string' },
  },
})

function writeIllustration(name: string, png: string): void {
  const out = join(values.out ?? join(ROOT, 'docs/images'), `pilots-${name}.png`)
  const options = ['-vf', PALETTE, '-pred', 'none']
  execFileSync('ffmpeg', ['-v', 'error', '-y', '-i', '-', ...options, out], { input: Buffer.from(png, 'base64') })
  console.log(`Wrote ${out}`)
}

await withPage(PAGE, async (page) => {
  const size = Number(values.size)
  if (values.film) {
    const scene = { pilot: values.film, loadout: values.loadout ?? null, size }
    const out = join(values.out ?? '.', `${values.film}-film.png`)
    await writeFile(out, await page.evaluate((scene) => studio.drawFilm(scene), scene), 'base64')
    console.log(`Wrote ${out}`)
  } else {
    for (const [name, { draw, scale }] of Object.entries(ILLUSTRATIONS)) {
      if (values.only && values.only !== name) continue
      writeIllustration(
        name,
        await page.evaluate(([draw, size]) => studio[draw](size), [draw, Math.round(size * scale)] as const),
      )
    }
  }
})
