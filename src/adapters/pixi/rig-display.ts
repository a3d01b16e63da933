import { Container, type DestroyOptions } from 'pixi.js'
import { FileRig } from '../../rig/file-rig.js'
import type { Rig } from '../../rig/port.js'
import { Viewpoint } from '../../rig/viewpoint.js'
import { asPixiRig } from './host-rig.js'
import { RigParts } from './rig-parts.js'

/** A rig as a container, which shows the rig's pose whenever it is rendered. Advancing the rig is up to its owner. */
export interface RigDisplay extends Container {
  readonly rig: Rig
  /** Plays one of a rig file's clips once, over its state. Throws if there is no such clip. */
  play(clip: string): void
  /** Cross-fades to one of a rig file's states, or with null back to its initial one. Throws if there is no such state. */
  setState(state: string | null): void
}

const FLAT = new Viewpoint()

class RigContainer extends Container implements RigDisplay {
  readonly rig: Rig
  readonly #parts: RigParts | null = null

  constructor(rig: Rig) {
    super()
    this.rig = rig
    if (rig instanceof FileRig) {
      const parts = new RigParts(rig, this)
      this.#parts = parts
      this.onRender = (renderer) => {
        parts.useRenderer(renderer)
        parts.updateIfPosed(FLAT)
      }
      parts.updateIfPosed(FLAT)
    } else this.addChild(asPixiRig(rig).display)
  }

  play(clip: string): void {
    this.#parts?.rig.play(clip)
  }

  setState(state: string | null): void {
    this.#parts?.rig.setState(state)
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return
    // Taken out first, so that `destroy(true)` cannot reach shared textures or a host rig's own display.
    if (this.#parts) this.#parts.destroy()
    else if (asPixiRig(this.rig).display.parent === this) this.removeChild(asPixiRig(this.rig).display)
    super.destroy(options)
  }
}

/** Draws a loaded rig, such as the player's ship. It keeps the rig's textures until it is destroyed. */
export function createRigDisplay(rig: Rig): RigDisplay {
  return new RigContainer(rig)
}
