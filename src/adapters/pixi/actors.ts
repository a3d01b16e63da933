import { Container } from 'pixi.js'
import type { Actor } from '../../components/playback.js'
import type { Cradl } from '../../cradl.js'
import { applyValues } from './apply-values.js'
import type { CheckClip } from './check-clip.js'
import { reportTo } from './report.js'
import { createRigDisplay } from './rig-display.js'

/** Mirrors the proxy and the props that a sequence has spawned. */
export class Actors {
  readonly container = new Container({ label: 'cradl actors', sortableChildren: true })
  readonly #cradl: Cradl
  readonly #checkClip: CheckClip
  /** Null for an actor that cannot be drawn. */
  readonly #displays = new Map<Actor, Container | null>()

  constructor(cradl: Cradl, checkClip: CheckClip) {
    this.#checkClip = checkClip
    this.#cradl = cradl
  }

  update(): void {
    const cradl = this.#cradl
    const { actors } = cradl
    if ((actors.length === 0 && this.#displays.size === 0) || this.container.destroyed) return
    for (const [actor, display] of this.#displays) {
      if (actors.includes(actor)) continue
      display?.destroy()
      this.#displays.delete(actor)
    }
    for (const actor of actors) {
      if (!this.#displays.has(actor)) this.#displays.set(actor, this.#spawn(actor))
      const display = this.#displays.get(actor)
      if (display && !display.destroyed) this.#pose(actor, display)
    }
  }

  destroy(): void {
    for (const display of this.#displays.values()) display?.destroy()
    this.#displays.clear()
    this.container.destroy()
  }

  #spawn({ rig, binding }: Actor): Container | null {
    try {
      const display = createRigDisplay(rig)
      display.label = binding
      return this.container.addChild(display)
    } catch (error) {
      reportTo(this.#cradl)(`"${binding}" cannot be drawn`, error)
      return null
    }
  }

  #pose({ entity, binding, loadout, rig }: Actor, display: Container): void {
    const cradl = this.#cradl
    // Where no track places the proxy, it stands in for the pawn.
    const home = loadout !== null && cradl.pawn !== null ? cradl.poseOf(cradl.pawn) : undefined
    display.position.set(home?.x ?? 0, home?.y ?? 0)
    const values = cradl.overrideOf(entity)
    if (values) {
      applyValues(display, values)
      this.#checkClip(rig, values)
    }
    // Props stack in the order of the file, under the proxy, whichever loaded first.
    const props = cradl.playback?.sequence?.props ?? []
    display.zIndex = loadout === null ? props.findIndex((prop) => prop.binding === binding) : props.length
  }
}
