/** One tick, in order. Each feature puts its systems into these stages. */
export const STAGES = [
  'readInput', // First, so that a press blacks the screen on its own tick.
  'load',
  'liftLoadingScreen', // After parking has released its hold, and before a failure does: the screen covers that tick.
  'run', // After the loading screen, so that time 0 is the first frame seen.
  'finish', // Fades come first here, so that a teardown lands on the first black tick.
  'pose', // After the teardown, so that no override outlives it.
  'deriveScreen',
  'resolveInput',
  'follow', // After the screen, whose camera is the listener and whose HUD shows the portrait.
  'animate',
] as const

export type Stage = (typeof STAGES)[number]

const ONCE_A_TICK: readonly Stage[] = ['readInput', 'liftLoadingScreen', 'animate']

/** These run again, with no time passing, after listeners have acted in the middle of a tick. */
export const EACH_ROUND = STAGES.filter((stage) => !ONCE_A_TICK.includes(stage))
