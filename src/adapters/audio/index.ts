import './on-server/import-pixi-sound.js'
import type { CradlCore } from '../../cradl.js'
import { type Audio, type AudioOptions, createAudioWith } from './create-audio.js'
import { createPixiClip } from './pixi-clip.js'

export type { Audio, AudioOptions }

/** Plays through Howler and @pixi/sound. Create it before the first arrival, since it teaches the loader to decode sound. */
export function createAudio(cradl: CradlCore, options?: AudioOptions): Audio {
  return createAudioWith(createPixiClip, cradl, options)
}
