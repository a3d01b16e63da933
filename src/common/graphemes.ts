let segmenter: Intl.Segmenter | undefined

/** Where each character starts, as a reader counts them: an emoji or a letter with its accents is one. */
export function graphemeStarts(text: string): number[] {
  segmenter ??= new Intl.Segmenter()
  return Array.from(segmenter.segment(text), ({ index }) => index)
}
