import { Howler } from 'howler'
import type { Mixer } from '../../components/ambience.js'
import type { SoundChannel } from '../../sequence/types.js'
import type { Clip } from './clip.js'
import { createLevel, GLIDE_SECONDS, type Level } from './level.js'
import { createUnlocker } from './unlock.js'

const LIMIT_DB = -3
const LIMIT_RATIO = 20
// Web Audio's compressor always adds this much make-up gain, which would make every level a little wrong.
const MAKE_UP_DB = -0.6 * LIMIT_DB * (1 - 1 / LIMIT_RATIO)

/** One install's share of Howler's context: channels → mix → limiter → master. */
export interface Output {
  readonly context: AudioContext
  /** For loops, whose gain already holds the player's volumes. */
  readonly mixed: Readonly<Record<SoundChannel, AudioNode>>
  /** The share of all music that is left under a voice. */
  readonly duck: Level
  /** These apply the player's volumes and mutes. */
  readonly channels: Readonly<Record<SoundChannel, AudioNode>>
  readonly master: GainNode
  /** Whether a sound that started now would be heard now. */
  readonly live: boolean
  /** True once the host has replaced the context, as `Howler.unload()` does. */
  readonly orphaned: boolean
  createClip(buffer: AudioBuffer, destination: AudioNode): Clip
  /** Runs the function once a glide begun now has ended, or on dispose. */
  afterGlide(finish: () => void): void
  sync(): void
  dispose(): void
}

/** The one thing in which the two entries differ. */
export type CreateClip = (output: Output, buffer: AudioBuffer, destination: AudioNode) => Clip

export function createOutput(mixer: Readonly<Mixer>, createClip: CreateClip): Output {
  const context = Howler.ctx
  const unlocker = createUnlocker(context)
  const mix = new GainNode(context)
  const limiter = new DynamicsCompressorNode(context, {
    threshold: LIMIT_DB,
    ratio: LIMIT_RATIO,
    knee: 0,
    attack: 0.001,
    release: 0.1,
  })
  const trim = new GainNode(context, { gain: 10 ** (-MAKE_UP_DB / 20) })
  const master = new GainNode(context)
  mix.connect(limiter).connect(trim).connect(master).connect(Howler.masterGain)

  const channels = { music: new GainNode(context), sfx: new GainNode(context) }
  const ducked = new GainNode(context)
  channels.music.connect(ducked).connect(mix)
  channels.sfx.connect(mix)
  const music = createLevel(context, channels.music.gain, mixer.gain.music)
  const sfx = createLevel(context, channels.sfx.gain, mixer.gain.sfx)
  const waiting = new Map<ReturnType<typeof setTimeout>, () => void>()

  const output: Output = {
    context,
    mixed: { music: ducked, sfx: mix },
    duck: createLevel(context, ducked.gain, 1),
    channels,
    master,
    get live() {
      return context.state === 'running' && !document.hidden
    },
    get orphaned() {
      return context !== Howler.ctx
    },
    createClip: (buffer, destination) => createClip(output, buffer, destination),
    afterGlide(finish) {
      // The audio clock advances in blocks, so the timer allows for a few of them.
      const timer = setTimeout(
        () => {
          waiting.delete(timer)
          finish()
        },
        GLIDE_SECONDS * 1000 + 60,
      )
      waiting.set(timer, finish)
    },
    sync() {
      unlocker.poll()
      music.set(mixer.gain.music)
      sfx.set(mixer.gain.sfx)
    },
    dispose() {
      for (const [timer, finish] of waiting) {
        clearTimeout(timer)
        finish()
      }
      waiting.clear()
      unlocker.dispose()
      master.disconnect()
    },
  }
  return output
}
