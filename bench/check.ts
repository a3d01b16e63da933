/** Prints a figure beside its target. A miss makes the run exit with 1. */
export function check(label: string, figure: number, relation: '>=' | '<=' | '<', target: number, unit = '×'): void {
  const within = relation === '>=' ? figure >= target : relation === '<=' ? figure <= target : figure < target
  // A figure below 0 is a failed measurement.
  const met = within && figure >= 0
  if (!met) process.exitCode = 1
  const shown = figure < 0.01 ? figure.toExponential(1) : figure.toFixed(figure < 2 ? 2 : 1)
  console.log(`  ${met ? 'ok  ' : 'MISS'} ${label}: ${shown}${unit} (target ${relation} ${target}${unit})`)
}
