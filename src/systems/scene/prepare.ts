import { VisualsApplied } from '../../components/cast.js'
import { LoadingHold } from '../../components/holds.js'
import type { Haste } from '../../components/playback.js'
import { Hurried, NeedsPawn, PlaybackLoad, PlaybackRequest, PlaybackState } from '../../components/playback.js'
import type { Core } from '../core.js'
import { awaitsLanguage } from '../language/language.js'
import { hostHoldsLoading } from '../level/update-loading-screen.js'
import { failureOf, timeoutOf } from '../loads.js'
import { pawnOf } from '../player/pawn.js'
import { messageOf, reportProblem } from '../report.js'
import { givenRoles } from '../stage/roles.js'
import { advanceTimer, reached } from '../timers.js'
import { actorOf } from '../world/actors.js'
import { beginLoading, releaseSceneHolds } from './create.js'
import { attempt, endScene, failToLoad, handOver } from './end.js'
import { needsOf, releaseNeed, Unwatched } from './files.js'
import { play } from './play.js'
import { runnerFor } from './presets.js'
import { runnerOn, runnersWithin, startRunner } from './runners.js'
import { sceneOf } from './state.js'

/** Takes each scene from waiting, through loading, to parked or failed. */
export function prepareScenes(core: Core): void {
  const { ecs, session, settings } = core
  const loading = ecs.query(PlaybackLoad)
  // Time spent on the host's own loading, or on the language, does not count against a scene.
  const counting = loading.length > 0 && !hostHoldsLoading(core) && !awaitsLanguage(core)
  for (const load of loading) {
    const state = ecs.of(load.entity, PlaybackState)
    if (!ecs.holds(PlaybackLoad, load) || state.outcome) continue
    const received = needsOf(core, load.entity).reduce((sum, need) => sum + (need.load?.received ?? 0), 0)
    if (received > load.received) state.waited = 0
    else if (counting) state.waited = advanceTimer(state.waited, session.delta)
    load.received = received
    prepare(core, state, counting && reached(state.waited, settings.loadTimeoutSeconds))
  }
}

/** Runs the scene on without its being watched, and ends it unless it must stop short. Gives whether it has ended. */
export function runOn(core: Core, scene: number, why: Haste): boolean {
  const state = core.ecs.of(scene, PlaybackState)
  const reachedEnd = state.finished || handOver(core, scene, why)
  runHurried(core)
  if (reachedEnd) endScene(core, scene, why === 'skip' ? 'skipped' : 'aborted')
  return state.outcome !== null
}

/** Has a scene's effects happen without its being watched: now, or else as soon as its files have come. */
export function hurry(core: Core, scene: number, why: Haste, atOnce = true): void {
  const { ecs } = core
  releaseSceneHolds(core, scene)
  ecs.remove(scene, NeedsPawn)
  ecs.add(Unwatched, { entity: scene })
  ecs.add(Hurried, { entity: scene, why })
  if (!ecs.has(scene, PlaybackLoad)) beginLoading(core, scene)
  // One in the foreground would have played after the scene that started it, and may read what that has yet to set.
  if (atOnce && !ecs.of(scene, PlaybackRequest).foreground) prepare(core, ecs.of(scene, PlaybackState), false)
}

/** Runs out the hurried scenes whose files are here, in order. */
export function runHurried(core: Core): void {
  const { ecs } = core
  for (const hurried of ecs.query(Hurried)) {
    const state = ecs.holds(Hurried, hurried) ? ecs.of(hurried.entity, PlaybackState) : undefined
    if (state && !state.outcome && ecs.has(state.entity, PlaybackLoad)) prepare(core, state, false)
  }
}

/** Hurried scenes of the foreground keep the order that they would have played in, whichever loads first. */
function awaitsTurn({ ecs }: Core, scene: number): boolean {
  const isInLine = ({ entity }: Hurried): boolean =>
    ecs.has(entity, PlaybackLoad) &&
    ecs.of(entity, PlaybackRequest).foreground &&
    !ecs.of(entity, PlaybackState).outcome
  const hurried = ecs.get(scene, Hurried)
  return hurried !== undefined && isInLine(hurried) && ecs.query(Hurried).find(isInLine) !== hurried
}

/** For a skip, which needs neither a pawn nor any file but the main ones. */
export function prepareNow(core: Core, scene: number): void {
  core.ecs.add(Unwatched, { entity: scene })
  core.ecs.remove(scene, NeedsPawn)
  prepare(core, core.ecs.of(scene, PlaybackState), false)
}

