import type { CradlCore } from '../../cradl.js'

/** Turns something thrown into a `problem` event, so that a cosmetic fault never stops the host's loop. */
export type Report = (what: string, error: unknown, playback?: number) => void

export function reportTo(cradl: Pick<CradlCore<unknown>, 'reportProblem'>): Report {
  return (what, error, playback) =>
    cradl.reportProblem(`${what}: ${error instanceof Error ? error.message : error}`, { playback })
}
