import type { CradlCore } from '../../cradl.js'
import { type Audio, type AudioOptions, createAudioWith } from './create-audio.js'
import { createWebAudioClip } from './web-audio-clip.js'

export type { Audio, AudioOptions }

/** As `createAudio` of `cradl/audio`, but on Howler alone, for a game that has no Pixi. */
export function createAudio(cradl: CradlCore, options?: AudioOptions): Audio {
  return createAudioWith(createWebAudioClip, cradl, options)
}
