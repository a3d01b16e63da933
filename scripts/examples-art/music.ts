import { execFileSync } from 'node:child_process'

const RATE = 32000
const BEAT = 0.4
/** A waltz, one bar an entry: the chord's root and third, and the tune, as MIDI notes. 0 is a rest. */
const BARS = [
  [50, 4, 74, 78, 81],
  [45, 4, 76, 0, 73],
  [47, 3, 74, 78, 83],
  [42, 3, 81, 0, 0],
  [43, 4, 79, 78, 76],
  [50, 4, 78, 0, 74],
  [52, 3, 76, 79, 78],
  [45, 4, 76, 0, 0],
  [50, 4, 74, 78, 81],
  [45, 4, 85, 0, 81],
  [47, 3, 83, 81, 78],
  [43, 4, 79, 0, 83],
  [50, 4, 81, 78, 74],
  [45, 4, 76, 0, 73],
  [43, 4, 71, 74, 76],
  [50, 4, 74, 0, 0],
]

/** The village's tune, as an MP3 that loops: what rings past the end is heard at the start. */
export function writeWaltz(path: string): void {
  const samples = new Float32Array(Math.round(BARS.length * 3 * BEAT * RATE))
  function pluck(beat: number, note: number, gain: number): void {
    const speed = 2 * Math.PI * 440 * 2 ** ((note - 69) / 12)
    for (let index = 0; index < 2.5 * RATE; index++) {
      const time = index / RATE
      const wave = Math.sin(speed * time + 1.2 * Math.exp(-time * 7) * Math.sin(2 * speed * time))
      samples[(Math.round(beat * BEAT * RATE) + index) % samples.length] +=
        gain * wave * Math.min(1, time * 200) * Math.exp(-time * 2.8)
    }
  }
  BARS.forEach(([root, third, ...tune], bar) => {
    pluck(bar * 3, root, 0.2)
    for (const beat of [1, 2]) for (const step of [7, 12 + third]) pluck(bar * 3 + beat, root + step, 0.06)
    for (const [beat, note] of tune.entries()) {
      if (note === 0) continue
      pluck(bar * 3 + beat, note, 0.17)
      pluck(bar * 3 + beat + 0.75, note, 0.035)
    }
  })
  const format = ['-f', 'f32le', '-ar', `${RATE}`, '-ac', '1']
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...format, '-i', '-', '-b:a', '48k', path], { input: samples })
}
