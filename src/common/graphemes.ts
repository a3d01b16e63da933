/** Latin letters and punctuation, with no separate accents. Segmenting costs more than running a line of ink. */
const ONE_UNIT_EACH = /^[ -\u02ff\u2010-\u2027]*$/

let segmenter: Intl.Segmenter | undefined

/** Where each character starts, as a reader counts them: an emoji or a letter with its accents is one. */
export function graphemeStarts(text: string): number[] {
  if (ONE_UNIT_EACH.test(text)) return Array.from(text, (_, index) => index)
  segmenter ??= new Intl.Segmenter()
  return Array.from(segmenter.segment(text), ({ index }) => index)
}
