import type { Audio } from 'cradl/audio'
import type { Game } from './flow/game.js'
import type { Happening } from './sim/sim.js'

const EFFECTS: Partial<Record<Happening['type'], string>> = {
  fired: 'laser',
  enemyFired: 'enemy-shot',
  dashed: 'flyby',
  hit: 'hit',
  chipped: 'mine',
  shattered: 'explosion',
  exploded: 'explosion',
  blast: 'explosion-big',
  collected: 'pickup',
  warped: 'portal',
  hurt: 'hurt',
  rankUp: 'level-up',
}

export const LOW_HULL = 0.3

/** A swarm's shots and hits are heard ten a second at most, as any more would merge into a buzz. */
const PATTER: ReadonlySet<Happening['type']> = new Set(['enemyFired', 'hit', 'chipped'])
const PATTER_SECONDS = 0.1
const lastHeard = new Map<Happening['type'], number>()

function isTooSoon(type: Happening['type'], time: number): boolean {
  if (!PATTER.has(type)) return false
  if (time - (lastHeard.get(type) ?? Number.NEGATIVE_INFINITY) < PATTER_SECONDS) return true
  lastHeard.set(type, time)
  return false
}

/** Plays the one-shots of the last tick. Ambience, music and a sequence's sounds are CRADL's. */
export function playEffects({ cradl, sim }: Game, audio: Audio): void {
  const { hull, stats } = sim.ship
  for (const event of cradl.events) {
    if (event.type === 'introEnded' && event.outcome !== 'aborted') audio.playEffect('handoff')
  }
  for (const happening of sim.happenings) {
    const effect = EFFECTS[happening.type]
    if (effect && !isTooSoon(happening.type, cradl.time))
      audio.playEffect(effect, 'size' in happening ? happening : undefined)
    if (happening.type === 'hurt' && hull > 0 && hull < stats.hull * LOW_HULL) audio.playEffect('alarm')
  }
}
