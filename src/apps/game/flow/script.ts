import type { PilotId } from '../sim/fleet.js'
import { type Stage, stageOf } from '../sim/objective.js'
import { LUMEN_GOAL, type Progress } from '../sim/progress.js'

export interface Line {
  readonly speaker: 'keeper' | 'log' | PilotId
  readonly text: string
}

export const OBJECTIVES: Record<Stage, string> = {
  meet: 'Report to the Keeper',
  mine: 'Mine lumen in the Shoals',
  jammer: 'Destroy the jammer',
  warden: 'Hunt the Warden in the Maw',
  ember: 'Take back the ember',
  home: 'Bring the ember to the Keeper',
  free: 'The Lantern is lit. Fly free',
}

const KEEPER: Record<Stage, readonly string[]> = {
  meet: [
    'Forty years I kept that Lantern lit. Last night a thing called the Warden reached out of the Maw and took its ember.',
    `The gate to the Maw lies past the Shoals. Mine ${LUMEN_GOAL} lumen to charge it, and silence the jammer that seals it.`,
    'Three convoys are adrift until you get back. Take any ship in the hangar. Try to return it.',
  ],
  mine: ['Lumen is the green crystal in the rock. Hold your fire on it and the guns will do the aiming.'],
  jammer: ['The gate is charged. The jammer sits at the far end of the Shoals, and I lose your picture near it.'],
  warden: ['The way is open. When there is no gap in its fire, dash: nothing can touch you while you do.'],
  ember: ['You broke the Warden and left the ember floating there? Go back for it, dear.'],
  home: ['There it is. Still warm, too.', 'My hands are shaking. You had better be the one to put it back.'],
  free: ['Every convoy is home. I have not had to shout at anyone all day. I hardly know what to do with myself.'],
}

const BRIEFING_REPLIES: Record<PilotId, string> = {
  juno: 'One monster, one night-light. Keep the kettle on.',
  brom: 'I steered home by that light for thirty years. I owe it one.',
  tik: 'Odds of survival computed! Odds deleted. Ready!',
}

const LOG_REPLIES: Record<PilotId, string> = {
  juno: 'Fifteen shots a ring. I can count to fifteen.',
  brom: 'Rest easy, Marigold. We will take it from here.',
  tik: 'I have no picture and I do not like it.',
}

function withReply(lines: Line[], pilot: PilotId | null, replies: Record<PilotId, string>): Line[] {
  return pilot ? [...lines, { speaker: pilot, text: replies[pilot] }] : lines
}

export function keeperLines(progress: Progress): Line[] {
  const stage = stageOf(progress)
  const lines = KEEPER[stage].map((text): Line => ({ speaker: 'keeper', text }))
  return stage === 'meet' ? withReply(lines, progress.pilot, BRIEFING_REPLIES) : lines
}

export function wreckLines({ pilot }: Progress): Line[] {
  const lines = [
    'Hauler Marigold, last entry. Lost the Lantern, then the radio. Something out here is singing over every channel.',
    'It sleeps until it is hit, then it fires in rings. Rock stops them. Crew is away in the pods. Somebody feed the cat.',
  ]
  return withReply(
    lines.map((text): Line => ({ speaker: 'log', text })),
    pilot,
    LOG_REPLIES,
  )
}
