import { RADIANS } from '../sequence/quaternion.js'
import { measure } from './bounds.js'
import { Part, partBase } from './channels.js'
import { multiplyColors, WHITE } from './color.js'
import type { Corner, Pair, PartDefinition, RigDefinition } from './definition.js'
import { Projective } from './projective.js'
import type { Viewpoint } from './viewpoint.js'

/** Where one part ends up, with everything that it inherits. */
export class Placement {
  /** From the part's own space, whose origin is its pivot, to the scene as the resting eye sees it. */
  readonly atRest = new Projective()
  /** The same, as the eye sees it now. */
  readonly seen = new Projective()
  depth = 0
  alpha = 1
  tint = WHITE
  /** The tint under the light. */
  color = WHITE
  visible = true
  /** An index into the rig's pictures, or -1. */
  picture = -1
  /** The picture's bounds in the part's own space. */
  left = 0
  top = 0
  width = 0
  height = 0
}

export const ORIGIN: Readonly<Placement> = new Placement()

/** Turns a rig's pose into what a renderer draws. */
export class Layout {
  /** In file order. */
  readonly placements: readonly Placement[]
  readonly #rig: RigDefinition
  readonly #sizes: readonly Pair[]
  readonly #local = new Projective()
  readonly #lens = new Projective()
  readonly #quad = new Float64Array(8)

  /** `sizes` are those of the rig's pictures, in pixels. */
  constructor(rig: RigDefinition, sizes: readonly Pair[]) {
    this.#rig = rig
    this.#sizes = sizes
    this.placements = rig.parts.map(() => new Placement())
  }

  /** `root` is what the rig hangs from, such as a cockpit's seat. */
  update(pose: Float64Array, view: Viewpoint, root: Readonly<Placement> = ORIGIN): void {
    const { parts, parentsFirst } = this.#rig
    for (const index of parentsFirst) {
      const part = parts[index]
      const place = this.placements[index]
      const parent = part.parent < 0 ? root : this.placements[part.parent]
      const at = partBase(index)
      place.depth = parent.depth + pose[at + Part.depth]
      place.alpha = parent.alpha * Math.max(0, Math.min(1, pose[at + Part.alpha]))
      place.tint = multiplyColors(parent.tint, pose[at + Part.tint])
      place.color = part.lit ? multiplyColors(view.light, place.tint) : place.tint
      place.visible = parent.visible && pose[at + Part.visible] === 1
      this.#frame(place, part, pose[at + Part.frame])

      const local = this.#localTransform(part, pose, at, view)
      place.atRest.setProduct(parent.atRest, local)
      if (part.onPlane) place.seen.setProduct(parent.seen, local)
      else if (part.corners) this.#layOnPlane(place, part.corners, view)
      else place.seen.setProduct(view.project(place.depth, this.#lens), place.atRest)
    }
  }

  #frame(place: Placement, part: PartDefinition, picture: number): void {
    place.picture = picture
    if (picture < 0) return
    measure(place, this.#rig, this.#rig.pictures[picture], this.#sizes[picture], part.pivot)
  }

  #localTransform({ inertia }: PartDefinition, pose: Float64Array, at: number, view: Viewpoint): Projective {
    const x = pose[at + Part.x] - (inertia ? inertia.x * view.swayX : 0)
    const y = pose[at + Part.y] - (inertia ? inertia.y * view.swayY : 0)
    const turn = (pose[at + Part.rotation] - (inertia ? inertia.rotation * view.swayX : 0)) * RADIANS
    const lean = turn + pose[at + Part.skew] * RADIANS
    const scaleX = pose[at + Part.scale] * pose[at + Part.scaleX]
    const scaleY = pose[at + Part.scale] * pose[at + Part.scaleY]
    const { cos, sin } = Math
    return this.#local.setAffine(cos(turn) * scaleX, sin(turn) * scaleX, -sin(lean) * scaleY, cos(lean) * scaleY, x, y)
  }

  #layOnPlane(place: Placement, corners: readonly Corner[], view: Viewpoint): void {
    const lens = this.#lens
    for (let corner = 0; corner < 4; corner++) {
      const [x, y, depth] = corners[corner]
      lens.setProduct(view.project(place.depth + depth, lens), place.atRest).map(x, y, this.#quad, corner * 2)
    }
    const { left, top, width, height } = place
    const toUnitSquare = lens.setAffine(1 / width, 0, 0, 1 / height, -left / width, -top / height)
    place.seen.setSquareToQuad(this.#quad).setProduct(place.seen, toUnitSquare)
  }
}
