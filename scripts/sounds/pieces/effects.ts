import { mix, type Place } from '../synth/desk.js'
import { bell, brass, keys, marimba, pad } from '../synth/instruments.js'
import { blast, drum, snare, whoosh } from '../synth/percussion.js'
import { hertzOf } from '../synth/score.js'
import { decay, ease, filter, type Mono, render, type Stereo, saw, sine, swell } from '../synth/signal.js'

type Layer = readonly [level: number, play: Mono | ((place: Place) => void)]

/** Layers that start together, each at its level in decibels. */
function effect(seconds: number, hall: number, ...layers: Layer[]): Stereo {
  return mix({ seconds, hallSeconds: Math.max(0.4, seconds) }, (part) => {
    for (const [level, play] of layers)
      part({ level, hall }, typeof play === 'function' ? play : (place) => place(play, 0))
  })
}

/** A tone that dives from one pitch to another. `edge` is the share of sawtooth in it. */
function zap(from: number, to: number, life: number, edge: number): Mono {
  const [round, sharp, soften] = [sine(), saw(), filter('low')]
  return render(life * 6, (time) => {
    const hertz = to + (from - to) * decay(time, life * 0.7)
    return (round(hertz) * (1 - edge) + soften(sharp(hertz), hertz * 4) * edge) * decay(time, life)
  })
}

/** An engine whose pitch moves from one to another, most quickly at `peak`, when it is loudest. */
function engine(seconds: number, from: number, to: number, peak: number): Mono {
  const [first, second, soften] = [saw(), saw(0.2), filter('low', 1.2)]
  return render(seconds, (time) => {
    const hertz = from + (to - from) * ease((time - peak) / (seconds * 0.5) + 0.5)
    const level = swell(time, peak, peak, seconds - peak)
    return soften(first(hertz) + second(hertz * 1.012), hertz * (2 + 6 * level)) * level
  })
}

function run(instrument: (hertz: number, seconds: number) => Mono, notes: string, gap: number, from = 0): Layer[1] {
  return (place) => {
    for (const [index, note] of notes.split(' ').entries()) place(instrument(hertzOf(note), 0.25), from + index * gap)
  }
}

function across(sound: Mono): Layer[1] {
  return (place) => place(sound, 0, 1, (progress) => 1.6 * ease(progress * 1.6 - 0.15) - 0.8)
}

export const laser = (): Stereo => effect(0.3, 0.12, [0, zap(2100, 420, 0.045, 0.35)], [-10, zap(500, 140, 0.03, 0)])

export const enemyShot = (): Stereo => effect(0.4, 0.15, [0, zap(760, 150, 0.07, 0.8)], [-5, zap(1075, 212, 0.05, 0.5)])

export const hit = (): Stereo => effect(0.25, 0.1, [0, drum(190, 0.03, 0.6)], [-2, snare(0.025)])

export const hurt = (): Stereo =>
  effect(0.6, 0.2, [0, drum(70, 0.09, 0.5)], [-2, blast(0.09, 3000, 21)], [-3, zap(440, 110, 0.12, 0.9)])

export const explosion = (): Stereo => effect(1.3, 0.3, [0, blast(0.22, 3200, 31)], [-4, drum(55, 0.14, 0.4)])

export function explosionBig(): Stereo {
  const rolling = (place: Place): void => {
    place(blast(0.55, 3600, 41), 0)
    place(blast(0.3, 2400, 43), 0.28, 0.6, -0.6)
    place(blast(0.4, 1800, 45), 0.6, 0.5, 0.6)
  }
  return effect(3.2, 0.45, [0, rolling], [-3, drum(42, 0.45, 0.4)], [-12, zap(900, 50, 0.5, 0.6)])
}

export const mine = (): Stereo =>
  effect(0.4, 0.2, [0, blast(0.04, 4200, 51)], [-2, marimba(hertzOf('B5'), 0.1)], [-4, drum(140, 0.035)])

export const pickup = (): Stereo => effect(0.6, 0.3, [0, run(marimba, 'D6 G6', 0.07)], [-6, run(keys, 'D5 G5', 0.07)])

export const levelUp = (): Stereo =>
  effect(
    1.8,
    0.5,
    [0, run(bell, 'D5 G5 A5 D6 G6', 0.085)],
    [-3, run(brass, 'G3 D4 G4 A4', 0, 0.34)],
    [-14, whoosh(0.6, 800, 6000, 0.6)],
  )

export const portal = (): Stereo =>
  effect(
    2,
    0.6,
    [0, whoosh(1.5, 200, 4500, 0.4)],
    [-3, engine(1.4, 98, 392, 0.55)],
    [-5, run(bell, 'G5 D6 G6', 0.08, 0.55)],
  )

export const flyby = (): Stereo =>
  effect(2, 0.2, [0, across(whoosh(1.9, 1800, 260, 0.4))], [-2, across(engine(1.9, 170, 95, 0.75))])

export const handoff = (): Stereo =>
  effect(1.2, 0.45, [0, run(keys, 'A4 D5 A5', 0.09)], [-7, run(pad(1800, 0.1), 'D4 A4', 0)], [-7, drum(73, 0.08)])

export const alarm = (): Stereo => effect(1.3, 0.25, [0, run(brass, 'G5 Db5 G5 Db5', 0.25)])

export const uiMove = (): Stereo => effect(0.12, 0, [0, zap(1250, 1175, 0.018, 0.1)])

export const uiSelect = (): Stereo => effect(0.4, 0.15, [0, run(marimba, 'A5 D6', 0.055)])
