import { countSuppressions } from './ambience/count-suppressions.js'
import { driveAmbience } from './ambience/drive-ambience.js'
import { beginTick } from './begin-tick.js'
import { readSkip } from './input/read-skip.js'
import { resolveInput } from './input/resolve-input.js'
import { advanceFades } from './level/advance-fades.js'
import { deriveScreen } from './level/derive-screen.js'
import { updateLoadingScreen } from './level/update-loading-screen.js'
import { finishIntro } from './playback/finish-intro.js'
import { playIntro } from './playback/play-intro.js'
import { poseIntro } from './playback/pose-intro.js'
import { prepareIntro } from './playback/prepare-intro.js'
import { animateRigs } from './portrait/animate-rigs.js'
import { blockFeedOnDeath } from './portrait/feed.js'
import { gatePreview } from './portrait/gate-preview.js'
import { routeReactions } from './portrait/route-reactions.js'
import { settlePreview } from './portrait/settle-preview.js'
import { stagePreview } from './portrait/stage-preview.js'
import { publishEvents } from './publish-events.js'
import type { Runtime } from './runtime.js'

/** One tick, in order. */
export const schedule: Readonly<Record<string, (runtime: Runtime, seconds: number) => void>> = {
  beginTick,
  readSkip, // First, so that a press blacks the screen on its own tick.
  prepareIntro,
  updateLoadingScreen, // After parking has released its hold, and before a failure does: the screen covers that tick.
  playIntro, // After the loading screen, so that time 0 is the first frame seen.
  advanceFades,
  finishIntro, // After the fades, so that the teardown lands on the first black tick.
  poseIntro, // After the teardown, so that no override outlives it.
  deriveScreen,
  resolveInput,
  countSuppressions,
  driveAmbience, // After the screen, whose camera is the listener.
  blockFeedOnDeath,
  stagePreview, // After the block, so that a new rig is seeded with it.
  gatePreview,
  settlePreview, // Before the reactions, so that the first frame shown is the entrance's.
  routeReactions,
  animateRigs,
  publishEvents,
}
