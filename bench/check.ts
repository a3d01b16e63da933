type Relation = '>=' | '<=' | '<'

/** A target that the design does not reach, and the limit at which the figure is held meanwhile. */
export interface Shortfall {
  readonly target: number
  readonly limit: number
}

/** Prints a figure beside its target. A miss makes the run exit with 1, unless it is a known one within its limit. */
export function check(label: string, figure: number, relation: Relation, goal: number | Shortfall, unit = '×'): void {
  const { target, limit } = typeof goal === 'number' ? { target: goal, limit: goal } : goal
  // A figure below 0 is a failed measurement.
  const meets = (bound: number): boolean =>
    figure >= 0 && (relation === '>=' ? figure >= bound : relation === '<=' ? figure <= bound : figure < bound)
  const verdict = meets(target) ? 'ok   ' : meets(limit) ? 'short' : 'MISS '
  if (!meets(limit)) process.exitCode = 1
  const shown = figure < 0.01 ? figure.toExponential(1) : figure.toFixed(figure < 2 ? 2 : 1)
  const held = limit === target ? '' : `, held to ${limit}${unit}`
  console.log(`  ${verdict} ${label}: ${shown}${unit} (target ${relation} ${target}${unit}${held})`)
}
