export const RATE = 48_000
export const TAU = 2 * Math.PI

export type Mono = Float32Array
export type Stereo = readonly [Mono, Mono]

export function samplesIn(seconds: number): number {
  return Math.round(seconds * RATE)
}

export function fromDecibels(decibels: number): number {
  return 10 ** (decibels / 20)
}

export function silence(seconds: number): Stereo {
  return [new Float32Array(samplesIn(seconds)), new Float32Array(samplesIn(seconds))]
}

/** Samples a function of time, and rounds off both ends so that no note can click. */
export function render(seconds: number, sampleAt: (time: number) => number): Mono {
  const samples = new Float32Array(samplesIn(seconds))
  const fadeIn = samplesIn(0.001)
  const fadeOut = Math.min(samplesIn(0.03), samples.length / 4)
  for (let index = 0; index < samples.length; index++) {
    samples[index] = sampleAt(index / RATE) * Math.min(1, index / fadeIn, (samples.length - 1 - index) / fadeOut)
  }
  return samples
}

/** Seeded, so that the same script always makes the same files. Gives -1 to 1. */
export function noise(seed: number): () => number {
  let state = Math.imul(Math.round(seed) + 1, 0x9e3779b1) | 1
  return () => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return state / 2 ** 31
  }
}

/** Oscillators and filters are functions that give their next sample. */
export function sine(): (hertz: number) => number {
  let phase = 0
  return (hertz) => {
    phase = (phase + hertz / RATE) % 1
    return Math.sin(TAU * phase)
  }
}

/** Its corner is rounded over two samples (polyBLEP), which keeps aliasing down. */
export function saw(start = 0.5): (hertz: number) => number {
  let phase = start
  return (hertz) => {
    const step = hertz / RATE
    phase += step
    if (phase >= 1) phase -= 1
    const after = Math.max(0, 1 - phase / step)
    const before = Math.max(0, 1 - (1 - phase) / step)
    return 2 * phase - 1 + after * after - before * before
  }
}

/** A two-pole state-variable filter, which stays stable while its cutoff sweeps. */
export function filter(kind: 'low' | 'band' | 'high', resonance = 0.7): (input: number, hertz: number) => number {
  const damping = 1 / resonance
  let first = 0
  let second = 0
  let cutoff = 0
  let slope = 0
  return (input, hertz) => {
    if (hertz !== cutoff) {
      cutoff = hertz
      slope = Math.tan((Math.PI * Math.min(hertz, RATE * 0.45)) / RATE)
    }
    const high = (input - (damping + slope) * first - second) / (1 + slope * (slope + damping))
    const band = slope * high + first
    const low = slope * band + second
    first = slope * high + band
    second = slope * band + low
    if (kind === 'band') return band * damping
    return kind === 'low' ? low : high
  }
}

/** Rises smoothly from 0 to 1 as `progress` does. */
export function ease(progress: number): number {
  const clamped = Math.min(1, Math.max(0, progress))
  return clamped * clamped * (3 - 2 * clamped)
}

/** The level of a note that is held for `held` seconds. */
export function swell(time: number, attack: number, held: number, release: number): number {
  return ease(time / attack) * (1 - ease((time - held) / release)) ** 2
}

export function decay(time: number, seconds: number): number {
  return time < 0 ? 0 : Math.exp(-time / seconds)
}
