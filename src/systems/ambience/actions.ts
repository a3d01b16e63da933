import type { AmbienceDefinition, SoundFiles } from '../../assets/pack.js'
import { splitSoundFiles } from '../../assets/sound-files.js'
import { sameName } from '../../common/names.js'
import { checkTag } from '../checks.js'
import type { HoldOptions } from '../core-actions.js'
import { holdsNamed, releaseNamed, takeOrRenew } from '../holds.js'
import { checkSound, checkSource } from '../level/check-source.js'
import { type AmbienceRuntime, changeTrack, channelOf, spawnSource } from './sources.js'

export function suppressAmbience(
  runtime: AmbienceRuntime,
  category: string,
  reason: string,
  options?: HoldOptions,
): void {
  checkTag('category', category)
  checkTag('reason', reason)
  const held = holdsNamed(runtime, runtime.tables.AmbienceSuppression, reason).find((hold) =>
    sameName(hold.category, category),
  )
  takeOrRenew(runtime, held, { ambience: [category], reason, outlastsTravel: options?.outlastsTravel })
}

export function releaseAmbience(runtime: AmbienceRuntime, reason: string): void {
  checkTag('reason', reason)
  releaseNamed(runtime, runtime.tables.AmbienceSuppression, reason)
}

export function addAmbience(runtime: AmbienceRuntime, definition: AmbienceDefinition): void {
  checkSource(definition)
  const { id, category, gain = 1, at, whenSuppressed = 'stop' } = definition
  const sound = splitSoundFiles(definition.sound).path
  const channel = channelOf(definition)
  removeAmbience(runtime, id)
  const same = runtime.tables.AmbienceSource.rows.find(
    (source) =>
      !source.deck &&
      sameName(source.id, id) &&
      source.sound === sound &&
      sameName(source.category, category) &&
      source.channel === channel,
  )
  if (same) Object.assign(same, { leaving: false, gain, whenSuppressed, at: at && { ...at } })
  else spawnSource(runtime, definition)
}

export function removeAmbience({ tables }: AmbienceRuntime, id: string): void {
  for (const source of tables.AmbienceSource.rows) if (!source.deck && sameName(source.id, id)) source.leaving = true
}

export function playMusic(runtime: AmbienceRuntime, sound: SoundFiles | null): void {
  if (sound !== null) checkSound(sound)
  changeTrack(runtime, sound)
}
