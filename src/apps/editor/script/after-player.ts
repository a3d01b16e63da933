import type { CameraPose } from 'cradl'
import type { StageView } from '../../../adapters/host/stage-view.js'
import { distance, minus, plus } from '../sequence/places.js'
import type { Figure } from './figures.js'

/**
 * Some games' cameras follow the staged player, and others stay with the real pawn, which a preview never moves. This
 * follows for one that has lost the player from sight, as it would in play. `view` has to show the game's own camera.
 */
export function cameraAfter({ place, home }: Pick<Figure, 'place' | 'home'>, view: StageView): CameraPose | null {
  const { x = -1, y = -1 } = view.toScreen(place) ?? {}
  const isInSight = x >= 0 && y >= 0 && x <= view.canvas.clientWidth && y <= view.canvas.clientHeight
  if (isInSight || distance(place, home) === 0) return null
  const own = view.shownCamera()
  return own.z === undefined ? { ...own, x: place.x, y: place.y } : { ...own, ...plus(own, minus(place, home)) }
}
