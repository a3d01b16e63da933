import { addEntity, removeEntity } from 'bitecs'
import type { Cradl, Point, Sequence } from 'cradl'
import type { PixiView } from 'cradl/pixi'
import { Container, Graphics, GraphicsContext } from 'pixi.js'
import { PLAYER, PLAYER_PROXY } from '../../../sequence/names.js'
import { standInSpots } from './posed.js'

const GOLDEN_ANGLE = 2.4
/** White, so that a tint shows as it is, and pointed, so that a rotation does. */
const MARKER = new GraphicsContext()
  .regularPoly(0, 0, 30, 6, Math.PI / 6)
  .fill({ color: 0xffffff, alpha: 0.14 })
  .stroke({ color: 0xffffff, width: 2, alpha: 0.85 })
  .poly([16, 0, -8, 11, -3, 0, -8, -11])
  .fill(0xffffff)

export function spotOf(binding: string, index = 0): Point {
  const chosen = standInSpots.value.find(([name]) => name === binding)?.[1]
  if (chosen || binding === PLAYER) return chosen ?? { x: 0, y: 0 }
  const [distance, angle] = [240 + 40 * index, GOLDEN_ANGLE * index - 0.5]
  return { x: Math.round(distance * Math.cos(angle)), y: Math.round(distance * Math.sin(angle)) }
}

/** A pack has no level in it, so each entity that a sequence expects of the level is played by a marker. */
export class StandIns {
  readonly display = new Container()
  readonly byName = new Map<string, { readonly entity: number; readonly marker: Container }>()

  constructor(
    private readonly cradl: Cradl,
    private readonly view: PixiView,
  ) {}

  castFor(sequence: Sequence | undefined): void {
    const spawned = [PLAYER, PLAYER_PROXY, ...(sequence?.props ?? []).map(({ binding }) => binding)]
    const names = (sequence?.bindings ?? []).filter((name) => !spawned.includes(name))
    for (const [name, { entity, marker }] of this.byName) {
      if (names.includes(name)) continue
      marker.destroy()
      removeEntity(this.cradl.world, entity)
      this.byName.delete(name)
    }
    names.forEach((name, index) => {
      const { marker } = this.byName.get(name) ?? this.spawn(name)
      marker.position.copyFrom(spotOf(name, index))
    })
  }

  poseOf(entity: number): Point | undefined {
    for (const standIn of this.byName.values()) if (standIn.entity === entity) return standIn.marker.position
    return undefined
  }

  private spawn(name: string): { marker: Container } {
    const standIn = { entity: addEntity(this.cradl.world), marker: this.display.addChild(new Graphics(MARKER)) }
    this.cradl.bind(standIn.entity, name)
    this.view.attach(standIn.entity, standIn.marker)
    this.byName.set(name, standIn)
    return standIn
  }
}
