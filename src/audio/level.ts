/** Long enough to hide a click and short enough to pass for a cut. */
export const GLIDE_SECONDS = 0.015

/** An audio parameter that moves to each new value in a short straight line, and so lands on 0 exactly. */
export interface Level {
  set(value: number): void
}

export function createLevel(context: BaseAudioContext, parameter: AudioParam, initial: number): Level {
  let from = initial
  let to = initial
  let since = 0
  parameter.value = initial
  return {
    set(value) {
      if (value === to) return
      const now = context.currentTime
      // `parameter.value` is stale on a node that is not being rendered, so the line is followed here.
      from += (to - from) * Math.min(1, (now - since) / GLIDE_SECONDS)
      to = value
      since = now
      parameter.cancelScheduledValues(now)
      parameter.setValueAtTime(from, now)
      parameter.linearRampToValueAtTime(to, now + GLIDE_SECONDS)
    },
  }
}

/** The gain and pan of one voice. */
export interface Strip {
  readonly input: GainNode
  readonly output: StereoPannerNode
  readonly gain: Level
  readonly pan: Level
}

export function createStrip(context: BaseAudioContext, gain: number, pan: number): Strip {
  // A panner takes 3 dB off a mono input, so every voice is made stereo first.
  const input = new GainNode(context, { channelCount: 2, channelCountMode: 'explicit' })
  const output = new StereoPannerNode(context)
  input.connect(output)
  return { input, output, gain: createLevel(context, input.gain, gain), pan: createLevel(context, output.pan, pan) }
}
