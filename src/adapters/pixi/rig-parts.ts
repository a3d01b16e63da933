import { type Container, type Renderer, RendererType, Texture } from 'pixi.js'
import type { Pair, Picture } from '../../rig/definition.js'
import type { FileRig } from '../../rig/file-rig.js'
import { Layout, type Placement } from '../../rig/layout.js'
import type { Viewpoint } from '../../rig/viewpoint.js'
import { createPartView, destroyPartView, type PartView, placePartView } from './part-view.js'
import { SharedImage } from './shared-image.js'

/** Small enough never to outweigh a depth, so it only keeps parts of equal depth in file order. */
const ORDER_STEP = 1e-7

/**
 * A rig file's parts, as flat children of a container that sorts them by depth. Flat, because two rigs can then
 * interleave: a pilot sits between a cockpit's seat and its dashboard.
 */
export class RigParts {
  readonly rig: FileRig
  readonly layout: Layout
  readonly #textures: readonly Texture[]
  readonly #views: (PartView | undefined)[] = []
  readonly #releases: readonly (() => void)[]
  readonly #parent: Container
  readonly #order: number
  #onCanvas = false

  /** Throws, having made nothing, if the rig's images do not fit it. A higher `order` draws later among equals. */
  constructor(rig: FileRig, parent: Container, order = 0) {
    const { pictures, images } = rig.definition
    this.rig = rig
    this.#parent = parent
    this.#order = order
    this.#textures = pictures.map((picture) => textureOf(rig, picture))
    // The load can be released in a tick, a frame before these parts leave the stage.
    this.#releases = images.map((path) => imageOf(rig, path).hold())
    const sizes = pictures.map(({ rect }, index): Pair => {
      const { width, height } = this.#textures[index]
      return rect ? [rect[2], rect[3]] : [width, height]
    })
    this.layout = new Layout(rig.definition, sizes)
    parent.sortableChildren = true
  }

  /** Chooses views that this renderer can draw, from the next update on. */
  suit(renderer: Renderer): void {
    const onCanvas = renderer.type === RendererType.CANVAS
    if (onCanvas !== this.#onCanvas) this.#dropViews()
    this.#onCanvas = onCanvas
  }

  update(viewpoint: Viewpoint, root?: Readonly<Placement>): void {
    this.layout.update(this.rig.pose(), viewpoint, root)
    const { placements } = this.layout
    for (let index = 0; index < placements.length; index++) {
      const place = placements[index]
      if (place.picture < 0) {
        if (this.#views[index]) this.#viewOf(index).visible = false
        continue
      }
      const view = this.#viewOf(index)
      view.visible = place.visible && place.alpha > 0
      if (!view.visible) continue
      view.zIndex = (this.#order + index) * ORDER_STEP - place.depth
      placePartView(view, place, this.#textures[place.picture], this.#onCanvas)
    }
  }

  destroy(): void {
    this.#dropViews()
    for (const release of this.#releases) release()
  }

  #dropViews(): void {
    for (const view of this.#views.splice(0)) if (view && !view.destroyed) destroyPartView(view)
  }

  #viewOf(index: number): PartView {
    this.#views[index] ??= this.#parent.addChild(createPartView(this.rig.definition.parts[index], this.#onCanvas))
    return this.#views[index]
  }
}

function imageOf(rig: FileRig, path: string): SharedImage {
  const image = rig.images.get(path)
  if (image instanceof SharedImage && image.source) return image
  const cause = image ? 'its load has been released' : 'the rig was loaded before createPixiView was called'
  throw new Error(`${rig.definition.file}: ${path} is not in memory, because ${cause}`)
}

function textureOf(rig: FileRig, { name, image, rect }: Picture): Texture {
  if (image === null) return Texture.WHITE
  const shared = imageOf(rig, image)
  const { width, height } = shared.frame(null)
  if (rect && (rect[0] + rect[2] > width || rect[1] + rect[3] > height)) {
    throw new Error(
      `${rig.definition.file}: frames.${name}: it reaches outside ${image}, which is ${width} × ${height}`,
    )
  }
  return shared.frame(rect)
}
