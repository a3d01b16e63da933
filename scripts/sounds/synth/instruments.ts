import { decay, ease, filter, type Mono, noise, render, saw, sine, swell, TAU } from './signal.js'

/** Plays one note, held for `seconds`. The result rings on past that. */
export type Instrument = (hertz: number, seconds: number) => Mono

/** Three saws a few cents apart. */
function ensemble(hertz: number, cents: number): (bend?: number) => number {
  const random = noise(hertz * 100)
  const [low, middle, high] = [0, 1, 2].map(() => saw(Math.abs(random())))
  const spread = 2 ** ((cents * (1 + 0.3 * random())) / 1200)
  return (bend = 1) => (low((hertz * bend) / spread) + middle(hertz * bend) * 1.4 + high(hertz * bend * spread)) / 3
}

function vibrato(time: number, depth: number): number {
  return 1 + depth * ease((time - 0.2) / 0.6) * Math.sin(TAU * 5.1 * time)
}

export function pad(brightness: number, attack = 0.9): Instrument {
  return (hertz, seconds) => {
    const source = ensemble(hertz, 8)
    const soften = filter('low')
    return render(seconds + 1.4, (time) => {
      const level = swell(time, attack, seconds, 1.4)
      return soften(source(), brightness * (0.55 + 0.45 * level)) * level
    })
  }
}

/** Voices on an open vowel, between "oh" and "ah". */
export const choir: Instrument = (hertz, seconds) => {
  const source = ensemble(hertz, 11)
  const [first, second, third, soften] = [filter('band', 4), filter('band', 6), filter('band', 8), filter('low')]
  return render(seconds + 1.6, (time) => {
    const level = swell(time, 1.3, seconds, 1.6)
    const voice = soften(source(vibrato(time, 0.003)), 3500)
    return (
      (first(voice, 420 + 200 * level) + 0.5 * second(voice, 820 + 220 * level) + 0.15 * third(voice, 2600)) * level
    )
  })
}

export const brass: Instrument = (hertz, seconds) => {
  const source = ensemble(hertz, 6)
  const soften = filter('low', 0.9)
  return render(seconds + 0.25, (time) => {
    const level = swell(time, 0.035, seconds * 0.92, 0.25)
    return soften(source(vibrato(time, 0.004)), hertz + level * (1100 + 1700 * decay(time, 0.25))) * level
  })
}

export const flute: Instrument = (hertz, seconds) => {
  const [first, second, third] = [sine(), sine(), sine()]
  const [breath, narrow] = [noise(hertz), filter('band', 3)]
  return render(seconds + 0.35, (time) => {
    const pitch = hertz * vibrato(time, 0.005)
    const tone = first(pitch) + 0.28 * second(2 * pitch) + 0.1 * third(3 * pitch)
    const air = narrow(breath(), 2 * hertz) * (0.08 + 0.4 * decay(time, 0.06))
    return (tone + air) * swell(time, 0.06, seconds * 0.95, 0.35) * (0.7 + 0.3 * decay(time, 0.7))
  })
}

/** An electric piano: one sine bent by another, less and less as the note dies. */
export const keys: Instrument = (hertz, seconds) =>
  render(seconds + 0.8, (time) => {
    const phase = TAU * hertz * time
    const tine = 0.06 * Math.sin(7 * phase) * decay(time, 0.05)
    const body = Math.sin(phase + (0.3 + 1.3 * decay(time, 0.35)) * Math.sin(phase))
    return (body + tine) * decay(time, 1.1) * swell(time, 0.004, seconds, 0.8)
  })

/** Something struck, as partials of [ratio, level, seconds to die away]. */
function struck(length: number, partials: readonly (readonly [number, number, number])[]): Instrument {
  return (hertz) => {
    const heard = partials.filter(([ratio]) => ratio * hertz < 14_000)
    return render(length, (time) => {
      let sum = 0
      for (const [ratio, level, life] of heard) sum += level * Math.sin(TAU * ratio * hertz * time) * decay(time, life)
      return sum * swell(time, 0.002, length / 2, length / 2)
    })
  }
}

export const marimba = struck(1.2, [
  [1, 1, 0.26],
  [4, 0.3, 0.06],
  [9.9, 0.07, 0.018],
])

export const bell = struck(4, [
  [1, 1, 1.1],
  [2.003, 0.4, 0.7],
  [3.01, 0.16, 0.4],
  [4.2, 0.1, 0.2],
  [5.43, 0.05, 0.1],
])

export const pluck: Instrument = (hertz, seconds) => {
  const source = ensemble(hertz, 5)
  const soften = filter('low', 1.3)
  return render(seconds + 0.15, (time) => {
    const level = decay(time, 0.2) * swell(time, 0.003, seconds, 0.15)
    return soften(source(), hertz + 3200 * decay(time, 0.07)) * level
  })
}

/** `bite` adds the harmonics by which a small speaker gives the note away. */
export function bass(bite: number): Instrument {
  return (hertz, seconds) => {
    const [body, edge, soften] = [sine(), saw(), filter('low', 1)]
    return render(seconds + 0.12, (time) => {
      const growl = soften(edge(hertz), 260 + bite * decay(time, 0.12))
      return (body(hertz) * 0.6 + growl) * swell(time, 0.008, seconds * 0.9, 0.12) * (0.6 + 0.4 * decay(time, 0.4))
    })
  }
}
