import { type Container, type Renderer, RendererType, Texture } from 'pixi.js'
import { sizeOf } from '../../rig/bounds.js'
import type { Pair, Picture } from '../../rig/definition.js'
import type { FileRig } from '../../rig/file-rig.js'
import { Layout, type Placement } from '../../rig/layout.js'
import type { Viewpoint } from '../../rig/viewpoint.js'
import { imageOf } from '../host/images.js'
import { createPartView, destroyPartView, type PartView, placePartView } from './part-view.js'
import { textureOf } from './textures.js'

/** Small enough never to outweigh a depth, so it only keeps parts of equal depth in file order. */
const ORDER_STEP = 1e-7

/**
 * A rig file's parts, as flat children of a container that sorts them by depth. Flat, because two rigs can then
 * interleave: a pilot sits between a cockpit's seat and its dashboard.
 */
export class RigParts {
  readonly rig: FileRig
  readonly layout: Layout
  readonly #textures: (Texture | undefined)[] = []
  readonly #views: (PartView | undefined)[] = []
  readonly #releases: readonly (() => void)[]
  readonly #parent: Container
  readonly #order: number
  readonly #drawnPose: Float64Array
  #onCanvas = false

  /** Throws, having made nothing, if the rig's images do not fit it. A higher `order` draws later among equals. */
  constructor(rig: FileRig, parent: Container, order = 0) {
    const { pictures, images } = rig.definition
    this.rig = rig
    this.#parent = parent
    this.#order = order
    this.#drawnPose = new Float64Array(rig.definition.rest.length)
    const sizes = pictures.map((picture) => checkedSize(rig, picture))
    // The load can be released in a tick, a frame before these parts leave the stage.
    this.#releases = images.map((path) => imageOf(rig, path).hold())
    this.layout = new Layout(rig.definition, sizes)
    parent.sortableChildren = true
  }

  /** Chooses views that this renderer can draw, from the next update on. */
  useRenderer(renderer: Renderer): void {
    const onCanvas = renderer.type === RendererType.CANVAS
    if (onCanvas !== this.#onCanvas) this.#dropViews()
    this.#onCanvas = onCanvas
  }

  /** As `update`, for a viewpoint that never moves. A picture, or a sheet between two frames, then costs next to nothing. */
  updateIfPosed(viewpoint: Viewpoint): void {
    const pose = this.rig.pose()
    const drawn = this.#drawnPose
    let same = this.#views.length > 0
    for (let at = 0; same && at < pose.length; at++) same = pose[at] === drawn[at]
    if (same) return
    drawn.set(pose)
    this.update(viewpoint)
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
      placePartView(view, place, this.#textureAt(place.picture), this.#onCanvas)
    }
  }

  destroy(): void {
    this.#dropViews()
    for (const release of this.#releases) release()
  }

  #dropViews(): void {
    for (const view of this.#views.splice(0)) if (view && !view.destroyed) destroyPartView(view)
  }

  #textureAt(picture: number): Texture {
    this.#textures[picture] ??= textureOf(this.rig, this.rig.definition.pictures[picture])
    return this.#textures[picture]
  }

  #viewOf(index: number): PartView {
    this.#views[index] ??= this.#parent.addChild(createPartView(this.rig.definition.parts[index], this.#onCanvas))
    return this.#views[index]
  }
}

function checkedSize(rig: FileRig, picture: Picture): Pair {
  const { name, image: path, rect, trim } = picture
  if (path === null) return sizeOf(picture, Texture.WHITE)
  const image = imageOf(rig, path)
  const { width, height } = image
  // A sheet's frames were checked as it loaded.
  if (rect && !trim && (rect[0] + rect[2] > width || rect[1] + rect[3] > height)) {
    throw new Error(`${rig.definition.file}: frames.${name}: it reaches outside ${path}, which is ${width} × ${height}`)
  }
  return sizeOf(picture, image)
}
