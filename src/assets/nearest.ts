import { distance } from 'fastest-levenshtein'
import { isDisguised, revealed } from '../common/names.js'

/** Longer words are no typos, and comparing them is slow. */
const LONGEST_WORD = 200

/** Where a file supplies both the names and the candidates, more than this would compare every one with every other. */
const MOST_CANDIDATES = 200

export function unlessMany(candidates: ReadonlySet<string> | ReadonlyMap<string, unknown>): Iterable<string> {
  return candidates.size <= MOST_CANDIDATES ? candidates.keys() : []
}

/** The candidate that `word` is most likely a slip for, if any is close. */
export function nearest(
  word: string,
  candidates: Iterable<string>,
  mostSlips: number = Math.max(1, Math.ceil(word.length / 3)),
): string | undefined {
  if (word.length > LONGEST_WORD) return undefined
  const typed = fold(word)
  let best: string | undefined
  let least = mostSlips + 1
  for (const candidate of candidates) {
    if (candidate === word) continue
    const meant = fold(candidate)
    const edits = distance(typed, meant)
    const slips = edits === 2 && sameLetters(typed, meant) ? 1 : edits
    // Replacing every letter is no resemblance: "x" is not a slip for "y".
    if (slips < least && slips < Math.max(typed.length, meant.length)) {
      best = candidate
      least = slips
    }
  }
  return best
}

/** A sentence to append to a cause, such as `. Did you mean "cadence"?`. Empty when no candidate is close. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const meant = nearest(word, candidates)
  if (meant === undefined) return ''
  const spelling = isDisguised(word) ? `. It is spelt ${revealed(word)}` : ''
  return `${spelling}. Did you mean ${revealed(JSON.stringify(meant))}?`
}

/** Letter case, full-width letters and spaces at the ends are slips of no size. */
function fold(word: string): string {
  return word.normalize('NFKC').trim().toLowerCase()
}

/** Two swapped letters are one slip, though Levenshtein counts two edits. */
function sameLetters(a: string, b: string): boolean {
  return [...a].sort().join('') === [...b].sort().join('')
}
