import { Filter, type IMediaInstance, Sound, webaudio } from '@pixi/sound'
import type { Clip } from './clip.js'
import { createStrip, type Strip } from './level.js'
import type { Output } from './output.js'

export function createPixiClip(output: Output, buffer: AudioBuffer, destination: AudioNode): Clip {
  const sound = new Sound(new RoutedMedia(output.context, destination), {
    source: buffer,
    preload: true,
    volume: 1,
    speed: 1,
    loop: false,
  })
  // Making audio nodes is most of what starting a voice costs, so finished voices hand theirs on.
  const spares: Strip[] = []
  return {
    play({ offset = 0, rate = 1, gain, pan = 0 }) {
      const strip = spares.pop() ?? createStrip(output.context, gain, pan)
      strip.pan.jump(pan)
      // A start in mid-file would click, and a glide at the file's start would blunt its attack.
      strip.gain.jump(offset > 0 ? 0 : gain)
      strip.gain.set(gain)
      let ended = false
      // Instances are pooled: once this one has finished, the same object is somebody else's sound.
      let instance: IMediaInstance | null = sound.play({
        start: offset,
        speed: rate,
        filters: [new Filter(strip.input, strip.output)],
        complete: finish,
      }) as IMediaInstance
      // @pixi/sound schedules the rate by its singleton's clock, which may be any way ahead of this context's.
      const { playbackRate } = (instance as unknown as { _source: AudioBufferSourceNode })._source
      playbackRate.cancelScheduledValues(0).value = rate
      function finish(): void {
        if (instance) spares.push(strip)
        ended = true
        instance = null
      }
      return {
        get ended() {
          return ended
        },
        stop() {
          if (ended) return
          ended = true
          strip.gain.set(0)
          output.afterGlide(() => {
            instance?.stop()
            finish()
          })
        },
      }
    },
    dispose: () => output.afterGlide(() => sound.destroy()),
  }
}

const NO_EVENTS = { on() {}, off() {} }

/**
 * @pixi/sound's own context is a page-wide singleton that no key unlocks, that suspends on blur and that ignores
 * Howler's mute. This gives a sound Howler's context instead, and leaves the singleton to the host.
 */
class RoutedMedia extends webaudio.WebAudioMedia {
  readonly #context: unknown

  constructor(audioContext: AudioContext, destination: AudioNode) {
    super()
    this.#context = { audioContext, destination, events: NO_EVENTS, volume: 1, speed: 1, muted: false, paused: false }
  }

  override get context(): webaudio.WebAudioContext {
    return this.#context as webaudio.WebAudioContext
  }
}
