import { signal } from '@preact/signals'
import type { CameraPose, Point } from 'cradl'
import { distance } from '../sequence/places.js'
import { game } from '../stage/game.js'
import { viewportSize } from '../stage/posed.js'
import { moveSpot } from '../stage/spots.js'
import { drag } from '../ui/drag.js'
import { draggedPlace, pointerPoint, shownCamera, toWorld } from '../viewport/projection.js'
import { direct, type Proposal, proposeCamera, proposeMove } from './directing.js'
import { type Figure, lookingFrom } from './figures.js'
import { staged } from './staging.js'

const ZOOMS = { least: 0.05, most: 40 }
const SLACK_PIXELS = 4

/** The actor that is being dragged, and what letting go would write. */
export const dragged = signal<(Proposal & { readonly figure: Figure }) | null>(null)

let keepsLooking = false

/** Another line brings its own camera back, unless a drag has just written it. Returns what ends that. */
export function followStagedView(): () => void {
  return staged.subscribe(() => {
    if (!keepsLooking) lookingFrom.value = null
    keepsLooking = false
  })
}

/** Where a stand-in begins is the editor's own affair, and no part of the script. */
function dragSpot(down: PointerEvent, { name, home }: Figure): void {
  const view = lookingFrom.value
  // The camera follows the pawn.
  lookingFrom.value = { ...shownCamera() }
  drag(down, {
    move(dx, dy) {
      const { x, y } = draggedPlace(home, dx, dy)
      moveSpot(name, { x: Math.round(x), y: Math.round(y) })
    },
    end: () => (lookingFrom.value = view),
  })
}

export function dragFigure(down: PointerEvent, figure: Figure, onTap: (event: PointerEvent) => void): void {
  if (down.button !== 0 || !down.isPrimary || (game && figure.isMark)) return
  if (!game && (figure.isMark || down.ctrlKey || down.metaKey)) {
    dragSpot(down, figure)
    return
  }
  drag(down, {
    move(dx, dy, event) {
      const pointer = event.altKey ? undefined : pointerPoint(event)
      const proposal = proposeMove(figure.name, draggedPlace(figure.place, dx, dy), pointer, event.shiftKey)
      dragged.value = { ...proposal, figure }
    },
    end(moved) {
      if (!moved) onTap(down)
      if (dragged.value) keepsLooking = direct(dragged.value.written)
      dragged.value = null
    },
    cancel: () => (dragged.value = null),
  })
}

/** Only a view that a `camera` can give is framed. */
function lookFrom(view: CameraPose): void {
  lookingFrom.value = { ...(game?.view.withinBounds?.(view) ?? view), shake: undefined }
}

export function zoomView(factor: number): void {
  const view = lookingFrom.value ?? shownCamera()
  lookFrom({ ...view, zoom: Math.min(ZOOMS.most, Math.max(ZOOMS.least, view.zoom * factor)) })
}

/** Slides the view over the ground, by so many of the picture's pixels. Its angle stays the game's, as a direction's does. */
function slideView(dx: number, dy: number): void {
  const view = lookingFrom.value ?? shownCamera()
  // Low in the picture, where even a level 3D camera sees the ground.
  const [x, y] = [viewportSize.value.width / 2, viewportSize.value.height * 0.7]
  const [from, right, down] = [toWorld({ x, y }), toWorld({ x: x + 1, y }), toWorld({ x, y: y + 1 })]
  const moved = (axis: 'x' | 'y' | 'z'): number =>
    (view[axis] ?? 0) - ((right[axis] ?? 0) - (from[axis] ?? 0)) * dx - ((down[axis] ?? 0) - (from[axis] ?? 0)) * dy
  lookFrom({ ...view, x: moved('x'), y: moved('y'), z: view.z === undefined ? undefined : moved('z') })
}

const fingers = new Map<number, Point>()
let hasSlid = false

const spanOf = ([a, b]: readonly Point[]): number => distance(a, b) || 1

/** One pointer slides the view, and two zoom it as well. `onTap` gets a press that went nowhere. */
export function viewGestures(onTap: (event: PointerEvent) => void) {
  return {
    onPointerDown(event: PointerEvent): void {
      if (event.isPrimary) fingers.clear()
      hasSlid &&= !event.isPrimary
      fingers.set(event.pointerId, pointerPoint(event))
      ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
    },
    onPointerMove(event: PointerEvent): void {
      const [from, to, before] = [fingers.get(event.pointerId), pointerPoint(event), [...fingers.values()]]
      if (!from || (!hasSlid && spanOf([from, to]) <= SLACK_PIXELS)) return
      hasSlid = true
      fingers.set(event.pointerId, to)
      slideView((to.x - from.x) / fingers.size, (to.y - from.y) / fingers.size)
      if (fingers.size === 2) zoomView(spanOf([...fingers.values()]) / spanOf(before))
    },
    onPointerUp(event: PointerEvent): void {
      if (fingers.delete(event.pointerId) && !hasSlid) onTap(event)
    },
    onPointerCancel: ({ pointerId }: PointerEvent): void => void fingers.delete(pointerId),
    onWheel(event: WheelEvent): void {
      event.preventDefault()
      zoomView(Math.exp(-event.deltaY / 600))
    },
  }
}

/** Writes the view as a `camera`. It stays up until the scene shows it by itself. */
export function writeView(): void {
  if (lookingFrom.value && !direct(proposeCamera(lookingFrom.value).written)) lookingFrom.value = null
}
