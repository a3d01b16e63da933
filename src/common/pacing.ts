import { graphemeStarts } from './graphemes.js'
import type { StyledText } from './markup.js'

/** One step of a line's appearing. */
export interface Beat {
  /** The grapheme that it brings. Empty for the last, which only ends the line. */
  readonly letter: string
  /** The seconds of `<pause>` before it. */
  readonly pause: number
  /** The factor of the innermost `<speed>`. */
  readonly speed: number
}

export function beatsOf({ text, spans }: StyledText): Beat[] {
  const starts = [...graphemeStarts(text), text.length]
  return starts.map((at, index) => {
    const beat = { letter: text.slice(at, starts[index + 1]), pause: 0, speed: 1 }
    for (const { start, end, style, value } of spans) {
      if (style === 'pause' && start > (starts[index - 1] ?? -1) && start <= at) beat.pause += Number(value)
      if (style === 'speed' && start <= at && at < end) beat.speed = Number(value)
    }
    return beat
  })
}

/** At a `textSpeed` of 0 the player has asked for whole lines, so nothing waits. */
export function secondsOf({ letter, pause, speed }: Beat, textSpeed: number): number {
  return textSpeed === 0 ? 0 : pause + (letter === '' ? 0 : 1 / (textSpeed * speed))
}
