import { ownValue } from '../../common/maps.js'
import type { CradlCore } from '../../cradl.js'

/** A part's own words, or those of each language. */
export type WordsOption<Words> = Partial<Words> | ((language: string | null) => Partial<Words> | undefined)

interface Labelled {
  readonly control: (control: string, label: string) => string
}

/** Gives the words that the game passed, else those of the chosen language's `words`, else English. */
export function createWords<Words extends Labelled>(
  cradl: CradlCore,
  english: Words,
  given: WordsOption<Words> | undefined,
): () => Words {
  let language: string | null | undefined
  let table: CradlCore['words']
  let words = english
  const control = (_: string, label: string): string => ownValue(table, label) ?? label
  return () => {
    if (language === cradl.player.language && table === cradl.words) return words
    language = cradl.player.language
    table = cradl.words
    words = { ...english, ...table, control, ...(typeof given === 'function' ? given(language) : given) }
    return words
  }
}
