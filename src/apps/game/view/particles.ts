import type { Brush } from './brush.js'
import { WHITE } from './palette.js'
import type { Frame } from './sheet.js'

const MAX_PARTICLES = 500

export interface ParticleStyle {
  readonly frame: Frame
  readonly layer: 'haze' | 'solid' | 'light'
  readonly seconds: number
  /** The scale at birth and at death. */
  readonly from: number
  readonly to: number
  readonly tint?: number
  readonly alpha?: number
  readonly spin?: number
}

interface Particle {
  style: ParticleStyle
  x: number
  y: number
  angle: number
  speed: number
  size: number
  stretch: number
  /** Negative while it waits to appear. */
  age: number
}

/** Sparks, smoke and trails. Each is a function of its age, so that ageing them is all a tick does. */
export class Particles {
  readonly #all: Particle[] = []
  #count = 0

  add(style: ParticleStyle, x: number, y: number, angle = 0, speed = 0, size = 1, delay = 0, stretch = 1): void {
    if (this.#count === MAX_PARTICLES) return
    this.#all[this.#count++] = { style, x, y, angle, speed, size, stretch, age: -delay }
  }

  clear(): void {
    this.#count = 0
  }

  advance(seconds: number): void {
    const all = this.#all
    let alive = 0
    for (let index = 0; index < this.#count; index++) {
      const particle = all[index]
      particle.age += seconds
      if (particle.age < particle.style.seconds) all[alive++] = particle
    }
    this.#count = alive
  }

  draw(brush: Brush): void {
    for (let index = 0; index < this.#count; index++) {
      const { style, x, y, angle, speed, size, stretch, age } = this.#all[index]
      if (age < 0) continue
      const left = 1 - age / style.seconds
      const eased = 1 - left * left
      const travel = (speed * style.seconds * eased) / 2
      const width = style.from + (style.to - style.from) * eased
      brush[style.layer].put(
        style.frame,
        x + Math.cos(angle) * travel,
        y + Math.sin(angle) * travel,
        angle + (style.spin ?? 0) * age,
        width * size,
        style.tint ?? WHITE,
        (style.alpha ?? 1) * left,
        // A stretched particle keeps its length as it narrows, so that a trail has no gaps.
        stretch === 1 ? 1 : stretch / width,
      )
    }
  }
}
