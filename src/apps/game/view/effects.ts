import { between, seededRandom, TAU } from '../sim/maths.js'
import type { Effect } from '../sim/sim.js'
import { AMBER, CORAL, TEAL, VIOLET, WHITE } from './palette.js'
import type { ParticleStyle, Particles } from './particles.js'
import type { Sprites } from './sprites.js'

/** `size` is the radius of whatever it happened to. */
export type Effects = Record<Effect, (x: number, y: number, size: number) => void>

export function createEffects(sprites: Sprites, particles: Particles): Effects {
  const random = seededRandom(3)
  const shining = (frame: keyof Sprites, tint: number, seconds: number, from: number, to: number): ParticleStyle => ({
    frame: sprites[frame],
    layer: 'light',
    tint,
    seconds,
    from,
    to,
  })
  const spark = shining('spark', AMBER, 0.35, 0.9, 0.3)
  const glint = shining('flare', TEAL, 0.4, 0.5, 0.1)
  const impact = shining('flare', 0xffe0a8, 0.12, 0.6, 0.3)
  const flash = shining('glow', 0xffd9a0, 0.35, 2.4, 3.2)
  const shock = shining('ring', AMBER, 0.45, 0.1, 0.9)
  const warp = shining('ring', VIOLET, 0.7, 0.1, 1.1)
  const ripple = shining('ring', TEAL, 0.3, 0.1, 0.5)
  const streak = shining('spark', WHITE, 0.6, 1.4, 0.4)
  const chip: ParticleStyle = { frame: sprites.chip, layer: 'solid', seconds: 0.9, from: 1, to: 0.5, alpha: 3, spin: 5 }
  const scrap = { ...chip, tint: 0x9080c0 }
  const dust: ParticleStyle = { frame: sprites.puff, layer: 'solid', seconds: 0.7, from: 0.5, to: 1, tint: 0x9a8aa6 }
  const smoke = { ...dust, seconds: 0.9, tint: 0x4a3a60, alpha: 1.4 }
  const fire = { ...dust, seconds: 0.55, from: 1, to: 0.2, tint: CORAL, alpha: 4 }
  const core = { ...fire, seconds: 0.42, tint: 0xffd27a }

  function spray(style: ParticleStyle, count: number, x: number, y: number, speed: number, size = 1, delay = 0): void {
    for (let index = 0; index < count; index++) {
      const [pace, scale] = [speed * between(random, 0.4, 1), size * between(random, 0.6, 1.1)]
      particles.add(style, x, y, random() * TAU, pace, scale, delay)
    }
  }

  function explode(x: number, y: number, radius: number, delay = 0): void {
    const size = radius / 32
    spray(smoke, 4, x, y, 170 * size, size, delay)
    spray(scrap, 4, x, y, 380, 0.8, delay)
    spray(fire, 5, x, y, 220 * size, size, delay)
    spray(core, 3, x, y, 120 * size, size * 0.8, delay)
    spray(spark, 8, x, y, 800 * Math.sqrt(size), 1.2, delay)
    particles.add(flash, x, y, 0, 0, size * 0.7, delay)
    particles.add(shock, x, y, 0, 0, size, delay)
  }

  return {
    fired() {},
    enemyFired() {},
    dashed: (x, y) => particles.add(ripple, x, y),
    hit(x, y) {
      particles.add(impact, x, y, random())
      spray(spark, 2, x, y, 520)
    },
    chipped(x, y) {
      particles.add(impact, x, y, random())
      spray(chip, 1, x, y, 240, 0.5)
    },
    shattered(x, y, radius) {
      spray(dust, 6, x, y, radius * 3.4, radius / 45)
      spray(chip, 8, x, y, radius * 4 + 100, 1.2)
    },
    exploded: (x, y, radius) => explode(x, y, radius + 6),
    blast(x, y, radius) {
      const bursts = Math.ceil(radius / 16)
      explode(x, y, radius + 30)
      for (let burst = 1; burst <= bursts; burst++) {
        const reach = radius * 1.6
        explode(x + between(random, -reach, reach), y + between(random, -reach, reach), 42, burst * 0.13)
      }
    },
    collected: (x, y) => spray(glint, 2, x, y, 180),
    warped(x, y, radius) {
      particles.add(warp, x, y, 0, 0, radius / 30)
      spray(streak, 14, x, y, radius * 14)
    },
  }
}
