import { type Answer, sentences } from './answer.js'
import { heldBy, holdsOf, seconds } from './holds.js'
import type { Inspected } from './inspected.js'

function loadingReasons(cradl: Inspected): string[] {
  if (!cradl.screen.loading) return []
  const left = cradl.settings.minLoadingSeconds - Math.max(0, cradl.screen.loadingFor)
  const reasons = sentences(
    ...holdsOf(cradl, cradl.components.LoadingHold).map((hold) => `The loading screen is held ${heldBy(cradl, hold)}.`),
    left > 0 && `The loading screen stays up for at least ${seconds(left)} more.`,
  )
  return reasons.length > 0 ? reasons : ['The loading screen comes down on the next tick.']
}

/** Answers "why can't I move?" with every cause, since clearing only the first would not help. */
export function explainMovement(cradl: Inspected): Answer {
  const { input, player } = cradl
  const obstacles = sentences(
    ...loadingReasons(cradl),
    ...holdsOf(cradl, cradl.components.InputSuppression).map((hold) => `Input is held ${heldBy(cradl, hold)}.`),
    !player.alive && 'The player is not alive. The host has yet to call setAlive(true).',
  )
  if (obstacles.length > 0) return { state: 'held', verdict: 'Held', reasons: obstacles }
  if (!Object.hasOwn(input.map, 'gameplay')) {
    const reasons = ['The input map has no gameplay context, so movement is up to the host’s own controls.']
    return { state: 'clear', verdict: 'Not held', reasons }
  }
  if (input.context !== 'gameplay')
    return { state: 'held', verdict: 'Held', reasons: ['Input returns on the next tick.'] }

  const down = Object.keys(input.map.gameplay).filter((action) => input.isDown(action))
  return {
    state: cradl.pawn === null ? 'partly' : 'clear',
    verdict: cradl.pawn === null ? 'No pawn' : 'Input is live',
    reasons: sentences(
      cradl.pawn === null && 'Input is live, but the host has yet to call possess().',
      input.device === null && 'No control has been reported yet.',
      down.length > 0 && `Down now: ${down.join(', ')}.`,
    ),
  }
}
