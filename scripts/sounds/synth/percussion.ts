import { decay, ease, filter, type Mono, noise, render, sine, swell } from './signal.js'

/** A skin that starts sharp and falls to its pitch: a kick, a tom or a distant boom. */
export function drum(hertz: number, life: number, slap = 0.15): Mono {
  const [body, hiss, dull] = [sine(), noise(hertz), filter('low')]
  return render(life * 6, (time) => {
    const tone = body(hertz * (1 + 1.6 * decay(time, 0.025))) * decay(time, life)
    return Math.tanh(1.4 * tone) + slap * dull(hiss(), 2200) * decay(time, 0.02)
  })
}

export function snare(life: number): Mono {
  const [body, hiss, wires] = [sine(), noise(7), filter('band', 0.7)]
  return render(life * 6, (time) => 0.6 * body(185) * decay(time, 0.04) + wires(hiss(), 2800) * decay(time, life))
}

/** A hi-hat or shaker when short, a cymbal when long. */
export function cymbal(life: number, attack = 0.002): Mono {
  const [hiss, narrow] = [noise(life * 1000), filter('band', 1.1)]
  return render(attack + life * 6, (time) => narrow(hiss(), 7000) * ease(time / attack) * decay(time, life))
}

/** Air that sweeps from one pitch to another and is loudest at `peak`, a share of its length. */
export function whoosh(seconds: number, from: number, to: number, peak = 0.9): Mono {
  const [hiss, narrow, dull] = [noise(from + to), filter('band', 1.8), filter('low')]
  return render(seconds, (time) => {
    const hertz = from * (to / from) ** (time / seconds)
    const level = swell(time, seconds * peak, seconds * peak, seconds * (1 - peak))
    return (dull(narrow(hiss(), hertz), hertz * 3) * level * level * 30) / Math.sqrt(hertz)
  })
}

/** Noise that darkens as it dies, with debris in it. */
export function blast(life: number, brightness: number, seed: number): Mono {
  const [hiss, debris, dull, duller] = [noise(seed), noise(seed + 1), filter('low'), filter('low')]
  let crackle = 0
  return render(life * 6, (time) => {
    crackle = debris() > 0.9988 ? 1 : crackle * 0.997
    const hertz = 140 + brightness * decay(time, life * 0.8)
    return Math.tanh(3 * duller(dull(hiss() * (1 + 1.5 * crackle), hertz), hertz * 2)) * decay(time, life)
  })
}
