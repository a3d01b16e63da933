import { graphemeStarts } from './graphemes.js'
import type { StyledText } from './markup.js'

/**
 * The second at which each grapheme appears, by `<speed>` and `<pause>`, and last that at which the line is complete.
 * At a `textSpeed` of 0 the player has asked for whole lines, so nothing waits.
 */
export function pacingOf({ text, spans }: StyledText, textSpeed: number): number[] {
  let time = 0
  let before = -1
  return [...graphemeStarts(text), text.length].map((at) => {
    if (textSpeed === 0) return 0
    let speed = textSpeed
    for (const { start, end, style, value } of spans) {
      if (style === 'pause' && start > before && start <= at) time += Number(value)
      if (style === 'speed' && start <= at && at < end) speed = textSpeed * Number(value)
    }
    before = at
    if (at < text.length) time += 1 / speed
    return time
  })
}
