import type { Feature } from '../core.js'
import { languageOf } from './language.js'
import { loadLanguage, retryLanguage, setLanguage, takeLanguage } from './load-language.js'

const NO_WORDS = {}

/** Loads the language that the player has chosen. The other features hear of it once it has come. */
export const language: Feature = {
  name: 'language',
  systems: { load: [takeLanguage] },
  actions: { setLanguage },
  on: { content: loadLanguage, arrive: retryLanguage },
  install: (core) => ({
    get words() {
      return languageOf(core)?.words ?? NO_WORDS
    },
  }),
}
