import type { AmbienceDefinition, SoundFiles } from '../../assets/pack.js'
import { splitSoundFiles } from '../../assets/sound-files.js'
import { AmbienceSource } from '../../components/ambience.js'
import { AmbienceSuppression } from '../../components/holds.js'
import { asName, asTag } from '../checks.js'
import type { Core } from '../core.js'
import type { HoldOptions } from '../core-actions.js'
import { holdsNamed, releaseNamed, takeOrRenew } from '../holds/take.js'
import { checkSound, checkSource } from '../level/check-source.js'
import { changeTrack, channelOf, spawnSource } from './sources.js'

export function suppressAmbience(core: Core, category: string, reason: string, options?: HoldOptions): void {
  const covered = asTag('category', category)
  const held = holdsNamed(core, AmbienceSuppression, asTag('reason', reason)).find((hold) => hold.category === covered)
  takeOrRenew(core, held, { ambience: [category], reason, outlastsTravel: options?.outlastsTravel })
}

export function releaseAmbience(core: Core, reason: string): void {
  releaseNamed(core, AmbienceSuppression, asTag('reason', reason))
}

export function addAmbience(core: Core, definition: AmbienceDefinition): void {
  checkSource(definition)
  const { gain = 1, at, whenSuppressed = 'stop' } = definition
  const [id, category] = [asName('ambience id', definition.id), asTag('category', definition.category)]
  const sound = splitSoundFiles(definition.sound).path
  const channel = channelOf(definition)
  removeAmbience(core, id)
  const same = core.ecs
    .query(AmbienceSource)
    .find(
      (source) =>
        !source.deck &&
        source.id === id &&
        source.sound === sound &&
        source.category === category &&
        source.channel === channel,
    )
  if (same) Object.assign(same, { leaving: false, gain, whenSuppressed, at: at && { ...at } })
  else spawnSource(core, definition)
}

export function removeAmbience({ ecs }: Core, spelt: string): void {
  const id = asName('ambience id', spelt)
  for (const source of ecs.query(AmbienceSource)) if (!source.deck && source.id === id) source.leaving = true
}

export function playMusic(core: Core, sound: SoundFiles | null): void {
  if (sound !== null) checkSound(sound)
  changeTrack(core, sound)
}
