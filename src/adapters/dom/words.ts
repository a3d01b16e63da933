import type { CradlCore } from '../../cradl.js'

/** A part's own words, or those of each language. */
export type WordsOption<Words> = Partial<Words> | ((language: string | null) => Partial<Words> | undefined)

/** Gives the words in the player's language, and works them out again only when that changes. */
export function createWords<Words>(
  cradl: CradlCore,
  english: Words,
  given: WordsOption<Words> | undefined,
): () => Words {
  let language: string | null | undefined
  let words = english
  return () => {
    if (language === cradl.player.language) return words
    language = cradl.player.language
    words = { ...english, ...(typeof given === 'function' ? given(language) : given) }
    return words
  }
}
