import type { LanguageDefinition } from '../../assets/pack.js'
import type { SequenceSound, Subtitle } from '../../sequence/types.js'
import type { Runtime } from '../runtime.js'

function languageOf({ content, player }: Runtime): LanguageDefinition | undefined {
  return lookUp(content.languages, player.language ?? undefined)
}

function lookUp<Entry>(
  entries: Readonly<Record<string, Entry>> | undefined,
  id: string | undefined,
): Entry | undefined {
  return entries && id !== undefined && Object.hasOwn(entries, id) ? entries[id] : undefined
}

export function translatedLine(runtime: Runtime, line: Subtitle): Subtitle | undefined {
  return lookUp(languageOf(runtime)?.subtitles, line.id)
}

export function voicedPath(runtime: Runtime, sound: SequenceSound): string {
  return (lookUp(languageOf(runtime)?.voices, sound.id) ?? sound.path) as string
}
