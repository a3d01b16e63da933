import type { Playback, PlaybackSound } from '../../components/playback-view.js'
import type { CradlCore } from '../../cradl.js'
import { isSound } from './decoder.js'
import type { Output } from './output.js'
import { createTrack, MAX_DRIFT_SECONDS, type Track } from './track.js'

export interface SequenceSounds {
  sync(output: Output): void
  clear(): void
}

/** A sound whose time the playhead has reached. */
interface Begun {
  /** Seconds by which it is ahead of the playhead, for having played on through waits. */
  lead: number
  track?: Track
  failed?: boolean
}

/** What a playback was doing at the last sync. */
interface Followed {
  time: number
  idle: number
  readonly sounds: Map<PlaybackSound, Begun>
}

/** Keeps each playback's sounds at its time. What sounds is a function of that time and of the waits on the way. */
export function createSequenceSounds(cradl: CradlCore): SequenceSounds {
  const followed = new Map<Playback, Followed>()
  let syncedAt = cradl.time

  function syncPlayback(output: Output, playback: Playback, state: Followed): void {
    const { rate, idle } = playback
    const time = playback.time + playback.overrun
    const advancing = playback.rolling && playback.pauses.size === 0
    const moved = time - state.time
    // Anything else is a seek or a new lap, after which each sound is where the file has it.
    const continuous = moved >= 0 && moved <= (cradl.time - syncedAt) * rate + MAX_DRIFT_SECONDS
    const waited = idle - state.idle
    state.time = time
    state.idle = idle

    for (const sound of playback.sounds) {
      const file = sound.load?.value
      let begun = state.sounds.get(sound)
      if (begun) begun.lead = continuous ? begun.lead + waited : 0
      if (!isSound(file) || time < sound.time) {
        begun?.track?.dispose()
        state.sounds.delete(sound)
        continue
      }
      if (!begun) {
        begun = { lead: 0 }
        state.sounds.set(sound, begun)
      }
      const offset = time - sound.time + begun.lead
      // The margin lets a sound that runs a little behind reach its end.
      const due =
        offset < file.duration + (begun.track ? MAX_DRIFT_SECONDS : 0) && time < (sound.end ?? Number.POSITIVE_INFINITY)
      if (!due || !advancing || !output.live || begun.failed) {
        stop(begun)
        continue
      }
      begun.track ??= createTrack(output, file, output.channels[sound.channel], sound.gain)
      // The next tick moves the sequence on by `maxTickSeconds` at most, however late it comes.
      begun.track.follow(offset, rate, cradl.settings.maxTickSeconds)
      const fault = begun.track.fault?.(cradl.time, cradl.settings.loadTimeoutSeconds)
      if (!fault) continue
      begun.failed = true
      cradl.reportProblem(`"${playback.id}" goes on without ${sound.path}: ${fault}`, { playback: playback.serial })
    }
  }

  return {
    sync(output) {
      for (const [playback, { sounds }] of followed) {
        const running = playback.outcome === null
        // A change of language replaces a playback's sounds.
        for (const [sound, begun] of sounds) {
          if (running && playback.sounds.includes(sound)) continue
          stop(begun)
          sounds.delete(sound)
        }
        if (!running) followed.delete(playback)
      }
      for (const playback of cradl.playbacks) {
        if (playback.sounds.length === 0 || playback.outcome !== null) continue
        const state = followed.get(playback) ?? { time: 0, idle: 0, sounds: new Map() }
        followed.set(playback, state)
        syncPlayback(output, playback, state)
      }
      syncedAt = cradl.time
    },
    clear() {
      for (const { sounds } of followed.values()) sounds.forEach(stop)
    },
  }
}

function stop(begun: Begun): void {
  begun.track?.dispose()
  begun.track = undefined
}
