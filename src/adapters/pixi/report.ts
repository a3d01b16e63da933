import type { CradlCore } from '../../cradl.js'
import type { BindingPose } from '../../sequence/types.js'

/** Turns something thrown into a `problem` event, so that a cosmetic fault never stops the host's loop. */
export type Report = (what: string, error: unknown) => void

export function reportTo(cradl: Pick<CradlCore<unknown>, 'reportProblem'>): Report {
  return (what, error) => cradl.reportProblem(`${what}: ${error instanceof Error ? error.message : error}`)
}

/** Reports that the binding's clip is missing, and why. */
export type ReportClip = (values: BindingPose, cause: string) => void

/** Each clip of each binding is reported once for each playback. */
export function reportClipsTo<Actor>(cradl: CradlCore<Actor>): ReportClip {
  const reported = new WeakMap<BindingPose, Set<unknown>>()
  return (values, cause) => {
    const { binding, clip } = values
    const clips = reported.get(values) ?? new Set()
    if (clips.has(clip)) return
    reported.set(values, clips.add(clip))
    const playback = cradl.playbacks.findLast(({ pose }) =>
      pose?.bindings.some((other) => other.binding === binding && other.clip === clip),
    )
    cradl.reportProblem(`${playback?.path}: "${binding}" idles, because ${cause}`)
  }
}
