import type { IntroPlayback, PlaybackSound } from '../../components/playback.js'
import type { Cradl } from '../../cradl.js'
import { type Clip, createClip, type Voice } from './clip.js'
import type { Output } from './output.js'

/** A sound further than this from sequence time is restarted in the right place. Less is the jitter of frames. */
const MAX_DRIFT_SECONDS = 0.07
/** A sound that is due by no more than this starts from its top, to keep its attack. */
const ATTACK_SECONDS = 0.035
const GATE_CLOSING_SECONDS = 0.015

export interface SequenceSounds {
  sync(output: Output): void
  clear(): void
}

interface Track {
  /** Moves the sound to this sequence time, running at this rate. */
  follow(time: number, rate: number): void
  dispose(): void
}

/** Keeps the playback's sounds at its time. What sounds is a function of that time, so no case needs handling apart. */
export function createSequenceSounds(cradl: Cradl): SequenceSounds {
  const tracks = new Map<PlaybackSound, Track>()

  function clear(): void {
    for (const track of tracks.values()) track.dispose()
    tracks.clear()
  }

  return {
    sync(output) {
      const { playback } = cradl
      if (!playback || !output.live || !isAdvancing(playback)) return clear()
      const time = playback.time + playback.overrun
      // The next tick moves the sequence on by this much at most, however late it comes.
      const reach = cradl.settings.maxTickSeconds + MAX_DRIFT_SECONDS
      for (const sound of playback.sounds) {
        const buffer = sound.load?.value
        if (tracks.has(sound) || !(buffer instanceof AudioBuffer) || !isDue(sound, time, buffer.duration)) continue
        tracks.set(sound, createTrack(output, sound, buffer, reach))
      }
      for (const [sound, track] of tracks) {
        const buffer = sound.load?.value as AudioBuffer | undefined
        // The margin lets a sound that runs a little behind reach its end.
        if (buffer && playback.sounds.includes(sound) && isDue(sound, time, buffer.duration + MAX_DRIFT_SECONDS)) {
          track.follow(time, playback.rate)
        } else {
          track.dispose()
          tracks.delete(sound)
        }
      }
    },
    clear,
  }
}

function isAdvancing({ rolling, pauses, rate }: Readonly<IntroPlayback>): boolean {
  return rolling && pauses.size === 0 && rate > 0
}

function isDue(sound: PlaybackSound, time: number, length: number): boolean {
  return time >= sound.time && time < sound.time + length && time < (sound.end ?? Number.POSITIVE_INFINITY)
}

function createTrack(output: Output, sound: PlaybackSound, buffer: AudioBuffer, reach: number): Track {
  const { context } = output
  let take: Take | null = null
  return {
    follow(time, rate) {
      const now = context.currentTime
      const offset = time - sound.time
      if (take) {
        const drift = take.offset + (now - take.startedAt) * rate - offset
        const inStep = rate === take.rate && Math.abs(drift) <= MAX_DRIFT_SECONDS * Math.max(1, rate)
        if (inStep && now < take.closesAt) return keepOpen(take, now + reach - drift / rate)
        endTake(output, take)
        take = null
      }
      if (offset >= buffer.duration) return
      const gate = new GainNode(context)
      gate.connect(output.channels[sound.channel])
      const clip = createClip(output, buffer, gate)
      const from = offset <= ATTACK_SECONDS ? 0 : offset
      const voice = clip.play({ offset: from, rate, gain: sound.gain })
      take = { clip, voice, gate, offset: from, rate, startedAt: context.currentTime, closesAt: 0 }
      keepOpen(take, take.startedAt + reach)
    },
    dispose() {
      if (take) endTake(output, take)
    },
  }
}

/** One unbroken run of a sound. */
interface Take {
  readonly clip: Clip
  readonly voice: Voice
  readonly gate: GainNode
  readonly offset: number
  readonly rate: number
  /** On the audio clock, as is `closesAt`. */
  readonly startedAt: number
  closesAt: number
}

/** No script runs during a stall, so the audio thread is told in advance to shut the gate unless it hears again. */
function keepOpen(take: Take, until: number): void {
  const { gain } = take.gate
  gain.cancelScheduledValues(0)
  gain.value = 1
  gain.setValueAtTime(1, until)
  gain.linearRampToValueAtTime(0, until + GATE_CLOSING_SECONDS)
  take.closesAt = until
}

function endTake(output: Output, { voice, clip, gate }: Take): void {
  voice.stop()
  clip.dispose()
  output.afterGlide(() => gate.disconnect())
}
