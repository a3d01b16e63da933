import type { Load } from '../../assets/loader-port.js'
import type { SoundFiles } from '../../assets/pack.js'
import { speakerNamed } from '../../assets/story/tags.js'
import { formatLine, type Printed } from '../../assets/strings/format.js'
import type { Language } from '../../assets/strings/language.js'
import type { Row } from '../../components/define.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import { releaseLoad } from '../loads.js'
import { defineSideTable } from '../world/side-table.js'

/** On the local player's entity: the language in use. It stays until the next one has come. */
export interface Spoken extends Row {
  readonly language: Language
  readonly locale: string
}

/** On the local player's entity, while the chosen language is on its way. */
export interface LanguageLoad extends Row {
  readonly id: string
  readonly path: string
  readonly load: Load<Language>
  received: number
  /** Seconds since its last byte came. */
  waited: number
  /** True once scenes have stopped waiting for it. It is still taken if it comes. */
  overdue: boolean
}

export const Spoken = defineSideTable<Spoken>('Spoken')
export const LanguageLoad = defineSideTable<LanguageLoad>('LanguageLoad', {
  release: (core, { path, load }) => releaseLoad(core, path, load),
})

export function languageOf({ ecs, player }: Core): Language | undefined {
  return ecs.get(player.entity, Spoken)?.language
}

/** Scenes ask for their files only then, since the language says which subtitles and voices those are. */
export function awaitsLanguage({ ecs, player }: Core): boolean {
  return ecs.get(player.entity, LanguageLoad)?.overdue === false
}

export function translatedVoice(core: Core, id: string | undefined): SoundFiles | undefined {
  return lookUp(languageOf(core)?.voices, id)
}

/** The text of that id in the player's language, with its values filled in. Undefined where the language lacks it. */
export function translatedText(
  core: Core,
  id: string | undefined,
  valueFor: (name: string) => unknown,
): Printed | undefined {
  const spoken = core.ecs.get(core.player.entity, Spoken)
  const line = lookUp(spoken?.language.subtitles, id)
  return spoken && line && formatLine(line, spoken.locale, valueFor)
}

/** The name that the player sees for the speaker of the text of that id. */
export function translatedName(core: Core, id: string | undefined, speaker: string | null): string | null {
  const { subtitles, speakers = {} } = languageOf(core) ?? {}
  const listed = speaker === null ? undefined : speakerNamed(speaker, Object.keys(speakers))
  return lookUp(subtitles, id)?.speaker ?? lookUp(speakers, listed) ?? speaker
}
