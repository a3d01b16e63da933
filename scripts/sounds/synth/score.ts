import type { Place } from './desk.js'
import type { Instrument } from './instruments.js'
import { type Mono, noise } from './signal.js'

const LETTERS = 'C D EF G A B'
/** The upper voices of each kind of chord, in semitones. A seventh chord leaves its root to the bass. */
const QUALITIES: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  m7: [0, 3, 7, 10],
  maj9: [2, 4, 7, 11],
  add9: [0, 2, 4, 7],
  '6': [0, 4, 7, 9],
  sus: [0, 5, 7],
}

function pitchClass(name: string): number {
  return LETTERS.indexOf(name[0]) + (name[1] === '#' ? 1 : 0) - (name[1] === 'b' ? 1 : 0)
}

function pitchOf(note: string): number {
  if (!/^[A-G][#b]?\d$/.test(note)) throw new Error(`"${note}" is not a note.`)
  return pitchClass(note) + 12 * (Number(note.at(-1)) + 1)
}

function toHertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12)
}

export function hertzOf(note: string): number {
  return toHertz(pitchOf(note))
}

/** Folding every chord into the octave above one note keeps the voices moving by step. */
function voice(symbol: string, lowest: string): { readonly tones: number[]; readonly bass: number } {
  const [, root, quality, bass = root] = /^([A-G][#b]?)(\w*)(?:\/(.+))?$/.exec(symbol) ?? []
  if (!QUALITIES[quality]) throw new Error(`"${symbol}" is not a chord.`)
  const floor = pitchOf(lowest)
  const fold = (pitch: number): number => floor + ((pitch - floor + 120) % 12)
  const tones = QUALITIES[quality].map((step) => fold(pitchClass(root) + step)).sort((one, other) => one - other)
  return { tones, bass: fold(pitchClass(bass)) }
}

/** Writes parts in bars of four beats. `bars` is [first, one past the last], and defaults to all of them. */
export interface Score {
  readonly beat: number
  readonly seconds: number
  /** Holds each bar's chord, its voices spread from left to right. */
  chords(place: Place, instrument: Instrument, lowest: string, bars?: Bars): void
  /** Steps through the chord: a digit picks a voice, counting on into the next octave, and a dot rests. */
  arpeggio(place: Place, instrument: Instrument, lowest: string, pattern: string, bars?: Bars): void
  /** `x` is the bass note and `o` its octave. A dash holds it and a dot rests. */
  bassLine(place: Place, instrument: Instrument, pattern: string, bars?: Bars): void
  /** `X` is a hard stroke and `x` a soft one. */
  beats(place: Place, sound: Mono, pattern: string, bars?: Bars, pan?: number): void
  /** Notes as `name:beats`, a dash to rest, and a bar line after every four beats. */
  melody(place: Place, instrument: Instrument, notes: string, firstBar: number, octaves?: number): void
}

type Bars = readonly [number, number]

export function createScore(tempo: number, progression: string): Score {
  const beat = 60 / tempo
  const bar = 4 * beat
  const symbols = progression.trim().split(/\s+/)
  const all: Bars = [0, symbols.length]
  const random = noise(tempo)
  const touch = (): number => 1 + 0.12 * random()

  function eachStep(pattern: string, [from, to]: Bars, play: (step: Step) => void): void {
    const length = bar / pattern.length
    for (let number = from; number < to; number++) {
      for (const { 0: marks, index } of pattern.matchAll(/[^.-]-*/g)) {
        const time = number * bar + index * length
        play({ mark: marks[0], symbol: symbols[number], time, seconds: marks.length * length, index })
      }
    }
  }

  return {
    beat,
    seconds: symbols.length * bar,
    chords(place, instrument, lowest, bars = all) {
      eachStep('x', bars, ({ symbol, time, seconds }) => {
        for (const [index, pitch] of voice(symbol, lowest).tones.entries()) {
          place(instrument(toHertz(pitch), seconds), time, 1, [-0.6, 0.6, -0.25, 0.25][index])
        }
      })
    },
    arpeggio(place, instrument, lowest, pattern, bars = all) {
      eachStep(pattern, bars, ({ mark, symbol, time, seconds, index }) => {
        const { tones } = voice(symbol, lowest)
        const pitch = tones[Number(mark) % tones.length] + 12 * Math.floor(Number(mark) / tones.length)
        place(instrument(toHertz(pitch), seconds), time, touch() * (index % 2 ? 0.75 : 1), Number(mark) * 0.16 - 0.4)
      })
    },
    bassLine(place, instrument, pattern, bars = all) {
      eachStep(pattern, bars, ({ mark, symbol, time, seconds }) => {
        place(instrument(toHertz(voice(symbol, 'G1').bass + (mark === 'o' ? 12 : 0)), seconds), time, touch())
      })
    },
    beats(place, sound, pattern, bars = all, pan = 0) {
      eachStep(pattern, bars, ({ mark, time }) => place(sound, time, touch() * (mark === 'X' ? 1 : 0.5), pan))
    },
    melody(place, instrument, notes, firstBar, octaves = 0) {
      for (const [number, written] of notes.split('|').entries()) {
        let beats = 0
        for (const [note, length] of written
          .trim()
          .split(/\s+/)
          .map((word) => word.split(':'))) {
          const time = (firstBar + number) * bar + beats * beat
          if (note !== '-') place(instrument(hertzOf(note) * 2 ** octaves, Number(length) * beat), time, touch())
          beats += Number(length)
        }
        if (beats !== 4) throw new Error(`The bar "${written.trim()}" has ${beats} beats.`)
      }
    },
  }
}

interface Step {
  readonly mark: string
  readonly symbol: string
  readonly time: number
  readonly seconds: number
  readonly index: number
}
