import type { StoryPatch, StoryPosition } from '../../../assets/story/port.js'
import { ownValue } from '../../../common/maps.js'
import type { CompiledStory } from '../compiled.js'
import { countsOf, globalsOf, type InkList, type InkObject } from '../inkjs.js'
import type { Threads } from '../threads.js'
import { itemsNamed, itemsOf, listOf } from '../values.js'
import { createFinder, finderIn } from './finder.js'
import { editSince } from './match-sections.js'
import { movedEffects } from './moved-effects.js'
import { readThread } from './read-thread.js'
import type { Ledger, Ref, SavedState, SavedValue } from './state.js'

export interface Loaded {
  /** The threads that cannot go on. */
  readonly lost: readonly string[]
  /** What the story has no place for. */
  readonly unmatched: readonly Ledger[]
  /** Those things in words, but for the ones that an earlier load has named. */
  readonly names: Iterable<string>
  readonly moves: readonly (readonly [from: string, to: string])[]
  readonly displaced?: readonly StoryPosition[]
}

/** Puts a state into a story that has not run yet. */
export function readState(
  state: SavedState,
  { story, all }: Threads,
  { map, classes, create }: CompiledStory,
  table: StoryPatch['renamed'] = {},
): Loaded {
  const renamed = (name: string): string | undefined => ownValue(table, name)
  const edit = editSince(state.roster, map)
  const globals = globalsOf(story)
  const counts = countsOf(story)
  const loaded = { lost: [] as string[], names: new Set<string>(), moves: [] as [string, string][] }
  Object.assign(story.state, { currentTurnIndex: state.turn, storySeed: state.seed, previousRandom: state.random })

  /** By its whole name, as the pack renames it or its list, or as the only item of that name. */
  function itemNow(item: string): string | undefined {
    const [list, name] = item.split('.')
    const told = renamed(item) ?? renamed(name) ?? name
    for (const spelling of [item, `${renamed(list) ?? list}.${told}`, told]) {
      const items = itemsNamed(spelling, story)
      if (items.length === 1) return items[0]
    }
    return undefined
  }

  function readLedger(ledger: Ledger, age: number): Ledger[] {
    const latest = age === 0
    const isCurrent = latest && state.roster === map.roster
    const finder = isCurrent ? finderIn(map) : createFinder(ledger, map, edit, renamed)
    const report = (what?: string): unknown => latest && what && loaded.names.add(what)

    function objectOf(value: SavedValue): InkObject | undefined {
      if (typeof value !== 'object' || value === null) return create(value)
      if (value[0] === 1) return create(Number(value[1]), 1)
      if (value[0] === 5) return Object.assign(create(renamed(value[1]) ?? value[1], 5), { contextIndex: value[2] })
      if (value[0] === 4) {
        const path = finder.part(value[1])?.body?.path
        return path && create(path, 4)
      }
      const list = listOf(
        value[1].flatMap((item) => itemNow(item) ?? []),
        story,
        classes,
      )
      const origins = value[2].map((name) => renamed(name) ?? name)
      list.SetInitialOriginNames(
        origins.filter((name) => story.listDefinitions?.TryListGetDefinition(name, null).exists),
      )
      return create(list, 2)
    }

    const variables = ledger.variables.flatMap((entry): Ledger['variables'] => {
      const [saved, value, extra] = entry
      const name = globals.has(saved) ? saved : (renamed(saved) ?? saved)
      const object = globals.has(name) && objectOf(value)
      if (!object) {
        report(globals.has(name) ? `the target of the variable "${saved}"` : `the variable "${saved}"`)
        return [entry]
      }
      const others = (globals.get(name) as { value?: unknown }).value
      if (extra && others instanceof Map)
        Object.assign(object, {
          value: listOf(
            [others, (object as { value?: unknown }).value].flatMap((list) => itemsOf(list as InkList)),
            story,
            classes,
          ),
        })
      const items = Array.isArray(value) && value[0] === 2 ? (value[1] as string[]) : []
      const missing = items.filter((item) => !itemNow(item))
      if (!extra || missing.length < items.length) globals.set(name, object)
      for (const item of missing) report(`the list item "${item}"`)
      return missing.length > 0 ? [[name, [2, missing, []], true]] : []
    })

    const left = ledger.counts.map((saved, kind) =>
      saved.filter(([ref, count]) => {
        const path = map.paths.get(isCurrent ? ref : (finder.part(ref)?.ref as Ref))
        if (path === undefined) report(finder.describe(ref))
        else counts[kind].set(path, Math.max(count, counts[kind].get(path) ?? count))
        return path === undefined
      }),
    )

    const threads = ledger.threads.filter(([name, saved]) => {
      const thread = readThread(saved, finder, objectOf, !isCurrent, report)
      if (thread) all.set(name, thread)
      else {
        loaded.lost.push(name)
        for (const { at } of saved.place.flat()) if (!finder.sections.has(at.split(':')[0])) report(finder.describe(at))
      }
      return !thread
    })

    for (const [name] of isCurrent ? [] : ledger.sections) {
      const now = finder.sections.get(name)?.name ?? name
      if (now !== name) loaded.moves.push([name, now])
      // What has become a stitch was not entered without its knot.
      const [knot] = now.split('.')
      if (counts[0].has(now) && !counts[0].has(knot)) counts[0].set(knot, counts[0].get(now) as number)
    }

    if (variables.length + left.flat().length + threads.length === 0) return []
    const refs: Ref[] = JSON.stringify([variables, left, threads]).match(/[^"]*(?=:\d+")/g) ?? []
    const named = new Set(refs)
    const sections = ledger.sections
      .filter(([name]) => named.has(name))
      .map(([name, hash, sketch, foundAs]) => [name, hash, sketch, finder.sections.get(name)?.name ?? foundAs] as const)
    return [{ sections, variables, counts: left, threads }]
  }

  const entered = state.ledgers[0].sections.map(([name]) => name)
  const displaced = (edit.changed.size > 0 ? movedEffects(state.effects ?? '', map, edit.added, entered) : []).map(
    ({ container, from }) => map.positionOf(container.content[from]),
  )
  return { ...loaded, displaced, unmatched: state.ledgers.flatMap(readLedger) }
}
