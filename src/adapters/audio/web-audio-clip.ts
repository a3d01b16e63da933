import type { Clip, Voice, VoiceOptions } from './clip.js'
import { createStrip } from './level.js'
import type { Output } from './output.js'

export function createWebAudioClip(output: Output, buffer: AudioBuffer, destination: AudioNode): Clip {
  return { play: (options) => playBuffer(output, buffer, destination, options), dispose() {} }
}

function playBuffer(
  output: Output,
  buffer: AudioBuffer,
  destination: AudioNode,
  { offset = 0, rate = 1, gain, pan = 0 }: VoiceOptions,
): Voice {
  // A start in mid-file would click, and a glide at the file's start would blunt its attack.
  const strip = createStrip(output.context, offset > 0 ? 0 : gain, pan)
  strip.gain.set(gain)
  const source = new AudioBufferSourceNode(output.context, { buffer, playbackRate: rate })
  source.connect(strip.input)
  strip.output.connect(destination)
  const voice = {
    ended: false,
    stop(): void {
      if (voice.ended) return
      voice.ended = true
      strip.gain.set(0)
      output.afterGlide(() => source.stop())
    },
  }
  source.onended = () => {
    voice.ended = true
    strip.output.disconnect()
  }
  source.start(0, offset)
  return voice
}
