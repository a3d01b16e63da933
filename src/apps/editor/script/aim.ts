import type { CameraPose, Place } from 'cradl'
import { alongSight } from '../sequence/camera.js'
import { tidy } from '../sequence/lists.js'

/**
 * The place for which `camera` gives this view. In 3D a directed camera sees its place as the game's `own` sees the
 * pawn, so this is as far along the view's line of sight, and as far below it.
 */
export function placeSeenBy(view: CameraPose, own: CameraPose, pawn: Place | undefined): Place {
  if (view.z === undefined) return { x: view.x, y: view.y }
  const ahead = alongSight({ ...own, x: 0, y: 0, z: 0 }, 1)
  const axes = ['x', 'y', 'z'] as const
  const reach = pawn
    ? Math.abs(axes.reduce((sum, axis) => sum + ((pawn[axis] ?? 0) - (own[axis] ?? 0)) * (ahead[axis] ?? 0), 0))
    : own.y / Math.max(0.1, -ahead.y)
  const seen = alongSight(view, reach)
  return pawn ? { ...seen, y: pawn.y + view.y - own.y } : seen
}

/** As a direction takes it: in whole units, unless they are as large as metres or tiles. */
export function spellPlace({ x, y, z }: Place, unitsPerPixel: number): string {
  const digits = z !== undefined || unitsPerPixel < 0.1 ? 2 : 0
  return (z === undefined ? [x, y] : [x, y, z]).map((value) => tidy(value, digits)).join(',')
}
