import { addEntity } from 'bitecs'
import type { Cradl, Load, Place, Point, Rig } from 'cradl'
import { createRigDisplay, type PixiView } from 'cradl/pixi'
import { Container, Graphics } from 'pixi.js'
import { Heading } from './heading.js'

const TOP_SPEED = 420
/** How quickly the velocity closes on what is asked, per second. */
const RESPONSE = 4
/** A click-to-move slows down within the first distance, and has arrived within the second. */
const BRAKING_DISTANCE = 200
const ARRIVED = 12

/** The player's pawn: it wears the chosen loadout and flies by the install's input. */
export class Ship {
  readonly entity: number
  readonly display = new Container()
  readonly heading = new Heading(this.display)
  readonly #cradl: Cradl
  readonly #view: PixiView
  readonly #velocity = { x: 0, y: 0 }
  #load: Load<Rig> | undefined
  #detach: (() => void) | undefined
  #dressed = false

  constructor(cradl: Cradl, view: PixiView) {
    this.#cradl = cradl
    this.#view = view
    this.entity = addEntity(cradl.world)
    // The view mirrors a rig that faces left, as for one seen from the side. This one turns instead.
    this.display.onRender = () => {
      this.display.scale.x = Math.abs(this.display.scale.x)
    }
    cradl.on('haltMovement', () => this.#halt())
  }

  /** Reads the rig afresh, so that an edit shows. */
  wear(loadout: string | null): void {
    this.undress()
    const path = loadout === null ? undefined : this.#cradl.content.loadouts?.[loadout].visuals
    this.#load = path === undefined ? undefined : this.#cradl.loader.rig(path, 'ship')
    this.#dressed = false
    this.#cradl.setLoadout(loadout)
  }

  get dressed(): boolean {
    return this.#dressed
  }

  undress(): void {
    this.#detach?.()
    for (const child of this.display.removeChildren()) child.destroy()
    this.#load?.release()
  }

  place({ x, y, rotation = 0 }: Place): void {
    this.display.position.set(x, y)
    this.display.angle = rotation
    this.heading.goal = undefined
    this.#halt()
  }

  update(seconds: number): void {
    if (!this.#dressed && this.#load?.status !== 'pending') this.#dress()
    this.#load?.value?.advance(seconds)
    const wish = this.#wish()
    const share = 1 - Math.exp(-RESPONSE * seconds)
    this.#velocity.x += (wish.x * TOP_SPEED - this.#velocity.x) * share
    this.#velocity.y += (wish.y * TOP_SPEED - this.#velocity.y) * share
    this.display.x += this.#velocity.x * seconds
    this.display.y += this.#velocity.y * seconds
    if (wish.x !== 0 || wish.y !== 0) this.heading.goal = (Math.atan2(wish.y, wish.x) * 180) / Math.PI
    this.heading.update(this.#cradl, this.entity)
  }

  #dress(): void {
    const rig = this.#load?.value
    if (this.#load?.error) this.#cradl.reportProblem(this.#load.error)
    this.display.addChild(rig ? createRigDisplay(rig) : plainShip())
    this.#detach = this.#view.attach(this.entity, this.display, rig)
    this.#cradl.markVisualsApplied(this.entity)
    this.#dressed = true
  }

  #wish(): Point {
    const { move, moveTarget } = this.#cradl.input
    if (!moveTarget) return move
    const [x, y] = [moveTarget.x - this.display.x, moveTarget.y - this.display.y]
    const distance = Math.hypot(x, y)
    if (distance < ARRIVED) this.#cradl.stopMoving()
    const scale = 1 / Math.max(distance, BRAKING_DISTANCE)
    return { x: x * scale, y: y * scale }
  }

  #halt(): void {
    this.#velocity.x = 0
    this.#velocity.y = 0
  }
}

/** Stands in when the pack has no ship, or its rig is broken. */
function plainShip(): Graphics {
  return new Graphics()
    .poly([36, 0, -28, 24, -16, 0, -28, -24])
    .fill(0x141a33)
    .stroke({ color: 0x3fe0c5, width: 2, join: 'round' })
}
