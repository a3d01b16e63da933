import type { StoryScript } from '../../../assets/story/port.js'
import type { StoryChart } from '../../../assets/story/trace.js'
import type { CompiledStory } from '../compiled.js'
import { scriptOf } from '../script.js'
import { chartOf, type Probes, probesOf } from './probes.js'
import { withTracing } from './traced-story.js'

export interface TracedScript extends StoryScript {
  chart(): StoryChart
}

/** A game that is not being checked never pays for the probes. */
export function tracedScriptOf(compiled: CompiledStory): TracedScript {
  let known: Probes | undefined
  function probes(): Probes {
    known ??= probesOf(compiled)
    return known
  }
  return { ...scriptOf(withTracing(compiled, probes)), chart: () => chartOf(compiled, probes()) }
}
