import type { CradlCore } from '../../cradl.js'

/** Raises each problem once, though an adapter meets it again on every frame. */
export function reportOnce<Actor>(cradl: CradlCore<Actor>): (message: string) => void {
  const reported = new Set<string>()
  return (message) => {
    if (!reported.has(message)) cradl.reportProblem(message)
    reported.add(message)
  }
}
