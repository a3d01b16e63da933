import { progressOf } from '../playback/scene-assets.js'
import { reportProblem } from '../report.js'
import type { Runtime } from '../runtime.js'
import { advanceTimer, NOT_STARTED, reached } from '../timers.js'

/** Takes the loading screen down once its shortest time has passed and nothing holds it. */
export function updateLoadingScreen(runtime: Runtime): void {
  const { screen, settings, tables } = runtime
  if (!screen.loading) return
  const justRaised = screen.loadingFor === NOT_STARTED
  screen.loadingFor = advanceTimer(screen.loadingFor, runtime.delta)
  for (const hold of tables.LoadingHold.rows) {
    if (hold.owner !== 'host' || hold.reported) continue
    hold.held = advanceTimer(hold.held, runtime.delta)
    if (!reached(hold.held, settings.loadTimeoutSeconds)) continue
    hold.reported = true
    reportProblem(runtime, `"${hold.reason}" has held the loading screen for ${settings.loadTimeoutSeconds} s`)
  }
  screen.loading =
    justRaised || tables.LoadingHold.rows.length > 0 || !reached(screen.loadingFor, settings.minLoadingSeconds)
  screen.progress = Math.max(screen.progress, loadingProgress(runtime))
}

/** Each hold has an equal share. How far a host's own loading has got is not known. */
function loadingProgress({ tables, entries }: Runtime): number {
  const holds = tables.LoadingHold.rows
  let sum = 0
  for (const { entity, owner } of holds) {
    const entry = owner === 'host' ? undefined : entries[entity]
    if (entry) sum += progressOf(entry.assets)
  }
  return holds.length === 0 ? 1 : sum / holds.length
}

export function hostHoldsLoading({ screen, tables }: Runtime): boolean {
  return screen.loading && tables.LoadingHold.rows.some((hold) => hold.owner === 'host')
}
