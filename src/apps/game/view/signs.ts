import { type Container, Text } from 'pixi.js'
import type { Game } from '../flow/game.js'
import type { Place } from '../sim/levels.js'
import { isOpen } from '../sim/progress.js'
import { BONE } from './palette.js'

const STYLE = { fontFamily: 'Oxanium', fontWeight: '600', fontSize: 17, letterSpacing: 3, fill: BONE } as const
const NAMES = { keeper: 'Keeper', hangar: 'Hangar', wreck: 'Wreck of the Marigold' }

function nameOf({ cradl, progress }: Game, place: Place): string {
  if (place.kind !== 'portal') return NAMES[place.kind]
  return `${isOpen(progress, place.to) ? 'To' : 'Sealed:'} ${cradl.content.levels[place.to].name}`
}

/** The names under a level's places. The same few labels serve every level. */
export function drawSigns(signs: Container<Text>, game: Game): void {
  const { places } = game.sim.level
  signs.visible = game.cradl.screen.hud && !game.menus.length
  while (signs.children.length < places.length)
    signs.addChild(new Text({ style: STYLE, anchor: 0.5, resolution: 2, autoGenerateMipmaps: true }))
  signs.children.forEach((sign, index) => {
    const place = places.at(index)
    sign.visible = place !== undefined
    if (!place) return
    sign.text = nameOf(game, place).toUpperCase()
    sign.position.set(place.x, place.y + (place.kind === 'portal' ? 200 : 134))
  })
}
