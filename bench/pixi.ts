import { cpus } from 'node:os'
import { withPage } from '../scripts/contact-sheet/with-page.js'
import { check } from './check.js'

const SPRITES = 2000
const ROUNDS = 12

await withPage('bench/pixi/page.html', async (page) => {
  const ms = (time: number): string => `${time.toFixed(2)} ms`
  page.on('pageerror', (error) => check(error.message, 1, '<', 1, ' errors'))
  console.log(
    `Script time of a whole frame, Pixi's render included. Chromium ${page.context().browser()?.version()}, ${cpus()[0]?.model}`,
  )
  const { cradl, gsap, gap } = await page.evaluate(
    ([count, rounds]) => pixiBench.raceSprites(count, rounds),
    [SPRITES, ROUNDS],
  )
  check(
    `${SPRITES} sprites × 4 channels × 16 keys (${ms(cradl)}), of the time of GSAP's faster form (${ms(gsap)})`,
    cradl / gsap,
    '<',
    1,
  )
  check('the largest gap between what the two drew', gap, '<', 0.01, '')
  // No target: how much of the scene fits the processor's cache decides these ratios.
  const times = await page.evaluate((rounds) => pixiBench.racePlaybacks([100, 1000, 2000], rounds), ROUNDS / 2)
  console.log(`  100, 1,000 and 2,000 playbacks, each with a sprite and a prop, take ${times.map(ms).join(', ')}`)
})
