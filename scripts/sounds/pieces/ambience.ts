import { mix } from '../synth/desk.js'
import { bell, marimba } from '../synth/instruments.js'
import { blast, drum, whoosh } from '../synth/percussion.js'
import { hertzOf } from '../synth/score.js'
import { noise, render, type Stereo, swell, TAU } from '../synth/signal.js'
import { air, drone } from '../synth/textures.js'

const BED_SECONDS = 24
const HUM_SECONDS = 6

/** A harbour: ventilation, a reactor on D, and far-off docking chimes. Each bed is in the key of its level's music. */
export function bedAnchorage(): Stereo {
  return mix({ seconds: BED_SECONDS, loops: true, hallSeconds: 4, echoSeconds: 0.37 }, (part) => {
    part({ level: 0 }, (place) => air(place, BED_SECONDS, 260, 0.8))
    part({ level: -13 }, (place) => air(place, BED_SECONDS, 1700, 1.5))
    part({ level: -4, hall: 0.3 }, (place) => drone(place, BED_SECONDS, 'D2 A2 D3 A3', 0.12, 0.35))
    part({ level: -11, hall: 1.5, echo: 0.7 }, (place) => {
      place(bell(hertzOf('A5'), 1), 4, 1, -0.6)
      place(bell(hertzOf('E6'), 1), 4.4, 0.7, -0.6)
      place(bell(hertzOf('D6'), 1), 17, 0.8, 0.7)
    })
    part({ level: -9, hall: 1.2 }, (place) => place(whoosh(5, 900, 300, 0.4), 9, 1, (progress) => 1.6 * progress - 0.8))
  })
}

/** A belt: thin dust, and rocks that knock together out of sight. */
export function bedShoals(): Stereo {
  const random = noise(11)
  return mix({ seconds: BED_SECONDS, loops: true, hallSeconds: 3.5, echoSeconds: 0.29 }, (part) => {
    part({ level: -1 }, (place) => air(place, BED_SECONDS, 130, 0.9))
    part({ level: -3, hall: 0.5 }, (place) => air(place, BED_SECONDS, 700, 3))
    part({ level: -9 }, (place) => drone(place, BED_SECONDS, 'E2 B2 E3', 0.1, 0.5))
    part({ level: -5, hall: 1 }, (place) => {
      for (const time of [2, 9.5, 14, 20.5])
        place(blast(0.35, 500, time * 2), time, 0.8 + 0.2 * random(), 0.8 * random())
    })
    part({ level: -15, hall: 1.2, echo: 0.5 }, (place) => {
      for (let count = 0; count < 14; count++) {
        const pebble = marimba(hertzOf(['E6', 'B5', 'A6', 'D6'][count % 4]), 0.1)
        place(pebble, BED_SECONDS * Math.abs(random()), 0.6 + 0.4 * random(), 0.9 * random())
      }
    })
  })
}

/** A throat: slow breath, a low C, and something large turning over. */
export function bedMaw(): Stereo {
  return mix({ seconds: BED_SECONDS, loops: true, hallSeconds: 6 }, (part) => {
    part({ level: 0 }, (place) => air(place, BED_SECONDS, 110, 1.2))
    part({ level: -3, hall: 0.4 }, (place) => drone(place, BED_SECONDS, 'C2 G2 C3', 0.2, 0.6))
    part({ level: -3, hall: 0.8 }, (place) => {
      for (const time of [0, 8, 16]) {
        place(whoosh(3.6, 280, 760, 0.7), time, 0.8, -0.3)
        place(whoosh(4.4, 620, 190, 0.25), time + 3.6, 1, 0.3)
      }
    })
    part({ level: -9, hall: 1.5 }, (place) => {
      const groan = render(4, (time) => {
        const phase = TAU * (196 * time - 8 * time * time)
        return Math.sin(phase + 1.5 * Math.sin(phase / 2)) * swell(time, 1.5, 2, 2)
      })
      place(groan, 11, 1, 0.5)
    })
  })
}

export function humStation(): Stereo {
  return mix({ seconds: HUM_SECONDS, loops: true }, (part) => {
    part({ level: 0 }, (place) => drone(place, HUM_SECONDS, 'D2 D3 A3 D4 A4', 0.5, 0.3))
    part({ level: -9 }, (place) => air(place, HUM_SECONDS, 500, 1.2))
    part({ level: -12, hall: 0.5 }, (place) => {
      for (let count = 0; count < 8; count++) place(drum(count % 2 ? 110 : 73, 0.06), 0.3 + count * 0.75)
    })
  })
}

/** Open fifths on G and D, which sit well in every level's key. */
export function humPortal(): Stereo {
  return mix({ seconds: HUM_SECONDS, loops: true, hallSeconds: 3 }, (part) => {
    part({ level: 0, hall: 0.4 }, (place) => drone(place, HUM_SECONDS, 'G2 D3 G3 D4', 1, 0.5))
    part({ level: -8, hall: 1 }, (place) => drone(place, HUM_SECONDS, 'G4 D5 G5 D6', 2.5, 0.9))
    part({ level: -7, hall: 0.6 }, (place) => air(place, HUM_SECONDS, 1200, 6))
  })
}

export function humJammer(): Stereo {
  return mix({ seconds: HUM_SECONDS, loops: true }, (part) => {
    part({ level: 0 }, (place) => drone(place, HUM_SECONDS, 'E2 E3 Bb3 E4 F4 Bb4', 6, 0.8))
    part({ level: -6, hall: 0.3 }, (place) => {
      const random = noise(5)
      for (let count = 0; count < 24; count++) {
        place(whoosh(0.16, 1600 + 900 * random(), 1400, 0.2), 0.05 + count / 4, 0.6 + 0.4 * random(), 0.5 * random())
      }
    })
  })
}
