import type { StoryMove } from '../../../assets/story/port.js'
import type { CompiledStory } from '../compiled.js'
import { globalsOf } from '../inkjs.js'
import type { Effect } from '../map/part.js'
import type { Threads } from '../threads.js'
import { createFinder, describeSection } from './finder.js'
import { matchStrays } from './match-sections.js'
import { nameEffects } from './moved-effects.js'
import type { Gains } from './read.js'
import { readLedger, renamedBy } from './read-ledger.js'
import { createValueReader, describeVariable } from './read-values.js'
import { isStray, type Ledger, type SavedState, STATE_VERSION } from './state.js'

/**
 * Takes from another story's state the knots that have moved here, with their variables. Gives what is left of it. Only
 * what this story has gained can have come from there.
 */
export function adoptState(
  text: string,
  threads: Threads,
  compiled: CompiledStory,
  { sections: added, effects, hasVariable: isNewVariable }: Gains,
  move: StoryMove,
): string | null {
  // Another engine's state may be any text.
  if (!text.startsWith(`{"version":${STATE_VERSION},"roster":`)) return text
  const state: SavedState = JSON.parse(text)
  const { story, progress } = threads
  const hasCome = ({ deed, part, direction = '' }: Effect): boolean =>
    !move.stages?.(direction) && (move.effects.get(deed) || (move.effects.has(deed) && progress.bits.has(part.section)))
  nameEffects([...effects].filter(hasCome), compiled.map, move)
  const renamed = renamedBy(move)
  const told = (name: string): string | undefined => renamed(name) ?? (move.knots.includes(name) ? name : undefined)
  const kept = move.gone ? [] : state.ledgers.slice(0, 1)
  const offers = state.ledgers
    .slice(kept.length)
    .map((ledger) => ({ ledger, found: matchStrays(ledger.sections.filter(isStray), compiled.map, added, told) }))
  // A variable of the same name is another one, unless a knot has come too or the pack says otherwise.
  const isHeir = move.knots.length > 0 || offers.some(({ found }) => found.size > 0)
  const isDue = ([name]: Ledger['variables'][number]): boolean =>
    globalsOf(story).has(renamed(name) ?? name) && (renamed(name) !== undefined || (isHeir && isNewVariable(name)))
  if (!isHeir && !offers.some(({ ledger }) => ledger.variables.some(isDue))) return text

  // Those that both stories declare start here as they stand there.
  const shared = isHeir ? kept.flatMap(({ variables }) => variables.filter(([name]) => isNewVariable(name))) : []
  const { setVariables } = createValueReader(story, compiled, createFinder([], new Map(), added, renamed), renamed)
  setVariables(shared, () => {})
  story.state.currentTurnIndex = Math.max(story.state.currentTurnIndex, state.turn)

  const rest = offers.flatMap(({ ledger, found }): Ledger[] => {
    const [due, others] = [ledger.variables.filter(isDue), ledger.variables.filter((entry) => !isDue(entry))]
    const lent = {
      ...ledger,
      variables: due,
      threads: ledger.threads.map(([name, one]) => [move.mark + name, one] as const),
    }
    const finder = createFinder(ledger.sections, found, added, renamed)
    const [left] = readLedger(lent, threads, compiled, finder, { renamed: move.renamed, moved: move.moved })
    for (const what of [...[...found.keys()].map(describeSection), ...due.map(([name]) => describeVariable(name))])
      move.placed(what)
    if (!left && others.length === 0) return []
    return [
      {
        sections: ledger.sections,
        passed: left?.passed,
        variables: [...others, ...(left?.variables ?? [])],
        counts: left?.counts ?? [],
        threads: left?.threads.map(([name, one]) => [name.slice(move.mark.length), one] as const) ?? [],
      },
    ]
  })
  const ledgers = [...kept, ...rest]
  return ledgers.length === 0 ? null : JSON.stringify({ ...state, ledgers })
}
