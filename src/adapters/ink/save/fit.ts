import type { CompiledStory } from '../compiled.js'
import { globalsOf } from '../inkjs.js'
import { readRoster } from '../map/story-map.js'
import type { SavedState } from './state.js'
import type { StateVersion1 } from './version-1.js'

/** What a section counts for that has kept only its name, or only its content. */
const HALF_KEPT = 0.75

/** The share of a state's variables and sections that a story has. */
export function fitOf(text: string, { map, template }: CompiledStory): number {
  const hasVariable = (name: string): number => Number(globalsOf(template).has(name))

  function scoresOf(state: SavedState | StateVersion1): number[] {
    if (state.version === 1) {
      const paths = [
        ...Object.keys(state.ink.visitCounts),
        ...(JSON.stringify(state.ink.flows).match(/(?<="cPath":")[^"]+/g) ?? []),
      ]
      const knots = new Set(paths.map((path) => path.split('.')[0].replace(/^\d+$/, '')))
      return [
        ...Object.keys(state.ink.variablesState).map(hasVariable),
        ...[...knots].map((knot) => Number(map.sections.has(knot))),
      ]
    }
    const now = readRoster(map.roster)
    const contents = new Set(now.values())
    const sections = [...readRoster(state.roster)].map(([name, hash]) =>
      now.get(name) === hash ? 1 : HALF_KEPT * Number(now.has(name) || contents.has(hash)),
    )
    // Every story has a top, so that tells something only where there is no knot.
    return [
      ...state.ledgers[0].variables.map(([name]) => hasVariable(name)),
      ...sections.slice(sections.length > 1 ? 1 : 0),
    ]
  }

  try {
    const scores = scoresOf(JSON.parse(text))
    return scores.reduce((sum, score) => sum + score, 0) / (scores.length || 1)
  } catch {
    return 0
  }
}
