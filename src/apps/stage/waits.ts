import type { Playback } from 'cradl'

/** The signal that a playback stands still for. The tools offer to send it, as a game would. */
export function signalAwaitedBy({ waiting, sequence, time }: Playback<unknown>): string | undefined {
  return waiting ? sequence?.waits?.find((wait) => wait.time === time && wait.signal !== undefined)?.signal : undefined
}
