import { Owned } from '../../components/owned.js'
import { Ending, type Outcome, PlaybackRequest, PlaybackState } from '../../components/playback.js'
import { IntroPlayback } from '../../components/playback-view.js'
import { Sandboxed } from '../../components/sandboxed.js'
import type { Core, Finish } from '../core.js'
import { messageOf, reportProblem } from '../report.js'
import { leaveBookmark } from './bookmarks.js'
import { runnerOn, runnersWithin } from './runners.js'
import { hasStarted, sceneNameOf, sceneOf } from './state.js'

/** Settles the outcome, for the teardown to follow. */
export function endScene(core: Core, scene: number, outcome: Outcome): void {
  if (core.ecs.of(scene, PlaybackState).outcome) return
  settleOutcome(core, scene, outcome)
  core.ecs.add(Ending, { entity: scene })
}

/** Once its end has been reached, whatever cuts in leaves a scene completed. */
export function settleOutcome(core: Core, scene: number, outcome: Outcome): void {
  const state = core.ecs.of(scene, PlaybackState)
  const settled = state.finished && outcome !== 'failed' ? 'completed' : outcome
  if (settled === 'aborted' && !state.handedOver && keepsPlace(core, scene)) leaveBookmark(core, scene, false)
  state.outcome = settled
  // Its parts stop with it, and not only at the teardown.
  for (const [, { entity }] of settled === 'completed' ? [] : runnersWithin(core, scene)) {
    const part = core.ecs.get(entity, PlaybackState)
    if (part) part.outcome ??= 'aborted'
  }
  if (settled === 'completed') handOver(core, scene)
}

function keepsPlace(core: Core, scene: number): boolean {
  const { ecs } = core
  const canBePlayedAgain = ecs.of(scene, PlaybackRequest).runsOn && ecs.of(scene, Owned).owner === null
  return canBePlayedAgain && runnersWithin(core, scene).some(([runner, state]) => runner.keepsPlace?.(core, state))
}

export function failScene(core: Core, scene: number, cause: string): void {
  const state = core.ecs.of(scene, PlaybackState)
  if (state.outcome) return
  const { kind, id } = core.ecs.of(scene, PlaybackRequest)
  state.cause = cause
  endScene(core, scene, 'failed')
  reportProblem(core, `The ${kind} of "${id}" failed: ${cause}`, scene)
}

/** For want of a file or a pawn. A scene that the game counts on stays owed, and one that was left keeps its place. */
export function failToLoad(core: Core, scene: number, cause: string): void {
  const state = core.ecs.of(scene, PlaybackState)
  if ((state.owed || state.playedAgain) && !state.outcome && !hasStarted(state))
    leaveBookmark(core, scene, !state.playedAgain)
  failScene(core, scene, cause)
}

/** Runs a runner's code. Whatever goes wrong in it fails its scene. */
export function attempt<Result>(core: Core, entity: number, work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    failScene(core, sceneOf(core, entity), messageOf(error))
    return undefined
  }
}

/** Has the runner on the entity finish. False if it had to stop short, or failed. */
export function finishRunner(core: Core, entity: number, why: Finish): boolean {
  const running = runnerOn(core, entity)
  return !running || attempt(core, entity, () => running[0].finish(core, running[1], why)) === true
}

/** Gives the host, once, the last of the scene's effects. False if its runner had to stop short of them. */
export function handOver(core: Core, scene: number, why: Finish = 'end'): boolean {
  const { ecs, player } = core
  const state = ecs.of(scene, PlaybackState)
  if (state.handedOver) return true
  if (!finishRunner(core, scene, why)) return false
  state.handedOver = true
  if (ecs.has(scene, Sandboxed)) return true
  const request = ecs.of(scene, PlaybackRequest)
  player.seen.add(sceneNameOf(request))
  if (state.finished) player.completed.add(sceneNameOf(request))
  if (ecs.has(scene, IntroPlayback)) player.visited.add(request.id)
  return true
}
