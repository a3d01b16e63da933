import { mix } from '../synth/desk.js'
import { bass, bell, brass, choir, flute, keys, marimba, pad, pluck } from '../synth/instruments.js'
import { cymbal, drum, snare, whoosh } from '../synth/percussion.js'
import { createScore } from '../synth/score.js'
import type { Stereo } from '../synth/signal.js'

// One theme runs through the game: a rising fourth and two steps up. The Maw and its boss turn it to the minor.

/** D major, unhurried: the piano alone, then the theme, then an answer over brushes. */
export function anchorage(): Stereo {
  const verse = 'Dmaj9 A/C# Bm7 Gmaj9 D/F# Em7 Gmaj9 Aadd9'
  const score = createScore(80, `${verse} ${verse} Bm7 F#m7 Gmaj9 Dadd9 Em7 F#m7 Gmaj9 Asus`)
  const theme = `A4:1 D5:1 E5:.5 F#5:1.5 | E5:2.5 C#5:.5 A4:1 | B4:1 D5:1 F#5:.5 A5:1.5 | F#5:3 -:1 |
    A5:1 F#5:1 E5:.5 D5:1.5 | E5:1.5 G5:.5 B4:2 | D5:1 B4:1 D5:1 F#5:1 | E5:3 -:1`
  const answer = `F#5:1.5 A5:.5 B5:2 | A5:1.5 F#5:.5 C#5:2 | D5:1 F#5:1 B5:1.5 A5:.5 | F#5:3 -:1 |
    G5:1.5 F#5:.5 E5:1 D5:1 | C#5:1 E5:1 A5:2 | B5:1 A5:1 F#5:1 D5:1 | E5:4`
  return mix({ seconds: score.seconds, loops: true, hallSeconds: 3.4, echoSeconds: score.beat * 0.75 }, (part) => {
    part({ level: -4, hall: 0.6 }, (place) => score.chords(place, pad(1300), 'F#3'))
    part({ level: -4 }, (place) => {
      score.bassLine(place, bass(120), 'x-------', [0, 8])
      score.bassLine(place, bass(200), 'x----xx-', [8, 24])
    })
    part({ level: -3, hall: 0.4, echo: 0.3 }, (place) => {
      score.arpeggio(place, keys, 'A3', '0-23-14-', [0, 8])
      score.arpeggio(place, keys, 'A3', '0213-21-', [8, 16])
      score.arpeggio(place, keys, 'A3', '01232132', [16, 24])
    })
    part({ level: -2, hall: 0.55, echo: 0.2 }, (place) => score.melody(place, flute, `${theme} | ${answer}`, 8))
    part({ level: -9, hall: 0.8, echo: 0.4 }, (place) => {
      score.melody(place, bell, '-:2 A5:2 | E6:4 | -:2 D6:2 | B5:4 | -:2 A5:2 | G5:4 | -:2 B5:2 | C#6:4', 0)
    })
    part({ level: -14 }, (place) => score.beats(place, drum(55, 0.09, 0.05), 'X..x.X..', [16, 24]))
    part({ level: -23, hall: 0.3 }, (place) => score.beats(place, cymbal(0.04, 0.02), 'xxXxxxXx', [12, 24], 0.35))
  })
}

