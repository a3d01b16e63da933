import type { AmbienceRuntime } from './sources.js'

/** Recounts, when a source or a suppression has come or gone, how many suppressions match each source. */
export function countSuppressions({ tables }: AmbienceRuntime): void {
  const { AmbienceSource, AmbienceSuppression } = tables
  if (!AmbienceSource.changed && !AmbienceSuppression.changed) return
  AmbienceSource.changed = false
  AmbienceSuppression.changed = false

  // Looking up each ancestor of a category costs sources + suppressions, where matching pairs costs their product.
  const byFilter = new Map<string, number>()
  for (const { category } of AmbienceSuppression.rows) byFilter.set(category, (byFilter.get(category) ?? 0) + 1)
  for (const { category, suppressions } of AmbienceSource.rows) {
    suppressions.count = 0
    for (let end = category.length; end > 0; end = category.lastIndexOf('.', end - 1)) {
      suppressions.count += byFilter.get(category.slice(0, end)) ?? 0
    }
  }
}
