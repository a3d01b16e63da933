import type { ConversationsApi, Cradl, EventOf } from 'cradl'
import type { Ship } from './ship.js'
import { type Figure, type StandIns, spotAround } from './stand-ins.js'

interface Stage {
  readonly cradl: Cradl & ConversationsApi
  readonly ship: Ship
  readonly standIns: StandIns
  showLevel(id: string): void
}

/** Does for a directed scene what a game would: it keeps what the scene leaves, travels, and answers commands. */
export function helpScenes(stage: Stage): void {
  const { cradl, ship, standIns } = stage
  for (const name of cradl.content.commands ?? []) cradl.command(name, () => {})
  cradl.on('valueKept', (kept, playback) => {
    const actor = kept.binding === 'Player' ? ship.entity : playback?.actorOf(kept.binding)
    const figure = actor === ship.entity ? ship : standIns.of(actor)
    if (figure) keep(kept, figure)
  })
  cradl.on('travel', ({ level }) => {
    standIns.keepOnly([])
    stage.showLevel(level)
    cradl.arrive(level, { via: 'travel' })
  })
}

/** A stand-in near the ship, for an actor that a story names. */
export function improvise({ ship, standIns }: Stage, name: string): number {
  return standIns.place(name, spotAround(ship.display, standIns.names.length))
}

function keep({ property, value }: EventOf<'valueKept'>, { display, heading }: Figure): void {
  if (property === 'visible') display.visible = value === true
  if (typeof value !== 'number') return
  if (property === 'x' || property === 'y' || property === 'alpha') display[property] = value
  if (property === 'scale') display.scale.set(value)
  if (property === 'rotation') display.angle = value
  if (property === 'facing') heading.goal = value
}
