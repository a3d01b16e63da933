import type { Media } from '../../assets/loader-port.js'
import type { CradlCore } from '../../cradl.js'
import { decode, type Sound } from './decoder.js'
import type { Output } from './output.js'
import type { OpenSound } from './shared-files.js'
import { createTrack, MAX_DRIFT_SECONDS, type Track } from './track.js'

export interface StorySounds {
  play(path: string): void
  sync(output: Output): void
  clear(): void
}

interface Playing {
  readonly lifetime: AbortController
  sound?: Sound
  track?: Track
  startedAt?: number
}

/** Plays the files that stories' `sound` directions name, each once through. The scene has fetched them already. */
export function createStorySounds(cradl: CradlCore, media: Media, open: OpenSound): StorySounds {
  const playing = new Set<Playing>()

  function stop(one: Playing): void {
    playing.delete(one)
    one.track?.dispose()
    one.lifetime.abort()
  }

  return {
    play(path) {
      const one: Playing = { lifetime: new AbortController() }
      playing.add(one)
      open(media.url(path), one.lifetime.signal)
        .then(decode)
        .then(
          (sound) => (one.sound = sound),
          (error: Error) => {
            if (playing.has(one)) cradl.reportProblem(`A story cannot play ${path}: ${error.message}`)
            stop(one)
          },
        )
    },
    sync(output) {
      for (const one of playing) {
        if (!one.sound) continue
        one.startedAt ??= cradl.time
        const offset = cradl.time - one.startedAt
        if (!output.live || offset >= one.sound.duration + MAX_DRIFT_SECONDS) stop(one)
        else {
          one.track ??= createTrack(output, one.sound, output.channels.sfx, 1)
          one.track.follow(offset, 1, cradl.settings.maxTickSeconds)
        }
      }
    },
    clear: () => playing.forEach(stop),
  }
}
