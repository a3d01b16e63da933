import { mix, type Place } from '../synth/desk.js'
import { bass, bell, brass, choir, flute, type Instrument, keys, marimba, pad } from '../synth/instruments.js'
import { blast, cymbal, drum, whoosh } from '../synth/percussion.js'
import { createScore, hertzOf } from '../synth/score.js'
import type { Stereo } from '../synth/signal.js'

function strike(place: Place, instrument: Instrument, notes: string, time: number, seconds: number, spread = 0): void {
  for (const [index, note] of notes.split(' ').entries()) {
    place(instrument(hertzOf(note), seconds), time + index * spread, 1, index % 2 ? 0.35 : -0.35)
  }
}

/** Twelve seconds: out of the dark, the theme, and home on D at nine. */
export function introAnchorage(): Stereo {
  const score = createScore(80, 'Gmaj9 Bm7 Asus Dadd9')
  return mix({ seconds: 12, hallSeconds: 3, echoSeconds: score.beat * 0.75 }, (part) => {
    part({ level: -3, hall: 0.7 }, (place) => score.chords(place, pad(1900), 'F#3'))
    part({ level: -7, hall: 0.8 }, (place) => score.chords(place, choir, 'D4', [1, 4]))
    part({ level: -4 }, (place) => score.bassLine(place, bass(150), 'x', [1, 4]))
    part({ level: -6, hall: 0.5, echo: 0.4 }, (place) => score.arpeggio(place, keys, 'A3', '0123456543212345', [0, 3]))
    part({ level: 0, hall: 0.6 }, (place) => {
      score.melody(place, brass, 'A3:1 D4:1 E4:.5 F#4:1.5 | E4:1.5 D4:.5 E4:1 A4:1 | F#4:3 -:1', 1)
    })
    part({ level: -7, hall: 0.9, echo: 0.4 }, (place) => strike(place, bell, 'D5 A5 E6 F#6', 9, 2, 0.12))
    part({ level: -6, hall: 0.5 }, (place) => score.beats(place, drum(55, 0.3), 'X', [3, 4]))
    part({ level: -14, hall: 0.6 }, (place) => {
      place(whoosh(2.3, 400, 6000), 6.9)
      place(cymbal(0.6), 9, 0.8)
    })
  })
}

/** Four seconds: a run up the marimba into an open chord. */
export function introShoals(): Stereo {
  return mix({ seconds: 4, hallSeconds: 2, echoSeconds: 0.45 }, (part) => {
    part({ level: -1, hall: 0.3, echo: 0.3 }, (place) => {
      strike(place, marimba, 'E4 B4 D5 E4 B4 E5 A4 C#5 F#5 A4 E5 A5', 0, 0.2, 0.15)
      strike(place, marimba, 'E5 B5', 1.8, 1)
    })
    part({ level: -4, hall: 0.6 }, (place) => {
      strike(place, pad(1200, 0.6), 'A3 B3 E4', 0, 1.6)
      strike(place, pad(2400, 0.05), 'G3 B3 D4 F#4', 1.8, 1.1)
    })
    part({ level: -3 }, (place) => {
      strike(place, bass(500), 'E2 E2 A1 B1', 0, 0.35, 0.45)
      place(bass(500)(hertzOf('E2'), 1.5), 1.8)
      place(drum(52, 0.14), 1.8)
    })
    part({ level: -13, hall: 0.5 }, (place) => place(whoosh(2, 400, 5000), 0))
  })
}

/** Nine seconds: a heartbeat quickens, the thing wakes at four and a half, and the brass leaves it unresolved. */
export function cutsceneBoss(): Stereo {
  const wakes = 4.5
  return mix({ seconds: 9, hallSeconds: 3.5 }, (part) => {
    part({ level: -5, hall: 0.8 }, (place) => {
      strike(place, choir, 'C3 G3 Db4 G4', 0, 3.8, 0.6)
      strike(place, choir, 'G4 B4 D5', wakes + 1.6, 1.6)
    })
    part({ level: -5, hall: 0.3 }, (place) => {
      for (const time of [0.2, 1.4, 2.4, 3.15, 3.75]) {
        place(drum(48, 0.1), time, 0.6 + time / 8)
        place(drum(44, 0.1), time + 0.22, 0.4 + time / 12)
      }
    })
    part({ level: -10, hall: 0.6 }, (place) => place(whoosh(3.2, 150, 4000, 0.95), wakes - 3.15))
    part({ level: 1, hall: 0.5 }, (place) => {
      strike(place, brass, 'C2 C3 G3 Eb4', wakes, 1.1)
      strike(place, brass, 'Db2 Db3 Ab3 F4', wakes + 1.25, 0.75)
      strike(place, brass, 'G1 G2 D3 B3 G4', wakes + 2.1, 1.6)
    })
    part({ level: -3, hall: 0.5 }, (place) => {
      place(blast(0.6, 1800, 3), wakes)
      for (const after of [0, 1.25, 2.1]) place(drum(49, 0.25, 0.4), wakes + after)
    })
  })
}

/** Ten seconds: the theme in full, and the way home by the flat sixth and seventh. */
export function ending(): Stereo {
  const score = createScore(112.5, 'Dadd9 Gmaj9')
  const theme = 'A4:1 D5:1 E5:.5 F#5:1.5 | B4:1 D5:1 F#5:.5 A5:1.5 | F5:2 G5:2 | A5:4'
  const home = 12 * score.beat
  return mix({ seconds: 10, hallSeconds: 3, echoSeconds: score.beat * 0.75 }, (part) => {
    part({ level: -3, hall: 0.7 }, (place) => {
      score.chords(place, pad(2000, 0.3), 'F#3', [0, 2])
      strike(place, brass, 'F3 Bb3 D4', 8 * score.beat, 2 * score.beat)
      strike(place, brass, 'G3 C4 E4', 10 * score.beat, 2 * score.beat)
      strike(place, pad(2400, 0.05), 'A3 D4 E4 F#4', home, 2.2)
    })
    part({ level: -4 }, (place) => score.melody(place, bass(250), 'D2:4 | G1:4 | Bb1:2 C2:2 | D2:4', 0))
    part({ level: -1, hall: 0.5 }, (place) => {
      score.melody(place, brass, theme, 0, -1)
      score.melody(place, (hertz, seconds) => flute(hertz, seconds).map((sample) => sample * 0.5), theme, 0)
    })
    part({ level: -7, hall: 0.5, echo: 0.3 }, (place) => score.arpeggio(place, keys, 'A3', '01234321', [0, 2]))
    part({ level: -6, hall: 0.9, echo: 0.4 }, (place) => strike(place, bell, 'D5 F#5 A5 D6 E6 A6', home, 2, 0.13))
    part({ level: -7, hall: 0.5 }, (place) => {
      for (const beat of [0, 8, 10, 11.5, 12]) place(drum(60, 0.2), beat * score.beat)
      place(cymbal(0.7), home, 0.5)
    })
  })
}
