// Renders the game's pilots through the real runtime: see docs/pilots.md.
import { execFileSync } from 'node:child_process'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { ROOT } from '../root.js'
import { withPage } from './with-page.js'

const PAGE = 'scripts/contact-sheet/page.html'
const FULL_COLOR = 'format=rgb24'
/** 256 colours make a file a fifth of the size, but band the gradients of a large portrait. */
const PALETTE = 'split[a][b];[a]palettegen=reserve_transparent=0[p];[b][p]paletteuse=dither=bayer:bayer_scale=4'

const { values } = parseArgs({
  options: {
    film: { type: 'string' },
    loadout: { type: 'string' },
    size: { type: 'string', default: '220' },
    out: { type: 'string' },
  },
})

function writeIllustration(name: string, colors: string, png: string): void {
  const out = join(values.out ?? join(ROOT, 'docs/images'), `pilots-${name}.png`)
  const options = ['-vf', colors, '-pred', colors === FULL_COLOR ? 'mixed' : 'none']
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
    writeIllustration('cockpits', FULL_COLOR, await page.evaluate((size) => studio.drawCockpits(size * 2), size))
    writeIllustration('depth', PALETTE, await page.evaluate((size) => studio.drawDepth(size), size))
    writeIllustration('moods', PALETTE, await page.evaluate((size) => studio.drawMoods(size * 0.75), size))
    writeIllustration('reactions', PALETTE, await page.evaluate((size) => studio.drawReactions(size), size))
  }
})
