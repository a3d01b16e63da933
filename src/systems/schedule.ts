import type { Runtime, RuntimeSystem } from './runtime.js'

const ONCE = false
const EACH_ROUND = true

/**
 * One tick, in order, between `beginTick` and `publishEvents`. The core and each feature fill in their own names. A system
 * of each round runs again, with no time passing, after listeners have acted in the middle of a playhead's move.
 */
export const SCHEDULE = {
  readSkip: ONCE, // First, so that a press blacks the screen on its own tick.
  readDialogueInput: ONCE,
  loadAhead: ONCE,
  prepareIntro: EACH_ROUND,
  updateLoadingScreen: ONCE, // After parking has released its hold, and before a failure does: the screen covers that tick.
  timeWaits: ONCE,
  playIntro: EACH_ROUND, // After the loading screen, so that time 0 is the first frame seen.
  runConversations: EACH_ROUND, // After the playheads, so that a line shows on the tick of its wait.
  advanceFades: EACH_ROUND,
  advanceBlends: EACH_ROUND,
  finishIntro: EACH_ROUND, // After the fades, so that the teardown lands on the first black tick.
  poseIntro: EACH_ROUND, // After the teardown, so that no override outlives it.
  deriveScreen: EACH_ROUND,
  resolveInput: EACH_ROUND,
  countSuppressions: EACH_ROUND,
  driveAmbience: EACH_ROUND, // After the screen, whose camera is the listener.
  blockFeedOnDeath: EACH_ROUND,
  stagePreview: EACH_ROUND, // After the block, so that a new rig is seeded with it.
  gatePreview: EACH_ROUND,
  settlePreview: ONCE, // Before the reactions, so that the first frame shown is the entrance's.
  animateSpeakers: ONCE,
  routeReactions: ONCE,
  animateRigs: ONCE,
} as const

export type SystemName = keyof typeof SCHEDULE

export const SYSTEM_NAMES = Object.keys(SCHEDULE) as SystemName[]

/** These have nothing to do while no playback or preload exists. */
const FOR_PLAYBACKS: readonly SystemName[] = [
  'loadAhead',
  'prepareIntro',
  'timeWaits',
  'playIntro',
  'advanceBlends',
  'finishIntro',
  'poseIntro',
]

/** The systems of this tick. Most ticks of a game have no playback, and the calls alone would be much of their cost. */
export function systemsDue({ bySerial, preloads, onScreen, tickOrder, idleOrder }: Runtime): readonly RuntimeSystem[] {
  return bySerial.size + preloads.size + onScreen.length > 0 ? tickOrder : idleOrder
}

export function addSystems<Own extends Runtime>(
  runtime: Own,
  systems: { readonly [Name in SystemName]?: (runtime: Own) => void },
): void {
  const installed = (names: SystemName[]): RuntimeSystem[] => names.flatMap((name) => runtime.systems[name] ?? [])
  Object.assign(runtime.systems, systems)
  runtime.tickOrder = installed(SYSTEM_NAMES)
  runtime.idleOrder = installed(SYSTEM_NAMES.filter((name) => !FOR_PLAYBACKS.includes(name)))
  runtime.roundOrder = installed(SYSTEM_NAMES.filter((name) => SCHEDULE[name]))
}

export function runSystems(runtime: Runtime, systems: readonly RuntimeSystem[]): void {
  runtime.busy = true
  try {
    for (let index = 0; index < systems.length; index++) systems[index](runtime)
  } finally {
    runtime.busy = false
  }
}
