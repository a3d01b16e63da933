import type { Object3D } from 'three'
import type { Actor } from '../../components/playback-view.js'
import type { CradlCore } from '../../cradl.js'
import type { Rig } from '../../rig/port.js'
import type { BindingPose } from '../../sequence/types.js'
import type { Driver } from '../host/drivers.js'

/** A host's own kind of rig, such as a loaded glTF, that a sequence spawns as a prop or as the proxy. */
export interface ThreeRig extends Rig {
  /** It is in the scene while the sequence lives, and plays clips from its `animations`. Freeing it is up to `dispose`. */
  readonly display: Object3D
}

interface Prop {
  readonly display: Object3D
  readonly values: BindingPose | undefined
  readonly driver: Driver | undefined
}

/** Keeps the proxy and the props in the scene. */
export class Props {
  readonly #cradl: CradlCore<Object3D>
  readonly #scene: Object3D
  readonly #createDriver: (object: Object3D, values: BindingPose) => Driver
  readonly #report: (message: string) => void
  readonly #props = new Map<Actor, Prop>()
  readonly #applied: Driver[] = []

  constructor(
    cradl: CradlCore<Object3D>,
    scene: Object3D,
    createDriver: (object: Object3D, values: BindingPose) => Driver,
    report: (message: string) => void,
  ) {
    this.#cradl = cradl
    this.#scene = scene
    this.#createDriver = createDriver
    this.#report = report
  }

  /** Adds and removes them. It is called outside a render, since listeners of the scene's may act on that. */
  update(): void {
    const { actors, pawn } = this.#cradl
    if (this.#props.size > 0) this.#props.forEach(this.#removeIfGone)
    for (let index = 0; index < actors.length; index++) {
      const actor = actors[index]
      const { values, binding, loadout } = actor
      const { display } = actor.rig as Partial<ThreeRig>
      if (!display?.isObject3D) {
        this.#report(
          `"${binding}" is not drawn: in three.js a prop must come from \`rigKinds\`, with an Object3D as its \`display\``,
        )
        continue
      }
      // Where no track places the proxy, it stands in for the pawn.
      if (loadout !== null && pawn) {
        display.position.copy(pawn.position)
        display.quaternion.copy(pawn.quaternion)
      }
      const known = this.#props.get(actor)
      if (!known) this.#scene.add(display)
      if (!known || known.values !== values)
        this.#props.set(actor, { display, values, driver: values && this.#createDriver(display, values) })
    }
  }

  apply(): void {
    if (this.#props.size > 0) this.#props.forEach(this.#applyOne)
  }

  restore(): void {
    while (this.#applied.length > 0) this.#applied.pop()?.restore()
  }

  destroy(): void {
    for (const { display } of this.#props.values()) display.removeFromParent()
    this.#props.clear()
  }

  readonly #applyOne = ({ driver }: Prop): void => {
    if (!driver) return
    this.#applied.push(driver)
    driver.apply()
  }

  readonly #removeIfGone = ({ display }: Prop, actor: Actor): void => {
    if (this.#cradl.actors.includes(actor)) return
    display.removeFromParent()
    this.#props.delete(actor)
  }
}
