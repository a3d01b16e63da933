import { checkLive, checkNumber } from './checks.js'
import type { Core } from './core.js'
import { catchUp } from './perform.js'
import { deliver } from './publish-events.js'
import { emitFact } from './report.js'
import { EACH_ROUND, type Stage } from './stages.js'

/** Scenes that end at once, each starting the next, get no further than this in one tick. */
const MOST_CHAINED = 8

export function beginTick(core: Core, seconds: number): void {
  const { session, mail, gate, ecs } = core
  checkLive(core)
  checkNumber('tick length', seconds, 0)
  if (mail.publishing || gate.busy) throw new Error('A listener cannot tick: it is called from within a tick.')
  catchUp(core)
  ecs.commit()
  emitFact(core, { kind: 'tick', seconds })
  session.delta = Math.min(seconds, core.settings.maxTickSeconds)
  session.time += session.delta
  session.unsettled = false
  session.handOff = null
}

export function runStage(core: Core, stage: Stage): void {
  core.gate.busy = true
  try {
    core.ecs.settle()
    for (const system of core.installed.systems[stage]) system(core)
  } finally {
    core.gate.busy = false
  }
}

/**
 * Hands over the tick's events. Listeners run last, so that they see settled state and can stop no system. A playhead
 * stops at each cue for them, so that they see and act at the cue's own time at any frame rate, and then goes on.
 */
export function publishEvents(core: Core): void {
  const { session, mail, gate } = core
  const { delta } = session
  emitFact(core, { kind: 'settled' })
  mail.published.length = 0
  try {
    for (deliver(core); session.unsettled && !gate.disposed; deliver(core)) {
      session.unsettled = false
      session.round++
      session.delta = 0
      for (const stage of EACH_ROUND) runStage(core, stage)
      session.delta = delta
      emitFact(core, { kind: 'round' })
    }
  } finally {
    session.round = 0
  }
}

/** Lets a scene that was begun within a tick show on that tick, so that nothing is seen between two scenes. */
export function chainWithinTick({ session, screen }: Core): void {
  if (session.round < MOST_CHAINED && !screen.loading) session.unsettled = true
}
