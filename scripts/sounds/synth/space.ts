import { filter, type Mono, RATE, type Stereo, samplesIn } from './signal.js'

/** Coprime lengths, in samples, so that the echoes never line up into a pitch. */
const LINES = [1693, 2179, 2657, 3163, 3719, 4283, 4969, 5591]
const DIFFUSERS = [211, 353, 587, 919]

/** A loop is run through once beforehand, so that its start carries the tail of its end. */
function run(input: Stereo, loops: boolean, step: (left: number, right: number, out: number[]) => void): Stereo {
  const { length } = input[0]
  const output: Stereo = [new Float32Array(length), new Float32Array(length)]
  const out = [0, 0]
  for (let tick = loops ? -Math.min(length, samplesIn(12)) : 0; tick < length; tick++) {
    const index = tick < 0 ? tick + length : tick
    step(input[0][index], input[1][index], out)
    output[0][index] = out[0]
    output[1][index] = out[1]
  }
  return output
}

function allPass(length: number): (input: number) => number {
  const line: Mono = new Float32Array(length)
  let at = 0
  return (input) => {
    const delayed = line[at]
    const fed = input + 0.6 * delayed
    line[at] = fed
    at = (at + 1) % length
    return delayed - 0.6 * fed
  }
}

/** The wet signal of a hall that dies away by 60 dB in `seconds`: a feedback delay network of eight lines. */
export function reverb(input: Stereo, seconds: number, loops: boolean): Stereo {
  const lines = LINES.map((length) => new Float32Array(length))
  const keep = LINES.map((length) => 10 ** ((-3 * length) / RATE / seconds))
  const damped = new Float64Array(LINES.length)
  const sides = [0, 46].map((spread) => ({ thin: filter('high'), chain: DIFFUSERS.map((n) => allPass(n + spread)) }))
  const diffuse = (sample: number, side: number): number =>
    sides[side].chain.reduce((value, pass) => pass(value), sides[side].thin(sample, 180))
  let tick = 0
  return run(input, loops, (left, right, out) => {
    const fed = [diffuse(left, 0), diffuse(right, 1)]
    let sum = 0
    for (let line = 0; line < LINES.length; line++) {
      damped[line] += 0.55 * (lines[line][tick % LINES[line]] * keep[line] - damped[line])
      sum += damped[line]
    }
    for (let line = 0; line < LINES.length; line++) {
      lines[line][tick % LINES[line]] = fed[line & 1] * (line & 2 ? -1 : 1) + damped[(line + 3) % 8] - sum / 4
    }
    out[0] = (damped[0] - damped[2] + damped[5] - damped[7]) * 0.35
    out[1] = (damped[1] - damped[3] + damped[4] - damped[6]) * 0.35
    tick++
  })
}

/** The wet signal of an echo that bounces from side to side and darkens. */
export function echo(input: Stereo, seconds: number, loops: boolean): Stereo {
  const length = samplesIn(seconds)
  const lines = [new Float32Array(length), new Float32Array(length)]
  const darken = filter('low')
  let at = 0
  return run(input, loops, (left, right, out) => {
    out[0] = lines[0][at]
    out[1] = lines[1][at]
    lines[0][at] = darken((left + right) / 2 + out[1] * 0.5, 2600)
    lines[1][at] = out[0] * 0.7
    at = (at + 1) % length
  })
}

/** Takes out the rumble and offset that would only use up headroom. */
export function removeRumble(input: Stereo, loops: boolean): Stereo {
  const filters = [filter('high'), filter('high')]
  return run(input, loops, (left, right, out) => {
    out[0] = filters[0](left, 30)
    out[1] = filters[1](right, 30)
  })
}
