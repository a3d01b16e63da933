import type { Place } from './desk.js'
import { hertzOf } from './score.js'
import { filter, noise, render, samplesIn, TAU } from './signal.js'

/** Air that wanders round a pitch, as overlapping gusts whose powers add up to a steady one. */
export function air(place: Place, seconds: number, hertz: number, resonance: number): void {
  const gust = seconds / 3
  for (let number = 0; number < 12; number++) {
    const [hiss, narrow, dull] = [noise(hertz + number), filter('band', resonance), filter('low')]
    const sound = render(gust, (time) => {
      const centre = hertz * (1 + 0.3 * Math.sin(number * 2.4 + (TAU * time) / gust))
      return dull(narrow(hiss(), centre), hertz * 4) * Math.sin((Math.PI * time) / gust)
    })
    place(sound, (Math.floor(number / 2) * gust) / 2, 1, number % 2 ? 0.8 : -0.8)
  }
}

/** Steady tones that throb. Every rate is rounded to whole cycles a loop, so the end meets the start. */
export function drone(place: Place, seconds: number, notes: string, throbHertz: number, depth: number): void {
  const whole = (hertz: number): number => Math.max(1, Math.round(hertz * seconds)) / seconds
  for (const [index, note] of notes.split(' ').entries()) {
    const [pitch, throb] = [whole(hertzOf(note)), whole(throbHertz * (1 + index / 3))]
    const tone = Float32Array.from({ length: samplesIn(seconds) }, (_, at) => {
      const phase = (TAU * at) / samplesIn(1)
      return Math.sin(phase * pitch) * (1 + depth * Math.sin(phase * throb + index))
    })
    place(tone, 0, 1 / (1 + index * 0.7), index === 0 ? 0 : 0.4 * (-1) ** index)
  }
}
