/** Long enough to hide a click and short enough to pass for a cut. */
export const GLIDE_SECONDS = 0.04

/** An audio parameter that eases to each new value, and lands on it exactly. */
export interface Level {
  set(value: number, seconds?: number): void
  /** Takes the value at once, which is safe only while nothing sounds through it. */
  jump(value: number): void
}

export function createLevel(context: BaseAudioContext, parameter: AudioParam, initial: number): Level {
  let target = initial
  parameter.value = initial
  return {
    set(value, seconds = GLIDE_SECONDS) {
      if (value === target) return
      target = value
      const now = context.currentTime
      parameter.cancelScheduledValues(now)
      // The audio thread may be past `now`. It would jump into the middle of a ramp, but eases from wherever it is.
      parameter.setTargetAtTime(value, now, seconds / 8)
      parameter.setValueAtTime(value, now + seconds)
    },
    jump(value) {
      if (value === target) return
      target = value
      parameter.cancelScheduledValues(0)
      parameter.value = value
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
