import type { AmbienceDefinition, SoundFiles } from '../../assets/pack.js'
import type { AmbienceSource, SuppressionCount } from '../../components/ambience.js'
import type { ComponentsOf } from '../../components/define.js'
import type { HoldOptions } from '../core-actions.js'

export interface AmbienceActions {
  /** Silences the sources in a category, and those beneath it, until the reason is released. */
  suppressAmbience(category: string, reason: string, options?: HoldOptions): void
  /** Removes every suppression that the game pushed under the reason. */
  releaseAmbience(reason: string): void
  /** Adds a source to this level. The same id again moves it or changes its gain, without a restart. */
  addAmbience(source: AmbienceDefinition): void
  /** Fades the source out and removes it. */
  removeAmbience(id: string): void
  /** Crossfades the music deck to a track, or to silence. Asking for the current track changes nothing. */
  playMusic(sound: SoundFiles | null): void
}

/** What `use(ambience)` adds. */
export interface AmbienceApi extends AmbienceActions {
  readonly components: ComponentsOf<{ AmbienceSource: AmbienceSource; SuppressionCount: SuppressionCount }>
  readonly ambience: readonly Readonly<AmbienceSource>[]
}
