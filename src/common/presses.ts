/**
 * A press meant for one thing never does another. Presses of one control that follow each other closely are a run, and
 * the run belongs to what its first press met: play, a scene, a conversation's lines, one set of choices, or a menu.
 * On anything else they do nothing, until the player has paused.
 */
export interface PressRun {
  /** What its presses are meant for. */
  readonly target: string
  /** Whether any of them could act there. */
  readonly used: boolean
  /** The time of the last press, in seconds. */
  readonly at: number
  /** The seconds from the press before that one. */
  readonly beat: number
}

export const PLAY = 'play'
export const MENU = 'menu'
export const CHOICE = 'choice'
export const SCENE = 'scene'

/** Longer than a double click, and shorter than it takes to see something new and answer it. */
const LEAST_PAUSE = 0.35
/** A slower beat than this is no run. */
const SLOWEST_BEAT = 0.55
/** A scene that was skipped by mistake is lost, so there even a slow clicking counts. */
export const SLOWEST_SKIP_BEAT = 0.9

/** A control that is down for longer than this is being held. */
const LONGEST_TAP = 0.2

/** How long the player must pause to end the run. It follows the player's own beat. */
function pauseFor({ beat }: PressRun, target: string): number {
  const [least, slowest] = target.startsWith(SCENE) ? [SLOWEST_BEAT, SLOWEST_SKIP_BEAT] : [LEAST_PAUSE, SLOWEST_BEAT]
  return beat < slowest ? Math.max(least, Math.min(slowest, LEAST_PAUSE + beat)) : least
}

/** The run after one more press, which may act only if the run's target is its own. `pause` asks for a longer one. */
export function pressOn(last: PressRun | undefined, at: number, target: string, used: boolean, pause = 0): PressRun {
  const beat = last ? at - last.at : SLOWEST_SKIP_BEAT
  const paused = !last || beat >= Math.max(pause, pauseFor(last, target))
  // Presses that could do nothing, as in a fade, are those of a player who waits to play.
  if (paused || (!last.used && target === PLAY)) return { target, used, at, beat }
  return { target: last.target, used: last.used || (used && target === last.target), at, beat }
}

/** The run of a control that is still down at that time. A player who has been holding fire has not paused. */
export function holdOn(run: PressRun, at: number): PressRun {
  return run.target === PLAY ? { ...run, at: Math.max(run.at, at - LONGEST_TAP) } : run
}

/** Whether moving the selection shows that the player has seen it. One who was steering in play may not have. */
export function endsByAiming(run: PressRun, target: string): boolean {
  return run.target !== PLAY && (target === MENU || target.startsWith(CHOICE))
}
