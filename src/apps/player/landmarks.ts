import { addEntity, removeEntity } from 'bitecs'
import type { Cradl, LevelDefinition, Point, Sequence } from 'cradl'
import type { PixiView } from 'cradl/pixi'
import { Container, Graphics, Text } from 'pixi.js'

const AMBER = 0xffb454
const TEAL = 0x3fe0c5
const STAND_IN_DISTANCE = 260
/** Spreads any number of stand-ins round the origin. */
const GOLDEN_ANGLE = 2.4

/** What a pack names but only a host can supply: the level's entities, and the things that make its sounds. */
export class Landmarks {
  readonly display = new Container()
  readonly #standIns = new Map<number, { readonly name: string; readonly marker: Container }>()
  readonly #cradl: Cradl
  readonly #view: PixiView

  constructor(cradl: Cradl, view: PixiView) {
    this.#cradl = cradl
    this.#view = view
  }

  enter({ ambience = [] }: LevelDefinition): void {
    for (const entity of this.#standIns.keys()) removeEntity(this.#cradl.world, entity)
    this.#standIns.clear()
    for (const child of this.display.removeChildren()) child.destroy({ children: true })
    for (const { id, at } of ambience) {
      if (!at) continue
      const rings = new Graphics().circle(0, 0, at.radius).stroke({ color: TEAL, alpha: 0.14, width: 2 })
      rings
        .circle(0, 0, 20)
        .stroke({ color: TEAL, alpha: 0.3, width: 2 })
        .circle(0, 0, 12)
        .stroke({ color: TEAL, alpha: 0.6, width: 2 })
      this.#add(rings.circle(0, 0, 5).fill(TEAL), id, TEAL, at)
    }
  }

  /** Binds a labelled marker to each of the host's entities that the sequence names. */
  standInFor({ bindings, props }: Sequence): void {
    const taken = [
      'Player',
      'PlayerProxy',
      ...props.map(({ binding }) => binding),
      ...[...this.#standIns.values()].map(({ name }) => name),
    ]
    for (const name of bindings.filter((binding) => !taken.includes(binding))) {
      const angle = this.#standIns.size * GOLDEN_ANGLE - 0.6
      const shape = new Graphics()
        .poly([24, 0, 0, 18, -18, 0, 0, -18])
        .fill({ color: AMBER, alpha: 0.15 })
        .stroke({ color: AMBER, width: 2 })
      const marker = this.#add(shape, name, AMBER, {
        x: Math.cos(angle) * STAND_IN_DISTANCE,
        y: Math.sin(angle) * STAND_IN_DISTANCE,
      })
      const entity = addEntity(this.#cradl.world)
      this.#standIns.set(entity, { name, marker })
      this.#cradl.bind(entity, name)
      this.#view.attach(entity, marker)
    }
  }

  poseOf(entity: number): Point | undefined {
    return this.#standIns.get(entity)?.marker.position
  }

  #add(shape: Graphics, name: string, fill: number, { x, y }: Point): Container {
    const label = new Text({
      text: name,
      anchor: { x: 0.5, y: 0 },
      y: 28,
      resolution: 3,
      style: { fontFamily: 'Oxanium', fontSize: 15, fill },
    })
    return this.display.addChild(new Container({ children: [shape, label], x, y }))
  }
}
