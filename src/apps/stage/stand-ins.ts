import { addEntity, removeEntity } from 'bitecs'
import type { Cradl, Point, Sequence } from 'cradl'
import type { PixiView } from 'cradl/pixi'
import { Container, Graphics, GraphicsContext } from 'pixi.js'
import { Heading } from './heading.js'
import { createLabel } from './label.js'

/** Spreads any number of stand-ins round a point. */
const GOLDEN_ANGLE = 2.4
const REACH = 640
/** White, so that a tint shows as it is, and pointed, so that a rotation does. */
const MARKER = new GraphicsContext()
  .regularPoly(0, 0, 30, 6, Math.PI / 6)
  .fill({ color: 0xffffff, alpha: 0.14 })
  .stroke({ color: 0xffffff, width: 2, alpha: 0.85 })
  .poly([16, 0, -8, 11, -3, 0, -8, -11])
  .fill(0xffffff)

/** The bindings that a sequence expects the level to supply. */
export function levelBindingsOf({ bindings, props, videos = [] }: Sequence): string[] {
  const spawned = new Set(['Player', 'PlayerProxy', ...[...props, ...videos].map(({ binding }) => binding)])
  return bindings.filter((name) => !spawned.has(name))
}

/** The first ten or so stay within `reach`. */
export function spotAround({ x, y }: Point, index: number, reach = REACH): Point {
  const [distance, angle] = [(240 + 40 * index) * Math.min(1, reach / REACH), GOLDEN_ANGLE * index - 0.5]
  return { x: Math.round(x + distance * Math.cos(angle)), y: Math.round(y + distance * Math.sin(angle)) }
}

/** Someone on the stage. */
export interface Figure {
  readonly entity: number
  readonly display: Container
  readonly heading: Heading
}

/** A pack has no level in it, so each entity that a scene expects of the level is played by a marker. */
export class StandIns {
  readonly display = new Container()
  readonly #byName = new Map<string, Figure>()

  constructor(
    private readonly cradl: Cradl,
    private readonly view: PixiView,
    private readonly labelled: boolean,
  ) {}

  get names(): string[] {
    return [...this.#byName.keys()]
  }

  /** Makes the stand-in if there is none of that name, and gives its entity. */
  place(name: string, spot: Point): number {
    const { entity, display } = this.#byName.get(name) ?? this.#spawn(name)
    display.position.copyFrom(spot)
    return entity
  }

  update(): void {
    for (const { entity, heading } of this.#byName.values()) heading.update(this.cradl, entity)
  }

  keepOnly(names: readonly string[]): void {
    for (const [name, { entity, display }] of this.#byName) {
      if (names.includes(name)) continue
      display.destroy({ children: true, context: false })
      removeEntity(this.cradl.world, entity)
      this.#byName.delete(name)
    }
  }

  of(entity: unknown): Figure | undefined {
    return [...this.#byName.values()].find((standIn) => standIn.entity === entity)
  }

  #spawn(name: string): Figure {
    const marker = this.display.addChild(new Container())
    const heading = new Heading(marker.addChild(new Graphics(MARKER)))
    if (this.labelled) marker.addChild(createLabel(name, 0xffffff))
    const entity = addEntity(this.cradl.world)
    const figure = { entity, display: marker, heading }
    this.#byName.set(name, figure)
    this.cradl.bind(entity, name)
    this.view.attach(entity, marker)
    return figure
  }
}
