import type { StoryPatch } from '../../../assets/story/port.js'
import type { CompiledStory } from '../compiled.js'
import type { Effect, Section } from '../map/part.js'
import type { Threads } from '../threads.js'
import { readEffects } from './effect-list.js'
import { createFinder, finderIn } from './finder.js'
import { groundOf } from './ground.js'
import { editSince, matchSections } from './match-sections.js'
import { nameEffects, settleEffects } from './moved-effects.js'
import { readLedger, renamedBy } from './read-ledger.js'
import type { Ledger, SavedState } from './state.js'

export interface Gains {
  readonly sections: ReadonlySet<Section>
  readonly effects: ReadonlySet<Effect>
  hasVariable(name: string): boolean
}

export interface Loaded {
  /** The threads that cannot go on. */
  readonly lost: readonly string[]
  /** What the story has no place for. */
  readonly unmatched: readonly Ledger[]
  /** What the story has that the state does not know. */
  readonly gained: Gains
}

/** Puts a state into a story that has not run yet. */
export function readState(state: SavedState, threads: Threads, compiled: CompiledStory, patch: StoryPatch): Loaded {
  const { story, progress, all } = threads
  const { map } = compiled
  const edit = editSince(state.roster, map)
  const renamed = renamedBy(patch)
  const finderFor = ({ sections }: Ledger) =>
    createFinder(sections, matchSections(sections, map, edit, renamed), edit.added, renamed)
  Object.assign(story.state, { currentTurnIndex: state.turn, storySeed: state.seed, previousRandom: state.random })

  const [own, ...older] = state.ledgers
  const finder = state.roster === map.roster ? finderIn(map) : finderFor(own)
  const unmatched = readLedger(own, threads, compiled, finder, patch)
  let effects: ReadonlySet<Effect> = new Set()
  if (finder.isCurrent) {
    for (const debt of ['owed', 'spent'] as const)
      for (const index of state[debt] ?? []) if (map.effects[index]) progress[debt].add(map.effects[index])
  } else {
    const ground = groundOf(threads, finder, edit.added)
    const { unsettled, added } = settleEffects(readEffects(state, finder, edit), map.effects, ground, progress, patch)
    effects = added
    // With no conversation under way, what is owed waits for the next, and there may never be one.
    const waiting = all.size > 0 ? [] : progress.owed
    nameEffects([...unsettled, ...waiting], map, patch)
  }
  // An earlier load has named what these hold.
  for (const ledger of older)
    unmatched.push(...readLedger(ledger, threads, compiled, finderFor(ledger), { ...patch, unmatched: undefined }))
  return {
    unmatched,
    lost: unmatched.flatMap((ledger) => ledger.threads.map(([name]) => name)),
    gained: { sections: edit.added, effects, hasVariable: (name) => own.variables.every(([known]) => known !== name) },
  }
}
