import { expect, it } from 'vitest'
import { createBlips } from '../../src/adapters/audio/blips.ts'

/** The rates of the blips of a line that appears over a third of a second. */
function blipsOf(line, shownAt = (frame) => frame) {
  const rates = []
  const cradl = { content: { speakers: { Mara: { blip: 'tick' }, Bo: {} } } }
  const sync = createBlips(cradl, (effect, rate) => rates.push(effect === 'tick' && rate))
  for (let frame = 1; frame <= 20; frame++) {
    sync(
      Object.assign(cradl, {
        time: frame / 60,
        dialogues: [{ line: 1, speaker: 'Mara', shown: shownAt(frame), ...line }],
      }),
    )
  }
  return rates
}

it('blips at most every 60 ms as a line appears, at varied pitches', () => {
  const rates = blipsOf({})
  expect(new Set(rates).size).toBe(5)
  for (const rate of rates) expect(Math.abs(rate - 1)).toBeLessThanOrEqual(0.06)
})

it('is silent in a pause, under a voice, on a whole line, and for a speaker with no blip', () => {
  expect(blipsOf({}, () => 3)).toHaveLength(1)
  expect([{ voice: {} }, { complete: true }, { speaker: 'Bo' }].flatMap((line) => blipsOf(line))).toEqual([])
})
