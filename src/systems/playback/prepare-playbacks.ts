import { PLAYER, PLAYER_PROXY } from '../../sequence/names.js'
import type { Sequence } from '../../sequence/types.js'
import { attach, detach } from '../entities.js'
import { hostHoldsLoading } from '../level/update-loading-screen.js'
import { failureOf, timeoutOf } from '../loads.js'
import { reportProblem } from '../report.js'
import { entryAt, pawnOf, type Runtime } from '../runtime.js'
import { advanceTimer, reached } from '../timers.js'
import { spawnActors, stagePose } from './cast.js'
import { placeCursor, whyUnresumable } from './cursor.js'
import { failPlayback } from './ending.js'
import type { PlaybackEntry } from './entry.js'
import { needsOf, releaseNeed, requestAssets, storiesOf } from './scene-assets.js'

/** Takes each playback from waiting, through loading, to parked or failed. */
export function preparePlaybacks(runtime: Runtime): void {
  // Apart, since a function with a closure makes garbage even when it returns early.
  if (runtime.tables.PlaybackLoad.rows.length > 0) prepareEach(runtime)
}

function prepareEach(runtime: Runtime): void {
  const { rows } = runtime.tables.PlaybackLoad
  // Time spent on the host's own loading does not count against a playback.
  const counting = !hostHoldsLoading(runtime)
  for (const entry of rows.map((row) => entryAt(runtime, row))) {
    const { state } = entry
    if (state.outcome) continue
    if (counting) state.waited = advanceTimer(state.waited, runtime.delta)
    const cause = prepare(runtime, entry, counting && reached(state.waited, runtime.settings.loadTimeoutSeconds))
    if (cause !== undefined) failPlayback(runtime, entry, cause)
  }
}

/** Returns why it has failed, if it has. */
function prepare(runtime: Runtime, entry: PlaybackEntry, late: boolean): string | undefined {
  const { request, state, assets } = entry
  const { path, kind } = request
  const pawn = pawnOf(runtime)
  const dressed =
    pawn !== null && (!runtime.settings.waitForVisuals || runtime.tables.VisualsApplied.get(pawn) !== undefined)
  // An intro always has a pawn, and asks for nothing until it does. A cutscene's sequence says whether it needs one.
  if (kind !== 'intro' || dressed) state.phase = 'loading'
  if (state.phase === 'loading') requestAssets(runtime, assets)
  const { sequence, sequenceLoad } = assets
  if (sequenceLoad?.status === 'failed') return failureOf(path, sequenceLoad)
  const misfit = sequence ? whyNotInBackground(entry, sequence) : undefined
  if (misfit) return `${path}: ${misfit}`

  const needsPawn = kind === 'intro' || (kind === 'cutscene' && sequence?.bindings.some(isPawn) === true)
  const pawnReady = dressed || !needsPawn
  if (kind !== 'intro' && !pawnReady) state.phase = 'waiting'
  const within = `within ${runtime.settings.loadTimeoutSeconds} s`
  if (late && needsPawn && pawn === null) return `${path}: no pawn was possessed ${within}`
  if (late && !sequence)
    return sequenceLoad ? timeoutOf(runtime, path) : `${path}: the pawn's visuals were not applied ${within}`
  if (!sequence) return undefined

  const stories = pollStories(runtime, entry, late)
  if (typeof stories === 'string') return stories
  if (pollNeeds(runtime, entry, late) || stories || !(late || pawnReady)) return undefined
  const unplayable = whyUnresumable(entry, sequence) ?? runtime.storyteller?.whyUnplayable(entry)
  if (unplayable) return unplayable
  if (!pawnReady) reportProblem(runtime, `The ${kind} plays without the pawn's visuals applied`)
  park(runtime, entry, sequence)
  return undefined
}

function isPawn(binding: string): boolean {
  return binding === PLAYER || binding === PLAYER_PROXY
}

function whyNotInBackground({ request }: PlaybackEntry, sequence: Sequence): string | undefined {
  if (request.foreground || request.kind === 'rehearsal') return undefined
  const what = sequence.bindings.includes(PLAYER_PROXY)
    ? `name ${PLAYER_PROXY}`
    : sequence.fadesScreen && 'fade the screen'
  return what ? `a cutscene in the background may not ${what}. Add "input" to its holds` : undefined
}

/** A playback cannot do without its stories. Returns why one has failed, or whether any is still loading. */
function pollStories(runtime: Runtime, { assets }: PlaybackEntry, late: boolean): string | boolean {
  let waiting = false
  for (const path of storiesOf(assets)) {
    const load = runtime.storyteller?.load(assets, path)
    if (!load) return `${path}: a story needs cradl.use(conversations(engine)), with the engine of "cradl/ink"`
    if (load.status === 'failed') return failureOf(path, load)
    if (load.status === 'pending' && late) return timeoutOf(runtime, path)
    waiting ||= load.status === 'pending'
  }
  return waiting
}

/** Reports and drops what failed, and at the deadline what is still loading. True if anything is left to wait for. */
function pollNeeds(runtime: Runtime, { request, assets }: PlaybackEntry, late: boolean): boolean {
  let waiting = false
  for (const need of needsOf(assets)) {
    if (!need.load || need.load.status === 'done') continue
    const failed = need.load.status === 'failed'
    if (failed || late) {
      const cause = failed ? failureOf(need.path, need.load) : timeoutOf(runtime, need.path)
      reportProblem(runtime, `The ${request.kind} plays without ${cause}`)
      releaseNeed(runtime, need)
    } else {
      waiting = true
    }
  }
  return waiting
}

function park(runtime: Runtime, entry: PlaybackEntry, sequence: Sequence): void {
  const { tables } = runtime
  const { entity } = entry.request
  entry.state.phase = 'parked'
  placeCursor(entry, sequence)
  detach(runtime, tables.PlaybackLoad, entity)
  attach(runtime, tables.Staged, { entity })
  spawnActors(runtime, entry)
  stagePose(runtime, entry)
  detach(runtime, tables.LoadingHold, entity)
}