/** E Dorian, on the move: a marimba in threes and twos, a tune, a brighter bridge, and a verse to breathe in. */
export function shoals(): Stereo {
  const verse = 'Em7 Em7 A6 A6 Cmaj9 Cmaj9 Dadd9 Bm7'
  const score = createScore(100, `${verse} ${verse} Cmaj9 D Gadd9 Em7 Am7 Bm7 Cmaj9 Dsus ${verse}`)
  const tune = `B4:.5 E5:1 F#5:.5 G5:2 | F#5:.5 E5:1 D5:.5 B4:2 | C#5:1.5 E5:1.5 F#5:1 | E5:3 -:1 |
    B4:.5 E5:1 G5:.5 B5:2 | A5:.5 G5:1 E5:.5 D5:2 | E5:1.5 F#5:1.5 A5:1 | F#5:3 -:1`
  const bridge = `G5:1.5 E5:1.5 G5:1 | A5:1.5 F#5:1.5 A5:1 | B5:3 A5:1 | G5:3 -:1 |
    E5:1.5 G5:1.5 A5:1 | F#5:1.5 D5:1.5 B4:1 | E5:2 G5:2 | A5:4`
  return mix({ seconds: score.seconds, loops: true, hallSeconds: 2.4, echoSeconds: score.beat * 0.75 }, (part) => {
    part({ level: -6, hall: 0.6 }, (place) => {
      score.chords(place, pad(1000), 'G3', [0, 16])
      score.chords(place, pad(2200, 0.4), 'G3', [16, 24])
      score.chords(place, pad(1200), 'G3', [24, 32])
    })
    part({ level: -3 }, (place) => {
      score.bassLine(place, bass(500), 'x--x--o.', [0, 24])
      score.bassLine(place, bass(200), 'x-----x-', [24, 32])
    })
    part({ level: -3, hall: 0.25, echo: 0.3 }, (place) => {
      score.arpeggio(place, marimba, 'B3', '0..2..4.1..3..2.', [0, 4])
      score.arpeggio(place, marimba, 'B3', '0.12.34.1.23.42.', [4, 24])
      score.arpeggio(place, marimba, 'B3', '4..2..0.3..1..2.', [24, 32])
    })
    part({ level: -3, hall: 0.45, echo: 0.25 }, (place) => score.melody(place, flute, `${tune} | ${bridge}`, 8))
    part({ level: -5, hall: 0.5, echo: 0.4 }, (place) => score.melody(place, keys, tune, 24))
    part({ level: -12, hall: 0.3, echo: 0.5 }, (place) => score.arpeggio(place, pluck, 'E4', '.3.2.4.1', [16, 24]))
    part({ level: -9 }, (place) => score.beats(place, drum(52, 0.08), 'X..x..X.', [4, 28]))
    part({ level: -16, hall: 0.4 }, (place) => score.beats(place, snare(0.035), '..X...X.', [8, 24], -0.15))
    part({ level: -20, hall: 0.2 }, (place) => score.beats(place, cymbal(0.02, 0.006), 'x.Xx'.repeat(4), [0, 28], 0.4))
    part({ level: -17, hall: 0.6 }, (place) => place(whoosh(2.8, 500, 5000, 0.85), 60 * score.beat))
  })
}

/** C minor with a flattened second, slow: a choir, a heartbeat, and the theme tolled from far off. */
export function maw(): Stereo {
  const score = createScore(60, 'Cm Db/C Cm Ab Fm Db Gsus G Cm Eb/Bb Ab Fm Db Bbm Gsus G')
  const toll =
    'G4:1 C5:1 D5:.5 Eb5:1.5 | Db5:4 | -:2 G4:1 C5:1 | Eb5:4 | -:1 F5:1 Eb5:1 C5:1 | Ab4:4 | D5:2 C5:2 | B4:4'
  const lament = `G4:2 Eb5:2 | Bb4:3 G4:1 | Ab4:1 C5:1 Eb5:2 | F5:3 C5:1 |
    Db5:2 Ab4:2 | Bb4:1 Db5:1 F5:2 | D5:2 C5:2 | B4:3 -:1`
  return mix({ seconds: score.seconds, loops: true, hallSeconds: 5, echoSeconds: 0.75 }, (part) => {
    part({ level: -2, hall: 0.8 }, (place) => score.chords(place, choir, 'G3'))
    part({ level: -7, hall: 0.4 }, (place) => score.chords(place, pad(520), 'C3'))
    part({ level: -4 }, (place) => score.bassLine(place, bass(60), 'x'))
    part({ level: -4, hall: 0.9, echo: 0.35 }, (place) => score.melody(place, bell, toll, 0))
    part({ level: -4, hall: 0.8, echo: 0.2 }, (place) => score.melody(place, flute, lament, 8))
    part({ level: -12, hall: 0.6, echo: 0.6 }, (place) =>
      score.arpeggio(place, pluck, 'C4', '0.2.1.3.0.2.4.1.', [6, 15]),
    )
    part({ level: -8, hall: 0.2 }, (place) => score.beats(place, drum(48, 0.1, 0.04), 'Xx......Xx......'))
    part({ level: -17, hall: 0.9 }, (place) => {
      for (const time of [28, 60]) place(whoosh(5, 200, 2400, 0.8), time, 1, (progress) => progress - 0.5)
    })
  })
}

