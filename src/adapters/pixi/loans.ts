import type { Container, Renderer, RenderOptions } from 'pixi.js'

/** What a sequence may change on a host's container, as it was before. */
class Original {
  container: Container | null = null
  x = 0
  y = 0
  pivotX = 0
  pivotY = 0
  scaleX = 1
  scaleY = 1
  rotation = 0
  alpha = 1
  tint = 0
  visible = true

  note(container: Container): void {
    this.container = container
    this.x = container.x
    this.y = container.y
    this.pivotX = container.pivot.x
    this.pivotY = container.pivot.y
    this.scaleX = container.scale.x
    this.scaleY = container.scale.y
    this.rotation = container.rotation
    this.alpha = container.alpha
    this.tint = container.tint
    this.visible = container.visible
  }

  restore(): void {
    const { container } = this
    this.container = null
    if (!container || container.destroyed) return
    container.position.set(this.x, this.y)
    container.pivot.set(this.pivotX, this.pivotY)
    container.scale.set(this.scaleX, this.scaleY)
    container.rotation = this.rotation
    container.alpha = this.alpha
    container.tint = this.tint
    container.visible = this.visible
  }
}

/** Marks a container as about to be changed, for the length of one render. */
export type Borrow = (container: Container) => Container

/**
 * Changes a host's containers only while Pixi renders. The host's own code never meets a sequence's values, however it
 * reads and writes its containers, and a teardown has nothing to put back.
 */
export class Loans {
  readonly #renderer: Renderer
  readonly #lend: (borrow: Borrow) => void
  readonly #originals: Original[] = []
  #borrowed = 0
  #render: RenderOptions | null = null

  constructor(renderer: Renderer, lend: (borrow: Borrow) => void) {
    this.#renderer = renderer
    this.#lend = lend
    renderer.runners.prerender.add(this)
    renderer.runners.postrender.add(this)
  }

  prerender(render: RenderOptions): void {
    // A host may render into a texture in the middle of a render.
    if (this.#render) return
    this.#render = render
    this.#lend(this.#borrow)
    // Pixi has already worked out the transform of the container it was handed, which may be the world.
    if (this.#borrowed > 0) render.container.updateLocalTransform()
  }

  postrender(render: RenderOptions): void {
    if (render === this.#render) this.settle()
  }

  /** Gives everything back. A render that throws never reaches `postrender`, so each frame starts with this too. */
  settle(): void {
    this.#render = null
    while (this.#borrowed > 0) this.#originals[--this.#borrowed].restore()
  }

  destroy(): void {
    this.settle()
    this.#renderer.runners.prerender.remove(this)
    this.#renderer.runners.postrender.remove(this)
  }

  readonly #borrow: Borrow = (container) => {
    this.#originals[this.#borrowed] ??= new Original()
    this.#originals[this.#borrowed++].note(container)
    return container
  }
}
