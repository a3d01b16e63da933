import type { Load } from '../../assets/loader-port.js'
import type { SoundFiles } from '../../assets/pack.js'
import { speakerNamed } from '../../assets/story/tags.js'
import { formatLine, localeOf, type Printed } from '../../assets/strings/format.js'
import type { Language } from '../../assets/strings/language.js'
import type { Row } from '../../components/define.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import type { RehearseOptions } from '../core-actions.js'
import { releaseLoad } from '../loads.js'
import { rootOf } from '../scene/state.js'
import { defineSideTable } from '../world/side-table.js'

/** On the local player's entity: the language in use. It stays until the next one has come. On a scene: its own. */
export interface Spoken extends Row {
  /** Undefined for lines as they are written. */
  readonly language: Language | undefined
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

/** The language of the scene that an entity is a part of. */
export function spokenIn(core: Core, entity: number): Spoken | undefined {
  return core.ecs.get(rootOf(core, entity), Spoken) ?? core.ecs.get(core.player.entity, Spoken)
}

export function speakIn({ ecs }: Core, scene: number, own: RehearseOptions['language']): void {
  ecs.add(Spoken, { entity: scene, language: own?.value, locale: own ? localeOf(own.id, own.value.locale) : '' })
}

/** Scenes ask for their files only then, since the language says which subtitles and voices those are. */
export function awaitsLanguage({ ecs, player }: Core): boolean {
  return ecs.get(player.entity, LanguageLoad)?.overdue === false
}

export function translatedVoice(spoken: Spoken | undefined, id: string | undefined): SoundFiles | undefined {
  return lookUp(spoken?.language?.voices, id)
}

/** The text of that id in a language, with its values filled in. Undefined where the language lacks it. */
export function translatedText(
  spoken: Spoken | undefined,
  id: string | undefined,
  valueFor: (name: string) => unknown,
): Printed | undefined {
  const line = lookUp(spoken?.language?.subtitles, id)
  return spoken && line && formatLine(line, spoken.locale, valueFor)
}

/** The name that the player sees for the speaker of the text of that id. */
export function translatedName(
  spoken: Spoken | undefined,
  id: string | undefined,
  speaker: string | null,
): string | null {
  const { subtitles, speakers = {} } = spoken?.language ?? {}
  const listed = speaker === null ? undefined : speakerNamed(speaker, Object.keys(speakers))
  return lookUp(subtitles, id)?.speaker ?? lookUp(speakers, listed) ?? speaker
}
