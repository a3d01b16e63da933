import { Tags } from './common/tags.js'
import type { InputMap } from './components/input.js'
import type { Settings } from './components/settings.js'
import { ambience } from './systems/ambience/feature.js'
import type { Feature } from './systems/core.js'
import { DEFAULT_INPUT_MAP } from './systems/input/default-map.js'
import { portrait } from './systems/portrait/feature.js'

// Every default that depends on how CRADL is installed. Each row is an export, so that a game ships only its own.

export interface EntryDefaults {
  readonly settings: Pick<Settings, 'waitForVisuals' | 'minLoadingSeconds' | 'musicOutlastsTravel'> & Partial<Settings>
  readonly inputMap: InputMap
  readonly features: readonly Feature[]
}

/** A game with an engine has its own controls and its own loading screen. */
const SKIP_ALONE: InputMap = { [Tags.LevelIntro]: DEFAULT_INPUT_MAP[Tags.LevelIntro] }

export const FOR_INSTALL_CRADL: EntryDefaults = {
  settings: { waitForVisuals: true, minLoadingSeconds: 2.5, musicOutlastsTravel: false },
  inputMap: DEFAULT_INPUT_MAP,
  features: [ambience, portrait],
}

export const FOR_CREATE_CRADL: EntryDefaults = {
  settings: { waitForVisuals: false, minLoadingSeconds: 2.5, musicOutlastsTravel: false },
  inputMap: DEFAULT_INPUT_MAP,
  features: [],
}

export const FOR_PIXI: EntryDefaults = {
  settings: { waitForVisuals: false, minLoadingSeconds: 0, musicOutlastsTravel: false },
  inputMap: SKIP_ALONE,
  features: [],
}

export const FOR_THREE: EntryDefaults = {
  settings: { waitForVisuals: false, minLoadingSeconds: 0, musicOutlastsTravel: false, walkSpeed: 1.4 },
  inputMap: SKIP_ALONE,
  features: [],
}

export const FOR_PHASER: EntryDefaults = {
  settings: { waitForVisuals: false, minLoadingSeconds: 0, musicOutlastsTravel: true },
  inputMap: SKIP_ALONE,
  features: [],
}
