import type { Cradl } from '../../cradl.js'
import { createDecoder } from './decoder.js'
import { createEffects, type EffectPlace } from './effects.js'
import { borrowHowler } from './howler.js'
import { createLoops } from './loops.js'
import { createOutput } from './output.js'
import { createSequenceSounds } from './sequence-sounds.js'

export interface AudioOptions {
  /** How far from the listener a placed effect falls silent, in world units. Default: 1500. */
  readonly effectRadius?: number
}

/** Makes one install heard. */
export interface Audio {
  /** False until the browser allows sound, which takes a key, click or tap. */
  readonly unlocked: boolean
  /** All of this install's sound leaves through this node, into `Howler.masterGain`. Connect to it to meter or record. */
  readonly master: GainNode
  /** Brings the sound into line with the install. Call it after every tick. */
  sync(): void
  /** Plays one of the pack's `effects` now, or never if it cannot be heard now. With `at`, it falls off and pans. */
  playEffect(id: string, at?: EffectPlace): void
  /** Stops and frees every sound. Disposing of the install does this too. */
  dispose(): void
}

/** Create it before the first arrival, since it teaches the install's loader to decode sound. */
export function createAudio(cradl: Cradl, { effectRadius = 1500 }: AudioOptions = {}): Audio {
  const { media } = cradl.loader
  if (!media) throw new Error("createAudio needs a loader with `media`, such as the one from cradl/content's loadPack.")
  if (cradl.disposed) throw new Error('createAudio was given an install that has been disposed.')
  if (!(effectRadius > 0)) throw new RangeError(`effectRadius must be above 0, but is ${effectRadius}.`)

  const returnHowler = borrowHowler()
  const decode = createDecoder()
  const withdraw = media.provide('sound', decode)
  const effects = createEffects(cradl, (path) => decode(media.url(path)), effectRadius)
  const loops = createLoops(cradl, media)
  const sequenceSounds = createSequenceSounds(cradl)
  let output = createOutput(cradl.mixer)
  let disposed = false

  function sync(): void {
    if (disposed) return
    if (output.orphaned) {
      stopAll()
      output = createOutput(cradl.mixer)
    }
    output.sync()
    loops.sync(output)
    sequenceSounds.sync(output)
    effects.sync(output)
  }

  function stopAll(): void {
    loops.clear()
    sequenceSounds.clear()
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
    withdraw()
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
