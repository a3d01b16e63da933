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
}

export function hostHoldsLoading({ screen, tables }: Runtime): boolean {
  return screen.loading && tables.LoadingHold.rows.some((hold) => hold.owner === 'host')
}
