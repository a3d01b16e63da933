import type { Clip, Voice } from './clip.js'
import type { Sound } from './decoder.js'
import { createStrip } from './level.js'
import type { MediaFile } from './media-file.js'
import type { Output } from './output.js'
import { playStream } from './stream.js'

/** A sound further than this from its time is restarted in the right place. Less is the jitter of frames. */
export const MAX_DRIFT_SECONDS = 0.07
/** A sound that is due by no more than this starts from its top, to keep its attack. */
const ATTACK_SECONDS = 0.035
const GATE_CLOSING_SECONDS = 0.015

/** A sound that keeps to the game's clock. */
export interface Track {
  /** Moves the sound to this time in its file, at this rate. It falls silent unless called again within `tickSeconds`. */
  follow(offset: number, rate: number, tickSeconds: number): void
  /** Why a stream has to be given up, if it has. */
  fault?(now: number, limit: number): string | undefined
  dispose(): void
}

export function createTrack(output: Output, sound: Sound, destination: AudioNode, gain: number): Track {
  return sound instanceof AudioBuffer
    ? bufferTrack(output, sound, destination, gain)
    : streamTrack(output, sound, destination, gain)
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

function bufferTrack(output: Output, buffer: AudioBuffer, destination: AudioNode, gain: number): Track {
  const { context } = output
  let take: Take | null = null

  function endTake(): void {
    if (!take) return
    const { clip, voice, gate } = take
    voice.stop()
    clip.dispose()
    output.afterGlide(() => gate.disconnect())
    take = null
  }

  return {
    follow(offset, rate, tickSeconds) {
      const reach = tickSeconds + MAX_DRIFT_SECONDS
      const now = context.currentTime
      if (take) {
        const drift = take.offset + (now - take.startedAt) * rate - offset
        const inStep = rate === take.rate && Math.abs(drift) <= MAX_DRIFT_SECONDS * Math.max(1, rate)
        if (inStep && now < take.closesAt) {
          take.closesAt = keepOpen(take.gate, now + reach - drift / rate)
          return
        }
        endTake()
      }
      if (offset >= buffer.duration) return
      const gate = new GainNode(context)
      gate.connect(destination)
      const from = offset <= ATTACK_SECONDS ? 0 : offset
      const clip = output.createClip(buffer, gate)
      const voice = clip.play({ offset: from, rate, gain })
      const startedAt = context.currentTime
      take = { clip, voice, gate, offset: from, rate, startedAt, closesAt: keepOpen(gate, startedAt + reach) }
    },
    dispose: endTake,
  }
}

function streamTrack(output: Output, file: MediaFile, destination: AudioNode, gain: number): Track {
  const { context } = output
  const lifetime = new AbortController()
  const strip = createStrip(context, 0, 0)
  const gate = new GainNode(context)
  strip.output.connect(gate).connect(destination)
  const player = playStream(file, strip.input, lifetime.signal)
  return {
    follow(offset, rate, tickSeconds) {
      player.follow(offset, rate)
      strip.gain.set(gain)
      keepOpen(gate, context.currentTime + tickSeconds + MAX_DRIFT_SECONDS)
    },
    fault: player.fault,
    dispose() {
      strip.gain.set(0)
      output.afterGlide(() => {
        lifetime.abort()
        gate.disconnect()
      })
    },
  }
}

/** No script runs during a stall, so the audio thread is told in advance when to shut the gate. */
function keepOpen({ gain }: GainNode, until: number): number {
  gain.cancelScheduledValues(0)
  gain.value = 1
  gain.setValueAtTime(1, until)
  gain.linearRampToValueAtTime(0, until + GATE_CLOSING_SECONDS)
  return until
}
