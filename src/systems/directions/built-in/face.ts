import type { PlaceName } from '../../../assets/story/signature.js'
import { headingOf } from '../places.js'
import type { DirectionKind } from '../stage.js'

const HEADINGS = { right: 0, down: 90, left: 180, up: 270 }

type FaceArgs = { readonly actor: string; readonly place: PlaceName } & Partial<Record<string, unknown>>

export const face: DirectionKind<FaceArgs> = {
  forms: ['ACTOR left', 'ACTOR right', 'ACTOR up', 'ACTOR down', 'ACTOR PLACE'],
  does: 'Turns it',
  start(stage, { actor, place, ...way }) {
    stage.actorOf(actor)
    const [, named] = Object.entries(HEADINGS).find(([name]) => way[name]) ?? []
    const facing = named ?? headingOf(stage.placeOf(actor), stage.placeOf(place))
    stage.claim(actor, ['facing'])
    stage.keep(actor, 'facing', facing)
    return {}
  },
}
