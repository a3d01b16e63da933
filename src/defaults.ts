import { Tags } from './common/tags.js'
import type { InputMap } from './components/input.js'
import type { Settings } from './components/settings.js'
import { DEFAULT_INPUT_MAP } from './systems/input/default-map.js'

export interface EntryDefaults {
  readonly settings: Partial<Settings>
  readonly inputMap: InputMap
}

/** A game with an engine has its own controls and its own loading screen. */
const SKIP_ALONE: InputMap = { [Tags.LevelIntro]: DEFAULT_INPUT_MAP[Tags.LevelIntro] }

/** Every default that depends on how CRADL is installed. */
export const ENTRY_DEFAULTS = {
  installCradl: {
    settings: { waitForVisuals: true, minLoadingSeconds: 2.5, musicOutlastsTravel: false },
    inputMap: DEFAULT_INPUT_MAP,
  },
  createCradl: {
    settings: { waitForVisuals: false, minLoadingSeconds: 2.5, musicOutlastsTravel: false },
    inputMap: DEFAULT_INPUT_MAP,
  },
  engine: {
    settings: { waitForVisuals: false, minLoadingSeconds: 0, musicOutlastsTravel: false },
    inputMap: SKIP_ALONE,
  },
  phaser: {
    settings: { waitForVisuals: false, minLoadingSeconds: 0, musicOutlastsTravel: true },
    inputMap: SKIP_ALONE,
  },
} as const satisfies Record<string, EntryDefaults>
