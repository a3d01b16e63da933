import { LoadingHold } from '../../components/holds.js'
import type { Core } from '../core.js'
import { reportProblem } from '../report.js'
import { progressOf } from '../scene/files.js'
import { advanceTimer, NOT_STARTED, reached } from '../timers.js'

/** Takes the loading screen down once its shortest time has passed and nothing holds it. */
export function updateLoadingScreen(core: Core): void {
  const { screen, settings, ecs } = core
  if (!screen.loading) return
  const justRaised = screen.loadingFor === NOT_STARTED
  screen.loadingFor = advanceTimer(screen.loadingFor, core.session.delta)
  for (const hold of ecs.query(LoadingHold)) {
    if (hold.owner !== 'host' || hold.reported) continue
    hold.held = advanceTimer(hold.held, core.session.delta)
    if (!reached(hold.held, settings.loadTimeoutSeconds)) continue
    hold.reported = true
    reportProblem(core, `"${hold.reason}" has held the loading screen for ${settings.loadTimeoutSeconds} s`)
  }
  screen.loading =
    justRaised || ecs.query(LoadingHold).length > 0 || !reached(screen.loadingFor, settings.minLoadingSeconds)
  screen.progress = Math.max(screen.progress, loadingProgress(core))
}

/** Each hold has an equal share. How far a host's own loading has got is not known. */
function loadingProgress(core: Core): number {
  const holds = core.ecs.query(LoadingHold)
  const sum = holds.reduce((total, { entity }) => total + progressOf(core, entity), 0)
  return holds.length === 0 ? 1 : sum / holds.length
}

export function hostHoldsLoading({ screen, ecs }: Core): boolean {
  return screen.loading && ecs.query(LoadingHold).some((hold) => hold.owner === 'host')
}
