import { expect, test } from '@playwright/test'
import { CATALOGUE, loops } from '../../../scripts/sounds/catalogue.ts'

/** Runs in the page. A click is a bend in the wave, so the seam's is set against the sharpest of those near it. */
async function measure({ path, rate }) {
  const bytes = await (await fetch(path)).arrayBuffer()
  const buffer = await new OfflineAudioContext(2, 1, rate).decodeAudioData(bytes)
  let [peak, seam, near] = [0, 0, 0]
  for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    const bendAt = (at) => Math.abs(samples.at(at - 1) - 2 * samples.at(at) + samples.at(at + 1))
    for (const sample of samples) peak = Math.max(peak, Math.abs(sample))
    for (let at = -rate / 4; at < rate / 4; at++) {
      if (Math.abs(at) <= 4) seam = Math.max(seam, bendAt(at))
      else near = Math.max(near, bendAt(at))
    }
  }
  return { peak, seam, near }
}

for (const rate of [44_100, 48_000]) {
  test(`at ${rate} Hz no shipped sound clips, and no loop clicks at its seam`, async ({ page }) => {
    await page.goto('/package.json')
    for (const piece of CATALOGUE) {
      const { name, folder } = piece
      const path = `/${folder.replace(/^public\//, '')}/${name}.mp3`
      const { peak, seam, near } = await page.evaluate(measure, { path, rate })
      expect.soft(peak, name).toBeGreaterThan(0.02)
      expect.soft(peak, name).toBeLessThan(0.71)
      // A further thousandth of full scale is not heard, even in the smoothest hum.
      if (loops(piece)) expect.soft(seam, name).toBeLessThan(near + 0.001)
    }
  })
}
