import type { PlaceName } from '../../../assets/story/signature.js'
import type { DirectionKind } from '../stage.js'

export const place: DirectionKind<{ actor: string; place: PlaceName }> = {
  forms: ['ACTOR at PLACE'],
  does: 'Puts it there at once',
  start(stage, { actor, place }) {
    stage.actorOf(actor)
    const spot = stage.placeOf(place)
    const axes = (['x', 'y', 'z'] as const).filter((axis) => spot[axis] !== undefined)
    stage.claim(actor, axes)
    for (const axis of axes) stage.keep(actor, axis, spot[axis])
    return {}
  },
}
