import { AmbienceSource } from '../../components/ambience.js'
import { AmbienceSuppression } from '../../components/holds.js'
import type { Core } from '../core.js'

/** Counts how many suppressions match each source. */
export function countSuppressions({ ecs }: Core): void {
  const sources = ecs.query(AmbienceSource)
  for (const { suppressions } of sources) suppressions.count = 0
  // Each source is filed under its category and all above it, so this costs the matches, and not sources × suppressions.
  for (const { category, sparesDeck } of ecs.query(AmbienceSuppression)) {
    for (const { suppressions, deck } of ecs.find(AmbienceSource, category))
      if (!(deck && sparesDeck)) suppressions.count++
  }
}
