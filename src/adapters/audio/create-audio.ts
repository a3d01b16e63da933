import type { CradlCore } from '../../cradl.js'
import { ambience } from '../../systems/ambience/feature.js'
import { createBlips } from './blips.js'
import { decode, providerOf } from './decoder.js'
import { createDialogueVoices } from './dialogue-voices.js'
import { createEffects, type EffectPlace } from './effects.js'
import { borrowHowler } from './howler.js'
import { createLoops } from './loops.js'
import { type CreateClip, createOutput } from './output.js'
import { createSequenceSounds } from './sequence-sounds.js'
import { shareFiles } from './shared-files.js'
import { createStorySounds } from './story-sounds.js'

export interface AudioOptions {
  /** How far from the listener a placed effect falls silent, in world units. Default: 1500. */
  readonly effectRadius?: number
  /** A sound that lasts longer than this streams. A shorter one is decoded whole, and loops with no gap. Default: 90. */
  readonly streamAboveSeconds?: number
  /** The share of the music that is left while a line of dialogue is spoken. Default: 0.35. */
  readonly musicUnderVoice?: number
}

/** Makes one instance heard. */
export interface Audio {
  /** False until the browser allows sound, which takes a key, click or tap. */
  readonly unlocked: boolean
  /** All of this instance's sound leaves through this node, into `Howler.masterGain`. Connect to it to meter or record. */
  readonly master: GainNode
  /** Brings the sound into line with the instance. Call it after every tick. */
  sync(): void
  /** Plays one of the pack's `effects` now, or never if it cannot be heard now. With `at`, it falls off and pans. */
  playEffect(id: string, at?: EffectPlace): void
  /** Stops and frees every sound. Disposing of the instance does this too. */
  dispose(): void
}

export function createAudioWith(createClip: CreateClip, cradl: CradlCore, options: AudioOptions = {}): Audio {
  const { effectRadius = 1500, streamAboveSeconds = 90, musicUnderVoice = 0.35 } = options
  const { media } = cradl.loader
  if (!media) throw new Error("createAudio needs a loader with `media`, such as the one from cradl/content's loadPack.")
  if (cradl.disposed) throw new Error('createAudio was given an install that has been disposed.')
  if (!(effectRadius > 0)) throw new RangeError(`effectRadius must be above 0, but is ${effectRadius}.`)
  if (!(streamAboveSeconds >= 0))
    throw new RangeError(`streamAboveSeconds must be 0 or more, but is ${streamAboveSeconds}.`)
  if (!(musicUnderVoice >= 0 && musicUnderVoice <= 1))
    throw new RangeError(`musicUnderVoice must be from 0 to 1, but is ${musicUnderVoice}.`)

  const returnHowler = borrowHowler()
  const open = shareFiles(streamAboveSeconds)
  const withdrawals = [
    media.provide(
      'sound',
      providerOf((...request) => open(...request).then(decode)),
    ),
    cradl.loader.music && media.provide('music', providerOf(open)),
  ]
  const effects = createEffects(cradl, media, effectRadius)
  const loops = createLoops(cradl.use(ambience), media, open)
  const storySounds = createStorySounds(cradl, media, open)
  const sequenceSounds = createSequenceSounds(cradl)
  const voices = createDialogueVoices(cradl, musicUnderVoice)
  let output = createOutput(cradl.mixer, createClip)
  const blip = createBlips(cradl, (id, rate) => effects.play(output, id, undefined, rate))
  const unlisten = cradl.on('sound', ({ sound }) =>
    effects.has(sound) ? effects.play(output, sound) : storySounds.play(sound),
  )
  let disposed = false
  let { content } = cradl
  let fileChanged = false
  const unwatch = media.onChange?.(() => (fileChanged = true))

  function sync(): void {
    if (disposed) return
    if (output.orphaned) {
      stopAll()
      output = createOutput(cradl.mixer, createClip)
    }
    const edited = fileChanged || content !== cradl.content
    fileChanged = false
    content = cradl.content
    output.sync()
    loops.sync(output, edited)
    sequenceSounds.sync(output)
    storySounds.sync(output)
    voices.sync(output)
    effects.sync(output, edited)
    blip()
  }

  function stopAll(): void {
    loops.clear()
    sequenceSounds.clear()
    storySounds.clear()
    voices.clear()
    effects.clear()
    output.dispose()
  }

  // A hidden tab gets no more frames, so nothing else would sync it. On return, the host's next frame does.
  function syncIfHidden(): void {
    if (document.hidden) sync()
  }

  function dispose(): void {
    if (disposed) return
    disposed = true
    forget()
    document.removeEventListener('visibilitychange', syncIfHidden)
    unwatch?.()
    unlisten()
    for (const withdraw of withdrawals) withdraw?.()
    stopAll()
    effects.unload()
    returnHowler()
  }

  document.addEventListener('visibilitychange', syncIfHidden)
  const forget = cradl.onDispose(dispose)
  return {
    get unlocked() {
      return output.context.state === 'running'
    },
    get master() {
      return output.master
    },
    sync,
    playEffect(id, at) {
      if (!disposed) effects.play(output, id, at)
    },
    dispose,
  }
}
