import { Matrix, Mesh, type MeshGeometry, PlaneGeometry, Sprite, Texture } from 'pixi.js'
import type { PartDefinition } from '../../rig/definition.js'
import type { Placement } from '../../rig/layout.js'

/** Vertices along each side of a picture in perspective. Each cell is drawn flat, so too few make straight lines waver. */
const PLANE_GRID = 21
const DETAIL_GRID = 9

const matrix = new Matrix()
const corners = new Float64Array(8)

/** What draws one part: a sprite if it faces the eye, and a grid if it lies in perspective. */
export type PartView = Sprite | Mesh

/** Pixi's canvas renderer, its fallback without WebGL, throws on a mesh, so `onCanvas` makes every part a sprite. */
export function createPartView(part: PartDefinition, onCanvas: boolean): PartView {
  const options = { label: part.name, blendMode: part.blend, texture: Texture.WHITE }
  if (onCanvas || (!part.corners && !part.onPlane)) return new Sprite(options)
  const side = part.corners ? PLANE_GRID : DETAIL_GRID
  const geometry: MeshGeometry = new PlaneGeometry({ width: 1, height: 1, verticesX: side, verticesY: side })
  // Left to itself, Pixi gives a mesh of over 100 vertices a draw call of its own.
  geometry.batchMode = 'batch'
  return new Mesh({ ...options, geometry })
}

export function placePartView(view: PartView, place: Placement, texture: Texture, onCanvas: boolean): void {
  view.texture = texture
  view.alpha = place.alpha
  // The canvas renderer keeps a copy of a texture for every tint it has had, so there a light moves in coarse steps.
  view.tint = onCanvas ? (place.color & 0xf0f0f0) | ((place.color & 0xf0f0f0) >> 4) : place.color
  if (view instanceof Mesh) placeGrid(view, place)
  else placeSprite(view, place)
}

function placeGrid({ geometry }: Mesh, { seen, left, top, width, height }: Placement): void {
  const { positions, uvs } = geometry
  for (let at = 0; at < positions.length; at += 2) {
    seen.map(left + uvs[at] * width, top + uvs[at + 1] * height, positions, at)
  }
  geometry.getBuffer('aPosition').update()
}

/** Fits the nearest parallelogram to the picture's corners, which is exact for a part that faces the eye. */
function placeSprite(sprite: Sprite, { seen, left, top, width, height }: Placement): void {
  for (let corner = 0; corner < 4; corner++) {
    seen.map(left + (corner & 1) * width, top + (corner >> 1) * height, corners, corner * 2)
  }
  const acrossX = (corners[2] - corners[0] + corners[6] - corners[4]) / 2
  const acrossY = (corners[3] - corners[1] + corners[7] - corners[5]) / 2
  const downX = (corners[4] - corners[0] + corners[6] - corners[2]) / 2
  const downY = (corners[5] - corners[1] + corners[7] - corners[3]) / 2
  const x = (corners[0] + corners[2] + corners[4] + corners[6]) / 4 - (acrossX + downX) / 2
  const y = (corners[1] + corners[3] + corners[5] + corners[7]) / 4 - (acrossY + downY) / 2
  const { width: wide, height: high } = sprite.texture
  sprite.setFromMatrix(matrix.set(acrossX / wide, acrossY / wide, downX / high, downY / high, x, y))
}

export function destroyPartView(view: PartView): void {
  const geometry = view instanceof Mesh ? view.geometry : null
  view.destroy()
  // A mesh leaves its geometry, and a geometry its buffers, unless told.
  geometry?.destroy(true)
}
