import type { Renderer, RenderOptions } from 'pixi.js'

/** Changes to a host's containers. */
export interface Overrides {
  apply(): void
  /** Undoes `apply`, if it has not been undone. */
  restore(): void
}

/**
 * Applies overrides only while Pixi renders. The host's own code never meets a sequence's values, however it reads and
 * writes its containers, and a teardown has nothing to put back.
 */
export class RenderHooks {
  readonly #renderer: Renderer
  readonly #overrides: readonly Overrides[]
  #render: RenderOptions | null = null

  constructor(renderer: Renderer, overrides: readonly Overrides[]) {
    this.#renderer = renderer
    this.#overrides = overrides
    renderer.runners.prerender.add(this)
    renderer.runners.postrender.add(this)
  }

  prerender(render: RenderOptions): void {
    // A host may render into a texture in the middle of a render, and the portrait holds nothing of the host's.
    if (this.#render || render.container.label === PORTRAIT_LABEL) return
    this.#render = render
    for (const overrides of this.#overrides) overrides.apply()
    // Pixi has already worked out the transform of the container it was handed, which may be the world.
    render.container.updateLocalTransform()
  }

  postrender(render: RenderOptions): void {
    if (render === this.#render) this.restore()
  }

  /** A render that throws never reaches `postrender`, so each frame starts with this too. */
  restore(): void {
    this.#render = null
    for (let index = this.#overrides.length - 1; index >= 0; index--) this.#overrides[index].restore()
  }

  destroy(): void {
    this.restore()
    this.#renderer.runners.prerender.remove(this)
    this.#renderer.runners.postrender.remove(this)
  }
}

export const PORTRAIT_LABEL = 'cradl portrait'
