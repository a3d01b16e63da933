import type { CradlCore } from '../../cradl.js'

/** Raises each problem once, though an adapter meets it again on every frame. */
export function reportOnce<Actor>(cradl: CradlCore<Actor>): CradlCore['reportProblem'] {
  const reported = new Set<string>()
  return (message, of) => {
    if (!reported.has(message)) cradl.reportProblem(message, of)
    reported.add(message)
  }
}
