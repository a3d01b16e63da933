import { computed } from '@preact/signals'
import { resolvePath } from '../../../assets/paths.js'
import { compileLanguage, parseLanguage } from '../../../assets/strings/language-read.js'
import type { RehearseOptions } from '../../../systems/core-actions.js'
import { documentAt } from '../state/pack.js'
import { language } from '../state/view.js'
import { playablePack } from './content.js'

type Chosen = Exclude<RehearseOptions['language'], undefined>

let lastGood: Chosen = null

/** The chosen language, unsaved translations included. While its file has a fault, it is as it last had none. */
export const draftLanguage = computed((): Chosen => {
  const id = language.id.value
  const entry = id === null ? undefined : playablePack.value.content.languages?.[id]
  if (id === null || entry === undefined) return null
  if (typeof entry !== 'string') return { id, value: compileLanguage(entry) }
  const path = resolvePath('', entry)
  try {
    lastGood = { id, value: parseLanguage(documentAt(path)?.text.value ?? '', path) }
  } catch {
    // The list of faults says why.
  }
  return lastGood?.id === id ? lastGood : null
})
