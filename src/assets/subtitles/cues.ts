/** A cue as it is written. */
export interface WrittenCue {
  /** The number of its line of times, from 0. */
  readonly at: number
  readonly text: string[]
}

export interface Cues {
  readonly cues: readonly WrittenCue[]
  /** The first line with text that belongs to no cue, if there is one. */
  readonly stray?: number
  /** The lines that number a cue which has no times. */
  readonly untimed: readonly number[]
}

/** A line that was meant as a cue's times, even if its arrow is mistyped. */
const TIMES = /^\s*\d+:\d+[:.,][\d:.,]{1,12}\s{0,9}[-–—=>→]{1,4}\s{0,9}\d+:\d|\d:\d\S{0,12}\s{0,9}-->|-->\s{0,9}\d+:\d/
/** The same for one that a machine has translated, which may space it out, widen its marks or lose its arrow. */
const MANGLED_TIMES = /^(\d+:){1,2}\d+[,.:]\d{3}\D{0,9}(\d+:){1,2}\d+[,.:]\d{3}$/
const NOT_A_CUE = /^(WEBVTT|NOTE)($|[ \t])|^(STYLE|REGION)\s*$/
const NUMBER = /^\s*\d+\s*$/

function meansTimes(line: string): boolean {
  return TIMES.test(line) || (line.length < 80 && MANGLED_TIMES.test(line.normalize('NFKC').replace(/\s/g, '')))
}

/**
 * Finds the cues among a file's lines. A cue runs on to the next one, whatever blank lines it holds: a browser would
 * drop the text after one, and its author would never learn why.
 */
export function findCues(lines: readonly string[], isWebVtt: boolean): Cues {
  const cues: WrittenCue[] = []
  const isBlank = (at: number): boolean => !lines[at]?.trim()
  const isTimes = (at: number): boolean => meansTimes(lines[at] ?? '')
  const afterBlanks = (from: number): number => {
    let at = from
    while (at < lines.length && isBlank(at)) at++
    return at
  }
  const untimed: number[] = []
  let stray: number | undefined
  let inComment = false
  /** That of the last cue, if it has one. */
  let number = Number.NaN

  /** Whether the line is a cue's number or identifier. A line of dialogue may be a number too. */
  function isLabel(at: number): boolean {
    if (!NUMBER.test(lines[at])) return isWebVtt && isBlank(at - 1) && isTimes(at + 1)
    const isNext = Number(lines[at]) === number + 1 || cues.length === 0
    if (!isTimes(at + 1)) return isNext && isBlank(at - 1) && isTimes(afterBlanks(at + 1))
    return isNext || isBlank(at - 1) || (number >= 0 && !isTimes(at - 1))
  }

  for (let at = 0; at < lines.length; at++) {
    if (isBlank(at)) continue
    if (isBlank(at - 1)) inComment = isWebVtt && NOT_A_CUE.test(lines[at])
    if (isTimes(at) && (!inComment || /^\d/.test(lines[at]))) {
      cues.push({ at, text: [] })
      inComment = false
    } else if (inComment) continue
    else if (isLabel(at)) number = Number(lines[at])
    else if (cues.length === 0) stray ??= at
    else {
      const { text } = cues[cues.length - 1]
      if (text.length > 0 && isBlank(at - 1) && Number(lines[at]) === number + 1) untimed.push(at)
      text.push(lines[at].trim())
    }
  }
  return { cues, stray, untimed }
}
