import { spawnSync } from 'node:child_process'
import { loops, type Piece } from './catalogue.js'
import { fromDecibels, RATE, type Stereo, samplesIn } from './synth/signal.js'

const RAW_INPUT = ['-f', 'f32le', '-ar', String(RATE), '-ac', '2', '-i', '-']

export interface Measure {
  /** In LUFS, by the measure that the piece's kind is levelled by. */
  readonly loudness: number
  /** The loudness range, in LU. */
  readonly range: number
  /** The true peak, in dBFS. */
  readonly peak: number
}

function ffmpeg(options: string[], input?: Uint8Array): string {
  const { error, status, stderr } = spawnSync('ffmpeg', ['-hide_banner', '-nostats', '-y', ...options], { input })
  if (error) throw new Error(`Making the sounds needs ffmpeg on the PATH: ${error.message}`)
  if (status !== 0) throw new Error(`ffmpeg failed:\n${stderr}`)
  return stderr.toString()
}

function interleave([left, right]: Stereo): Uint8Array {
  const frames = Float32Array.from({ length: left.length * 2 }, (_, index) => (index % 2 ? right : left)[index >> 1])
  return new Uint8Array(frames.buffer)
}

/** Measures a file, or raw samples, to EBU R 128. */
export function measure(source: string | Uint8Array, kind: Piece['kind']): Measure {
  const meter = ['-af', 'apad=pad_dur=0.4,ebur128=peak=true:framelog=info', '-f', 'null', '-']
  const log = typeof source === 'string' ? ffmpeg(['-i', source, ...meter]) : ffmpeg([...RAW_INPUT, ...meter], source)
  const all = (label: string): number[] =>
    [...log.matchAll(new RegExp(`\\s${label}:\\s*(-?[\\d.]+)`, 'g'))].map((match) => Number(match[1]))
  const last = (label: string): number => all(label).at(-1) ?? Number.NaN
  return { loudness: kind === 'effect' ? Math.max(...all('M')) : last('I'), range: last('LRA'), peak: last('Peak') }
}

/**
 * An MP3 encoder and a browser's resampler both take a file to have silence beyond its ends, which bends the samples
 * there. So a loop is turned to begin where it is nearest to silence, at most `leeway` seconds early.
 */
function turnToQuietSeam(sound: Stereo, leeway: number): Stereo {
  const { length } = sound[0]
  let best = { at: 0, cost: Number.POSITIVE_INFINITY }
  for (let at = length - samplesIn(leeway); at < length - samplesIn(0.02); at++) {
    let cost = 0
    for (const samples of sound) for (let near = -8; near < 8; near++) cost += (samples[at + near] / (near + 0.5)) ** 2
    if (cost < best.cost) best = { at, cost }
  }
  const [left, right] = sound.map((samples) => samples.map((_, index) => samples[(index + best.at) % length]))
  return [left, right]
}

/** Renders the piece, brings it to its loudness and writes it as an MP3. */
export function master(piece: Piece, file: string): void {
  const made = piece.make()
  const sound = loops(piece) ? turnToQuietSeam(made, piece.kind === 'music' ? 0.25 : 2.5) : made
  // The meter reads nothing above 0 LUFS properly, and the desk's parts are about that loud.
  scale(sound, fromDecibels(-24))
  scale(sound, fromDecibels(piece.loudness - measure(interleave(sound), piece.kind).loudness))
  // A bed is too smooth to hide the step that coarser coding leaves at its seam.
  const quality = piece.kind === 'ambience' ? '1' : '5'
  const encoder = ['-c:a', 'libmp3lame', '-q:a', quality, '-id3v2_version', '0']
  ffmpeg([...RAW_INPUT, ...encoder, file], interleave(sound))
}

function scale(sound: Stereo, gain: number): void {
  for (const samples of sound) for (let index = 0; index < samples.length; index++) samples[index] *= gain
}
