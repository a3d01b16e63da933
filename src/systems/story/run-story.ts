import { Conversation, Line } from '../../components/conversation.js'
import { Directed, Direction } from '../../components/direction.js'
import type { Core } from '../core.js'
import { giveHeadStart, letLinePass } from '../dialogue/pass-time.js'
import { directionsOf, needsRound, passDirections, pollDirections } from '../directions/direct.js'
import { isPlaying, stateOf } from '../scene/state.js'
import { readingOf, readOn } from './read-story.js'

/** Lets a conversation's time pass. What one direction leaves of it goes to the next, or to the next line. */
export function runStory(core: Core, talk: Conversation, step: number): void {
  const { ecs, session } = core
  const { entity } = talk
  const state = stateOf(core, entity)
  const directed = ecs.get(entity, Directed)
  const line = ecs.get(entity, Line)
  let seconds = talk.thread === null ? 0 : step + (session.round > 0 ? (directed?.unspent ?? 0) : 0)
  if (directed) directed.unspent = 0
  while (ecs.has(entity, Conversation) && isPlaying(state)) {
    const underWay = directionsOf(core, entity)
    if (underWay.some((direction) => direction.awaited && needsRound(core, direction, seconds))) {
      ecs.of(entity, Directed).unspent = seconds
      session.unsettled = true
      return
    }
    pollDirections(core, underWay, seconds)
    const directions = underWay.filter((direction) => ecs.holds(Direction, direction))
    const mustWait = directions.some(({ awaited }) => awaited)
    if (mustWait || ecs.has(entity, Line)) {
      if (directions.length > 0) seconds -= passDirections(core, directions, seconds)
      if (!mustWait || directions.some((direction) => direction.awaited && ecs.holds(Direction, direction))) break
    } else {
      readOn(core, readingOf(core, talk))
      const shown = ecs.get(entity, Line)
      if (shown) giveHeadStart(core, shown, seconds / state.rate)
      // The story is over, and its scene stays on until it is stopped.
      else if (!ecs.has(entity, Conversation) || !directionsOf(core, entity).some(({ awaited }) => awaited)) break
    }
  }
  if (line && ecs.holds(Line, line)) letLinePass(core, talk)
}
