import type { Recording } from './tap.ts'

/** The level of every served sound. Levels here are shares of it, so that 1 is one copy at full volume. */
const FULL = 0.2
const CLOCK_SECONDS = 20

/** How loud a sine is in the samples, whatever else is in them. */
export function levelOf(samples: Float32Array, hertz: number, rate: number): number {
  let [real, imaginary] = [0, 0]
  for (let at = 0; at < samples.length; at++) {
    const windowed = samples[at] * (1 - Math.cos((2 * Math.PI * at) / samples.length))
    real += windowed * Math.cos((2 * Math.PI * hertz * at) / rate)
    imaginary += windowed * Math.sin((2 * Math.PI * hertz * at) / rate)
  }
  return (2 * Math.hypot(real, imaginary)) / samples.length / FULL
}

/** A sine's level in the 20 ms round a time on the audio clock. */
export function levelAt({ left, rate, start }: Recording, hertz: number, time: number): number {
  const middle = Math.round((time - start) * rate)
  return levelOf(left.subarray(middle - rate / 100, middle + rate / 100), hertz, rate)
}

/** What `clock.wav` says at a time on the audio clock: how loud it is, and how many seconds into the file. */
export function clockAt({ left, right, rate, start }: Recording, time: number) {
  const at = Math.round((time - start) * rate)
  return { level: right[at] / FULL, position: (left[at] / right[at]) * CLOCK_SECONDS }
}

/** The largest jump from one sample to the next. A click is a jump that the tones themselves cannot make. */
export function largestStep({ left }: Recording): number {
  return left.reduce((most, sample, at) => (at === 0 ? 0 : Math.max(most, Math.abs(sample - left[at - 1]))), 0)
}

/** Seconds from the start to the last sample that is not exactly 0. */
export function heardUntil({ left, right, rate }: Recording): number {
  return (left.findLastIndex((sample, at) => sample !== 0 || right[at] !== 0) + 1) / rate
}
