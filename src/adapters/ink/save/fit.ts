import type { CompiledStory } from '../compiled.js'
import { globalsOf } from '../inkjs.js'
import { readRoster } from '../map/story-map.js'
import type { SavedState } from './state.js'
import type { StateVersion1 } from './version-1.js'

/** What a section counts for that has kept only its name, or only its content. */
const HALF_KEPT = 0.75

const meanOf = (scores: readonly number[]): number =>
  scores.reduce((sum, score) => sum + score, 0) / (scores.length || 1)

/** The share of a state's variables and that of its sections that a story has, each counting half. */
export function fitOf(text: string, { map, template }: CompiledStory): number {
  function contentsOf(state: SavedState | StateVersion1): [variables: string[], sections: number[]] {
    if (state.version === 1) {
      const { variablesState, visitCounts, flows } = state.ink
      const paths = [...Object.keys(visitCounts), ...JSON.stringify(flows).split('"cPath":"').slice(1)]
      const knots = new Set(paths.map((path) => path.split(/[."]/)[0]).filter((knot) => /\D/.test(knot)))
      return [Object.keys(variablesState), [...knots].map((knot) => Number(map.sections.has(knot)))]
    }
    const now = readRoster(map.roster)
    const contents = new Set(now.values())
    const sections = [...readRoster(state.roster)].map(([name, hash]) =>
      now.get(name) === hash ? 1 : HALF_KEPT * Number(now.has(name) || contents.has(hash)),
    )
    // Every story has a top, so that tells something only where there is no knot.
    return [state.ledgers[0].variables.map(([name]) => name), sections.slice(sections.length > 1 ? 1 : 0)]
  }

  try {
    const [variables, sections] = contentsOf(JSON.parse(text))
    const kept = variables.map((name) => Number(globalsOf(template).has(name)))
    return meanOf([kept, sections].filter(({ length }) => length > 0).map(meanOf))
  } catch {
    return 0
  }
}
