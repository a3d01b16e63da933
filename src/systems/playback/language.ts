import type { LanguageDefinition, SoundFiles } from '../../assets/pack.js'
import type { Subtitle } from '../../sequence/types.js'
import { lookUp } from '../checks.js'
import type { Runtime } from '../runtime.js'

export function languageOf({ content, player }: Runtime): LanguageDefinition | undefined {
  const language = lookUp(content.languages, player.language)
  return typeof language === 'string' ? undefined : language
}

export function translatedLine(runtime: Runtime, id: string | undefined): Subtitle | undefined {
  return lookUp(languageOf(runtime)?.subtitles, id)
}

export function translatedVoice(runtime: Runtime, id: string | undefined): SoundFiles | undefined {
  return lookUp(languageOf(runtime)?.voices, id)
}
