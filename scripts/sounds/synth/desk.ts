import { ease, filter, fromDecibels, type Mono, type Stereo, samplesIn, silence } from './signal.js'
import { echo, removeRumble, reverb } from './space.js'

/** Puts a sound into a part. Pan runs from -1 to 1, and may be a function of the sound's own time. */
export type Place = (sound: Mono, time: number, gain?: number, pan?: number | ((progress: number) => number)) => void

export interface PartOptions {
  /** How loud the part is while it plays, in decibels against the others. */
  readonly level: number
  /** The shares sent to the hall and to the echo. */
  readonly hall?: number
  readonly echo?: number
}

export interface DeskOptions {
  readonly seconds: number
  /** In a loop, whatever rings past the end wraps round to the start. */
  readonly loops?: boolean
  readonly hallSeconds?: number
  readonly echoSeconds?: number
}

export type AddPart = (options: PartOptions, play: (place: Place) => void) => void

/** Mixes parts. Each is measured and brought to its stated level, so a balance survives a change of instrument. */
export function mix(options: DeskOptions, arrange: (part: AddPart) => void): Stereo {
  const { seconds, loops = false, hallSeconds = 2.5, echoSeconds = 0.3 } = options
  const [dry, toHall, toEcho] = [silence(seconds), silence(seconds), silence(seconds)]
  arrange((part, play) => {
    const stem = silence(seconds)
    play((sound, time, gain = 1, pan = 0) => place(stem, sound, samplesIn(time), gain, pan, loops))
    const gain = fromDecibels(part.level) / activeLevel(stem)
    add(dry, stem, gain)
    add(toHall, stem, gain * (part.hall ?? 0))
    add(toEcho, stem, gain * (part.echo ?? 0))
  })
  const echoes = echo(toEcho, echoSeconds, loops)
  add(dry, echoes, 1)
  add(toHall, echoes, 0.4)
  add(dry, reverb(toHall, hallSeconds, loops), 1)
  const mixed = removeRumble(dry, loops)
  if (!loops) fadeEnd(mixed, samplesIn(Math.min(1.2, seconds * 0.3)))
  return mixed
}

function place(
  stem: Stereo,
  sound: Mono,
  start: number,
  gain: number,
  pan: Parameters<Place>[3],
  loops: boolean,
): void {
  const { length } = stem[0]
  const count = loops ? sound.length : Math.min(sound.length, length - start)
  for (let index = 0; index < count; index++) {
    const side = typeof pan === 'function' ? pan(index / sound.length) : (pan ?? 0)
    const at = (start + index + length) % length
    stem[0][at] += sound[index] * gain * Math.sqrt((1 - side) / 2)
    stem[1][at] += sound[index] * gain * Math.sqrt((1 + side) / 2)
  }
}

function add(into: Stereo, from: Stereo, gain: number): void {
  if (gain === 0) return
  for (const side of [0, 1]) for (let at = 0; at < from[side].length; at++) into[side][at] += from[side][at] * gain
}

/** The RMS over the 400 ms blocks within 12 dB of the loudest, with the bass discounted as the ear does. */
function activeLevel(stem: Stereo): number {
  const size = Math.min(stem[0].length, samplesIn(0.4))
  const blocks = new Float64Array(Math.ceil(stem[0].length / size))
  for (const samples of stem) {
    const thin = filter('high', 0.5)
    for (let at = 0; at < samples.length; at++) blocks[Math.floor(at / size)] += thin(samples[at], 60) ** 2 / size
  }
  const loudest = Math.max(...blocks)
  const active = blocks.filter((power) => power > loudest / 16)
  return Math.sqrt(active.reduce((sum, power) => sum + power) / active.length)
}

function fadeEnd(sound: Stereo, length: number): void {
  for (const samples of sound)
    for (let back = 0; back < length; back++) samples[samples.length - 1 - back] *= ease(back / length)
}
