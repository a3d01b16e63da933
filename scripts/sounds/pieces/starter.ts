// The sounds of the starter pack and the examples. They are short, to keep the package small.
import { mix } from '../synth/desk.js'
import { bass, bell, flute, keys, pad } from '../synth/instruments.js'
import { whoosh } from '../synth/percussion.js'
import { createScore, hertzOf } from '../synth/score.js'
import type { Stereo } from '../synth/signal.js'
import { air, drone } from '../synth/textures.js'

/** Six seconds: a ship passes, and three chords come home to D. */
export function arrival(): Stereo {
  const score = createScore(140, 'Gmaj9 Asus Dadd9')
  return mix({ seconds: 6, hallSeconds: 2, echoSeconds: score.beat * 0.75 }, (part) => {
    part({ level: -3, hall: 0.6 }, (place) => score.chords(place, pad(1900, 0.3), 'F#3'))
    part({ level: -5 }, (place) => score.bassLine(place, bass(150), 'x'))
    part({ level: -6, hall: 0.5, echo: 0.4 }, (place) => score.arpeggio(place, keys, 'A3', '01234543', [0, 2]))
    part({ level: -1, hall: 0.6 }, (place) => score.melody(place, flute, 'B4:2 D5:2 | E5:3 A4:1 | F#5:4', 0))
    part({ level: -12, hall: 0.4 }, (place) =>
      place(whoosh(2.5, 400, 4000), 0.3, 1, (progress) => 1.6 * progress - 0.8),
    )
  })
}

export function space(): Stereo {
  return mix({ seconds: 9, loops: true, hallSeconds: 3 }, (part) => {
    part({ level: -2 }, (place) => air(place, 9, 300, 0.8))
    part({ level: 0, hall: 0.4 }, (place) => drone(place, 9, 'D2 A2 D3 A3 E4', 0.12, 0.4))
  })
}

export function beacon(): Stereo {
  return mix({ seconds: 3, loops: true, hallSeconds: 1.5, echoSeconds: 0.375 }, (part) => {
    part({ level: 0, hall: 0.5, echo: 0.5 }, (place) => place(bell(hertzOf('A5'), 0.6), 0.3))
    part({ level: -8 }, (place) => drone(place, 3, 'D3 A3', 0.7, 0.3))
  })
}

export function wind(): Stereo {
  return mix({ seconds: 6, loops: true }, (part) => {
    part({ level: 0 }, (place) => air(place, 6, 350, 1))
    part({ level: -8 }, (place) => air(place, 6, 900, 4))
  })
}