/** C minor, driving: the riff, the theme on brass, a half-time bridge, and the theme with the choir behind it. */
export function boss(): Stereo {
  const verse = 'Cm Cm Ab Bb Cm Cm Db G'
  const score = createScore(144, `${verse} ${verse} Fm Fm Cm Cm Ab Bb Gsus G ${verse}`)
  const theme = `G4:1 C5:1 D5:.5 Eb5:1.5 | D5:.5 C5:1 G4:2.5 | Ab4:1 C5:1 Eb5:1.5 F5:.5 | D5:3 Bb4:1 |
    G4:1 C5:1 Eb5:.5 G5:1.5 | F5:.5 Eb5:1 C5:2.5 | Db5:1.5 F5:1.5 Ab5:1 | G5:2 D5:1 B4:1`
  const bridge = 'C5:3 Ab4:1 | F4:4 | Eb5:3 C5:1 | G4:4 | C5:2 Eb5:2 | D5:2 F5:2 | G5:4 | G5:2 -:2'
  const driving = [[0, 16] as const, [24, 32] as const]
  return mix({ seconds: score.seconds, loops: true, hallSeconds: 1.9, echoSeconds: score.beat * 0.75 }, (part) => {
    part({ level: -2 }, (place) => {
      for (const bars of driving) score.bassLine(place, bass(1300), 'xxoxxoxo', bars)
      score.bassLine(place, bass(600), 'x--x--x-', [16, 24])
    })
    part({ level: -6, hall: 0.25, echo: 0.3 }, (place) => score.arpeggio(place, pluck, 'G3', '0120123103201321'))
    part({ level: -8, hall: 0.5 }, (place) => score.chords(place, pad(1700, 0.2), 'Eb3'))
    part({ level: -6, hall: 0.7 }, (place) => score.chords(place, choir, 'C4', [16, 32]))
    part({ level: -1, hall: 0.4, echo: 0.15 }, (place) => {
      score.melody(place, brass, `${theme} | ${bridge} | ${theme}`, 8)
      score.melody(place, brass, theme, 24, -1)
    })
    part({ level: -5, hall: 0.4 }, (place) => {
      for (const pattern of ['0..0..0.', '2..2..2.']) score.arpeggio(place, brass, 'G3', pattern, [0, 8])
    })
    part({ level: -5 }, (place) => {
      for (const bars of driving) score.beats(place, drum(50, 0.07, 0.3), 'X.X.X.X.', bars)
      score.beats(place, drum(50, 0.12, 0.3), 'X..x....', [16, 24])
    })
    part({ level: -10, hall: 0.35 }, (place) => {
      for (const bars of driving) score.beats(place, snare(0.07), '..X...X.', bars)
      score.beats(place, snare(0.1), '....X...', [16, 23])
      score.beats(place, snare(0.05), 'x.x.x.xxxxxxXxXX', [23, 24])
    })
    part({ level: -9, hall: 0.4 }, (place) => {
      for (const bar of [7, 15, 31]) {
        score.beats(place, drum(131, 0.09), '........X.Xx....', [bar, bar + 1], -0.4)
        score.beats(place, drum(98, 0.11), '............XxXX', [bar, bar + 1], 0.4)
      }
    })
    part({ level: -18, hall: 0.2 }, (place) => score.beats(place, cymbal(0.025), 'xXxXxXxX', undefined, 0.3))
    part({ level: -15, hall: 0.5 }, (place) => {
      for (const bar of [0, 8, 16, 24]) score.beats(place, cymbal(0.5), 'X', [bar, bar + 1], -0.3)
    })
  })
}
