import { Container, type Rectangle } from 'pixi.js'
import { type Game, reportProblem } from '../flow/game.js'
import type { LevelId } from '../sim/levels.js'
import { between, clamp, length, seededRandom, TAU } from '../sim/maths.js'
import { Batch } from './batch.js'
import { AMBER, TEAL, WHITE } from './palette.js'
import { loadSheet, type Sheet } from './sheet.js'
import type { Sprites } from './sprites.js'

type Sky = Sheet<'nebula' | 'planet' | 'star'>

interface Look {
  /** Where the planet stands, in world units from the middle of the screen, when the camera is at the origin. */
  readonly planet: readonly [x: number, y: number, scale: number]
  readonly farRocks: number
  readonly rockTint: number
}

const LOOKS: Record<LevelId, Look> = {
  anchorage: { planet: [440, -190, 0.8], farRocks: 0, rockTint: 0 },
  shoals: { planet: [250, -150, 0.8], farRocks: 22, rockTint: 0x6e3c44 },
  maw: { planet: [270, -130, 0.95], farRocks: 9, rockTint: 0x40306a },
}

const random = seededRandom(5)
const scatter = (count: number, near: number, far: number): { x: number; y: number; depth: number; turn: number }[] =>
  Array.from({ length: count }, () => ({ x: random(), y: random(), depth: between(random, near, far), turn: random() }))
const STARS = scatter(110, 0.01, 0.05).map((star) => ({ ...star, size: 0.25 + star.turn ** 4 * 0.5 }))
const ROCKS = scatter(22, 0.16, 0.42).sort((one, other) => one.depth - other.depth)
const DUST = scatter(26, 0.6, 1.1)
const STAR_TINTS = [WHITE, WHITE, TEAL, AMBER, 0xaab8ff]

/** Wraps a scrolled position into a field `side` wide, centred on 0. */
function wrap(share: number, scroll: number, side: number): number {
  const at = share - scroll / side
  return (at - Math.floor(at) - 0.5) * side
}

/** The layers behind the world. The farther one is, the less it answers to the camera's travel and zoom. */
export class Backdrop {
  readonly container = new Container()
  readonly #far = new Batch()
  readonly #near = new Batch()
  readonly #skies = new Map<LevelId, Sky | null>()
  readonly #sprites: Sprites
  readonly #previous = { x: 0, y: 0 }

  constructor(sprites: Sprites) {
    this.#sprites = sprites
    this.container.addChild(this.#far.container, this.#near.container)
  }

  /** Loads the level's sky, behind the loading screen if that is up. Without it, the level is played against black. */
  async prepare(game: Game): Promise<void> {
    const { id } = game.sim.level
    if (this.#skies.has(id)) return
    this.#skies.set(id, null)
    const hold = game.cradl.hold({ loading: true, reason: `Sky.${id}` })
    try {
      this.#skies.set(id, await loadSheet(`art/sky-${id}.svg`, ['nebula', 'planet', 'star']))
    } catch (error) {
      this.#skies.delete(id)
      reportProblem(game, (error as Error).message)
    }
    hold.release()
  }

  /** `unit` is the pixels to a world unit at zoom 1. */
  draw({ sim }: Game, world: Container, screen: Rectangle, unit: number, calm: boolean): void {
    const { x, y } = world.pivot
    const zoom = world.scale.x / unit
    const side = (length(screen.width, screen.height) / unit) * 1.15
    const look = LOOKS[sim.level.id]
    this.container.position.set(screen.width / 2, screen.height / 2)
    this.container.scale.set(unit)
    this.container.rotation = world.rotation

    const sky = this.#skies.get(sim.level.id)
    if (sky) {
      const drift = side * 0.06
      this.#far.put(sky.nebula, clamp(-x * 0.02, -drift, drift), clamp(-y * 0.02, -drift, drift), 0, side / 800)
      for (let index = 0; index < STARS.length; index++) {
        const star = STARS[index]
        const [across, down] = [wrap(star.x, x * star.depth, side), wrap(star.y, y * star.depth, side)]
        const shine = calm ? 0.7 : 0.45 + Math.abs(wrap(star.turn, -sim.time * (1 + star.turn), TAU)) / TAU
        this.#far.put(sky.star, across, down, 0, star.size, STAR_TINTS[index % 5], shine)
      }
      const [planetX, planetY, size] = look.planet
      const swell = zoom ** 0.15
      // An upright screen has its room above the ship, not beside it.
      const wide = Math.min(1, screen.width / screen.height / 1.5)
      const [across, down] = [planetX * wide - x * 0.07, planetY / wide ** 0.6 - y * 0.07]
      this.#far.put(sky.planet, across * swell, down * swell, 0, size * swell, 0xb4b4c4)
    }

    const { rock0, rock2, spark, glow } = this.#sprites
    for (let index = 0; index < look.farRocks; index++) {
      const rock = ROCKS[Math.floor((index * ROCKS.length) / look.farRocks)]
      const swell = zoom ** rock.depth
      const across = wrap(rock.x, x * rock.depth + sim.time * 6, side) * swell
      const down = wrap(rock.y, y * rock.depth, side) * swell
      this.#near.put(index % 2 ? rock0 : rock2, across, down, rock.turn * TAU, rock.depth * 0.8 * swell, look.rockTint)
    }

    const [dx, dy] = [x - this.#previous.x, y - this.#previous.y]
    const travel = length(dx, dy)
    // A jump is a cut, not speed.
    const streak = calm || travel > 120 || travel < 2 ? 0 : Math.min(travel / 14, 2.5)
    const heading = Math.atan2(-dy, -dx)
    for (const mote of DUST) {
      const across = wrap(mote.x, x * mote.depth, side * 1.3) * zoom
      const down = wrap(mote.y, y * mote.depth, side * 1.3) * zoom
      if (streak) this.#near.put(spark, across, down, heading, 0.35 * zoom, 0xcfe0ff, 0.3, 1 + streak * 2)
      else this.#near.put(glow, across, down, 0, 0.07 * zoom, 0xcfe0ff, 0.5)
    }
    Object.assign(this.#previous, { x, y })
    this.#far.flush()
    this.#near.flush()
  }
}
