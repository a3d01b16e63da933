import type { CompiledStory } from '../compiled.js'
import { countsOf, type InkThread } from '../inkjs.js'
import type { Part } from '../map/part.js'
import { type Place, partAt, placeOf } from '../place.js'
import { FLOW_PREFIX, type Threads } from '../threads.js'
import { layoutHash } from './layout-hash.js'
import type { Loaded } from './read.js'

/** inkjs's own state, which knows everything by its position. */
export interface StateVersion1 {
  readonly version: 1
  readonly ink: { readonly flows: Record<string, unknown> } & Record<'variablesState' | 'visitCounts', object>
  /** By flow. */
  readonly layouts: Readonly<Record<string, number>>
}

/** A thread goes on only where its knots are laid out as they were. It is given a place for its next save. */
export function readVersion1(
  { ink, layouts }: StateVersion1,
  { story, all, progress }: Threads,
  { root, map }: CompiledStory,
): Loaded {
  const stale = Object.keys(layouts).filter((flow) => layouts[flow] !== layoutHash(root, ink.flows[flow]))
  for (const flow of stale) delete ink.flows[flow]
  story.state.LoadJsonObj(ink)
  // It does not tell which of a knot's lines have been read.
  for (const { parts, name } of map.sections.values()) if (countsOf(story)[0].has(name)) progress.mark(parts[0])

  for (const flow of Object.keys(layouts).filter((name) => !stale.includes(name))) {
    story.SwitchFlow(flow)
    const { callStack, currentPointer, generatedChoices } = story.state
    const next = partAt(map.notes, currentPointer, false)
    // Each menu that has given choices becomes a thread of ink's that gives them again.
    const menus = new Map<Part, InkThread>()
    for (const { pathStringOnChoice, threadAtGeneration } of generatedChoices) {
      const menu = map.parts.get(pathStringOnChoice)?.parent
      if (menu) menus.set(menu, threadAtGeneration as InkThread)
    }
    const place: Place = [
      ...(next ? placeOf(map.notes, callStack._threads, next) : []),
      ...[...menus].reverse().flatMap(([menu, thread]) => placeOf(map.notes, [thread], menu)),
    ]
    all.set(flow.slice(FLOW_PREFIX.length), { place, done: [], ahead: [], item: next, live: true, settled: !next })
  }
  return {
    lost: stale.map((flow) => flow.slice(FLOW_PREFIX.length)),
    unmatched: [],
    gained: { sections: new Set(), effects: new Set(), hasVariable: (name) => !(name in ink.variablesState) },
  }
}