function prepare(core: Core, state: PlaybackState, late: boolean): void {
  const { entity } = state
  try {
    const ready = poll(core, state, late)
    if (typeof ready === 'string') failToLoad(core, entity, ready)
    else if (ready && !awaitsTurn(core, entity)) attempt(core, entity, () => park(core, state))
  } catch (error) {
    failToLoad(core, entity, messageOf(error))
  }
}

/** Gives whether it is ready, or else why it never will be. */
function poll(core: Core, state: PlaybackState, late: boolean): boolean | string {
  const { ecs, settings } = core
  const scene = state.entity
  const { path, kind, definition } = ecs.of(scene, PlaybackRequest)
  const runner = runnerFor(core, definition)
  if (!runner) return whyNoRunner(path, definition)
  if (!runnerOn(core, scene)) startRunner(core, runner, scene, definition)
  if (awaitsLanguage(core) && !ecs.has(scene, Hurried)) return false

  const pawn = pawnOf(core)
  const dressed = pawn !== null && (!settings.waitForVisuals || ecs.has(pawn, VisualsApplied))
  const waitsFirst = ecs.get(scene, NeedsPawn)?.beforeLoading === true
  if (dressed || !waitsFirst) state.phase = 'loading'
  const askedForAll = state.phase === 'loading' && (runner.load?.(core, scene, definition) ?? true)
  const lacksPawn = !dressed && ecs.has(scene, NeedsPawn)
  if (lacksPawn && !waitsFirst) state.phase = 'waiting'

  const needs = needsOf(core, scene)
  const failed = needs.find(({ vital, load }) => vital && load?.status === 'failed')
  const pending = needs.find(({ vital, load }) => vital && load?.status === 'pending')
  const within = `within ${settings.loadTimeoutSeconds} s`
  if (failed?.load) return failureOf(failed.path, failed.load)
  if (late && lacksPawn && pawn === null) return `${path}: no pawn was possessed ${within}`
  if (late && pending) return timeoutOf(core, pending.path)
  if (late && !askedForAll) return `${path}: the pawn's visuals were not applied ${within}`
  if (awaitsExtras(core, scene, late) || pending || !askedForAll || (lacksPawn && !late)) return false
  if (lacksPawn) reportProblem(core, `The ${kind} plays without the pawn's visuals applied`, scene)
  return true
}

export function whyNoRunner(path: string, definition: { readonly story?: string }): string {
  return definition.story === undefined
    ? `${path}: it names neither a sequence nor a story, and no feature in use plays it`
    : `${definition.story}: a story needs cradl.use(conversations(engine)), with the engine of "cradl/ink"`
}

/** Reports and drops each file that failed, and at the deadline each that is still loading. */
function awaitsExtras(core: Core, scene: number, late: boolean): boolean {
  let waiting = false
  for (const need of needsOf(core, scene)) {
    if (need.vital || !need.load || need.load.status === 'done') continue
    const failed = need.load.status === 'failed'
    if (failed || late) {
      const cause = failed ? failureOf(need.path, need.load) : timeoutOf(core, need.path)
      reportProblem(core, `The ${core.ecs.of(scene, PlaybackRequest).kind} plays without ${cause}`, scene)
      releaseNeed(core, need)
    } else waiting ||= !core.ecs.has(scene, Unwatched)
  }
  return waiting
}

function park(core: Core, state: PlaybackState): void {
  const { ecs } = core
  const scene = state.entity
  // A part that it plays is a scene of its own, and parks when its own files have come.
  for (const [runner, row] of runnersWithin(core, scene))
    if (ecs.holds(runner.component, row) && sceneOf(core, row.entity) === scene) runner.park?.(core, row)
  state.phase = 'parked'
  ecs.remove(scene, PlaybackLoad)
  ecs.remove(scene, LoadingHold)
  const hurried = ecs.get(scene, Hurried)
  if (hurried) runOut(core, state, hurried.why)
}

/** One that comes to a choice keeps its place. After a skip the player is there to make it, so it gets in line. */
function runOut(core: Core, state: PlaybackState, why: Haste): void {
  const scene = state.entity
  state.phase = 'playing'
  if (runOn(core, scene, why)) return
  endScene(core, scene, 'aborted')
  if (why === 'leave') return
  const { id, key, tag } = core.ecs.of(scene, PlaybackRequest)
  const given = givenRoles(core, scene).filter(([, { entity }]) => entity !== null)
  const bindings = Object.fromEntries(given.map(([name, { entity }]) => [name, actorOf(core, entity as number)]))
  core.ecs.of(play(core, id, { key: key ?? undefined, tag, bindings }), PlaybackState).owed = true
}
