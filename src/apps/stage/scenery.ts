import type { Cradl, LevelDefinition, Load, Point, Rig } from 'cradl'
import { createRigDisplay } from 'cradl/pixi'
import { Container, Graphics } from 'pixi.js'
import { createLabel } from './label.js'

const TEAL = 0x3fe0c5

/** What a pack says of a level's look: its backdrop picture, and where its sounds come from. */
export class Scenery {
  readonly picture = new Container()
  readonly soundSources = new Container()
  /** The middle of the backdrop, and how far it reaches from there on every side. */
  area: (Point & { readonly reach: number }) | undefined
  #backdrop: LevelDefinition['backdrop']
  #load: Load<Rig> | undefined
  #settled = true

  constructor(private readonly cradl: Cradl) {}

  get loading(): boolean {
    return !this.#settled
  }

  show({ backdrop, ambience = [] }: LevelDefinition): void {
    this.clear()
    this.#backdrop = backdrop
    this.#load = backdrop && this.cradl.loader.rig(backdrop.image, 'prop')
    this.#settled = !backdrop
    for (const { id, at } of ambience) {
      if (!at) continue
      const rings = new Graphics().circle(0, 0, at.radius).stroke({ color: TEAL, alpha: 0.14, width: 2 })
      rings.circle(0, 0, 20).stroke({ color: TEAL, alpha: 0.3, width: 2 })
      rings.circle(0, 0, 12).stroke({ color: TEAL, alpha: 0.6, width: 2 })
      rings.circle(0, 0, 5).fill(TEAL)
      this.soundSources.addChild(new Container({ children: [rings, createLabel(id, TEAL)], x: at.x, y: at.y }))
    }
  }

  update(): void {
    if (this.#settled || this.#load?.status === 'pending') return
    this.#settled = true
    if (this.#load?.error) this.cradl.reportProblem(this.#load.error)
    if (!this.#load?.value) return
    this.#load.value.advance(0)
    const display = this.picture.addChild(createRigDisplay(this.#load.value))
    const { x, y, scale = 1 } = this.#backdrop ?? {}
    const { minX, minY, width, height } = display.getLocalBounds()
    display.scale.set(scale)
    display.position.set(x === undefined ? 0 : x - minX * scale, y === undefined ? 0 : y - minY * scale)
    const middle = { x: display.x + (minX + width / 2) * scale, y: display.y + (minY + height / 2) * scale }
    this.area = { ...middle, reach: (Math.min(width, height) * scale) / 2 }
  }

  clear(): void {
    this.area = undefined
    for (const child of this.picture.removeChildren()) child.destroy()
    for (const child of this.soundSources.removeChildren()) child.destroy({ children: true })
    this.#load?.release()
  }
}
