import { Matrix, Mesh, type MeshGeometry, PlaneGeometry, Sprite, Texture } from 'pixi.js'
import type { PartDefinition } from '../rig/definition.js'
import type { Placement } from '../rig/layout.js'

/** Vertices along each side of a picture in perspective. Pixi batches meshes of up to 100 with its sprites. */
const GRID = 10

const matrix = new Matrix()

/** What draws one part: a sprite if it faces the eye, and a grid if it lies in perspective. */
export type PartView = Sprite | Mesh

export function createPartView({ name, blend, corners, onPlane }: PartDefinition): PartView {
  const options = { label: name, blendMode: blend, texture: Texture.WHITE }
  if (!corners && !onPlane) return new Sprite(options)
  const geometry: MeshGeometry = new PlaneGeometry({ width: 1, height: 1, verticesX: GRID, verticesY: GRID })
  return new Mesh({ ...options, geometry })
}

export function placePartView(view: PartView, place: Placement, texture: Texture): void {
  const { seen, left, top, width, height } = place
  view.texture = texture
  view.alpha = place.alpha
  view.tint = place.color
  if (view instanceof Mesh) {
    const { positions, uvs } = view.geometry
    for (let at = 0; at < positions.length; at += 2) {
      seen.map(left + uvs[at] * width, top + uvs[at + 1] * height, positions, at)
    }
    view.geometry.getBuffer('aPosition').update()
    return
  }
  const { a, b, c, d, tx, ty } = seen
  const across = width / texture.width
  const down = height / texture.height
  matrix.set(a * across, b * across, c * down, d * down, tx + a * left + c * top, ty + b * left + d * top)
  view.setFromMatrix(matrix)
}

export function destroyPartView(view: PartView): void {
  const geometry = view instanceof Mesh ? view.geometry : null
  view.destroy()
  // A mesh leaves its geometry, and a geometry its buffers, unless told.
  geometry?.destroy(true)
}
