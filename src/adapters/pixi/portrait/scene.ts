import { Container, Matrix, type Renderer } from 'pixi.js'
import { multiplyColors } from '../../../rig/color.js'
import { DEFAULT_BACKDROP, DEFAULT_CAMERA } from '../../../rig/definition.js'
import { FileRig } from '../../../rig/file-rig.js'
import { ORIGIN, type Placement } from '../../../rig/layout.js'
import type { Rig } from '../../../rig/port.js'
import { Projective } from '../../../rig/projective.js'
import { Viewpoint } from '../../../rig/viewpoint.js'
import type { Point } from '../../../sequence/types.js'
import { asPixiRig, type PixiRig } from '../host-rig.js'
import { PORTRAIT_LABEL } from '../render-hooks.js'
import type { Report } from '../report.js'
import { RigParts } from '../rig-parts.js'
import { partAt } from './hit-test.js'

/** Where a host's cockpit stands unless it says: behind the pilot. */
const HOST_COCKPIT_DEPTH = 100
/** Puts the pilot after every cockpit part of the same depth. */
const PILOT_ORDER = 1000

/** A host's own rig in the portrait: one flat card at one depth. */
class HostCard {
  readonly rig: PixiRig
  readonly #card = new Container()
  readonly #isPilot: boolean
  readonly #seen = new Projective()
  readonly #matrix = new Matrix()

  constructor(rig: PixiRig, parent: Container, isPilot: boolean) {
    this.rig = rig
    this.#isPilot = isPilot
    parent.addChild(this.#card).addChild(rig.display)
  }

  update(viewpoint: Viewpoint, root: Readonly<Placement> = ORIGIN): void {
    const card = this.#card
    const depth = root.depth + (this.rig.depth ?? (this.#isPilot ? 0 : HOST_COCKPIT_DEPTH))
    const { a, b, c, d, tx, ty } = this.#seen.setProduct(viewpoint.project(depth, this.#seen), root.atRest)
    card.setFromMatrix(this.#matrix.set(a, b, c, d, tx, ty))
    card.zIndex = (this.#isPilot ? 1e-3 : 0) - depth
    card.alpha = root.alpha
    card.visible = root.visible
    if (this.#isPilot) card.tint = multiplyColors(viewpoint.light, root.tint)
  }

  /** Its depth, if its bounds hold this point of the picture. */
  hitAt({ x, y }: Point): { path: string[]; depth: number } | undefined {
    return this.#card.getBounds().containsPoint(x, y) ? { path: [], depth: -this.#card.zIndex } : undefined
  }

  destroy(): void {
    this.#card.destroy()
  }
}

interface Seat {
  rig: Rig | null
  drawn: RigParts | HostCard | null
}

/** The portrait's own tree, which is never a child of anything: that is what keeps the world out of the picture. */
export class PortraitScene {
  readonly root = new Container({ label: PORTRAIT_LABEL, sortableChildren: true })
  readonly #viewpoint = new Viewpoint()
  readonly #cockpit: Seat = { rig: null, drawn: null }
  readonly #pilot: Seat = { rig: null, drawn: null }
  readonly #renderer: Renderer
  readonly #report: Report

  constructor(renderer: Renderer, report: Report) {
    this.#renderer = renderer
    this.#report = report
  }

  get backdrop(): number {
    const cockpit = this.#cockpit.drawn
    return cockpit instanceof RigParts ? cockpit.rig.definition.backdrop : DEFAULT_BACKDROP
  }

  /** Replaces whichever rig has changed. */
  show(cockpit: Rig | null, pilot: Rig | null): void {
    if (cockpit !== this.#cockpit.rig) this.#replace(this.#cockpit, cockpit)
    if (pilot !== this.#pilot.rig) this.#replace(this.#pilot, pilot)
  }

  /** Poses both rigs and frames them for a picture of this size. */
  pose(width: number, height: number, sway: Point, still: boolean): void {
    const viewpoint = this.#viewpoint
    const cockpit = this.#cockpit.drawn
    let seat: Placement | undefined
    if (cockpit instanceof RigParts) {
      viewpoint.update(cockpit.rig.definition.camera, cockpit.rig.pose(), sway, still)
      seat = cockpit.layout.placements[cockpit.rig.definition.seat]
    } else {
      viewpoint.update({ ...DEFAULT_CAMERA, ...cockpit?.rig.camera }, null, sway, still)
      viewpoint.light = cockpit?.rig.light ?? viewpoint.light
    }
    cockpit?.update(viewpoint)
    this.#pilot.drawn?.update(viewpoint, seat)

    const { root } = this
    const { camera, zoom, roll } = viewpoint
    root.pivot.set(camera.x, camera.y)
    root.position.set(width / 2, height / 2)
    root.scale.set((Math.max(width, height) / camera.size) * zoom)
    root.angle = -roll
  }

  /** What is nearest at a point of the picture, as it was last posed. */
  hitAt(point: Point): { role: 'pilot' | 'cockpit'; path: string[] } | undefined {
    const [pilot, cockpit] = [this.#pilot, this.#cockpit].map(({ drawn }) =>
      drawn instanceof RigParts ? partAt(drawn, this.root.toLocal(point)) : drawn?.hitAt(point),
    )
    if (pilot && (!cockpit || pilot.depth <= cockpit.depth)) return { role: 'pilot', path: pilot.path }
    return cockpit && { role: 'cockpit', path: cockpit.path }
  }

  destroy(): void {
    this.show(null, null)
    this.root.destroy()
  }

  #replace(seat: Seat, rig: Rig | null): void {
    seat.drawn?.destroy()
    seat.drawn = null
    seat.rig = rig
    const isPilot = seat === this.#pilot
    try {
      if (rig instanceof FileRig) seat.drawn = new RigParts(rig, this.root, isPilot ? PILOT_ORDER : 0)
      else if (rig) seat.drawn = new HostCard(asPixiRig(rig), this.root, isPilot)
      if (seat.drawn instanceof RigParts) seat.drawn.useRenderer(this.#renderer)
    } catch (error) {
      this.#report(`The ${isPilot ? 'pilot' : 'cockpit'} cannot be drawn`, error)
    }
  }
}
