import type { LanguageDefinition, SoundFiles } from '../../assets/pack.js'
import type { Subtitle } from '../../sequence/types.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'

export function languageOf({ content, player }: Core): LanguageDefinition | undefined {
  const language = lookUp(content.languages, player.language)
  return typeof language === 'string' ? undefined : language
}

export function translatedLine(core: Core, id: string | undefined): Subtitle | undefined {
  return lookUp(languageOf(core)?.subtitles, id)
}

export function translatedVoice(core: Core, id: string | undefined): SoundFiles | undefined {
  return lookUp(languageOf(core)?.voices, id)
}
