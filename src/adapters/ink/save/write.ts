import { countsOf, globalsOf, type InkList, type InkObject } from '../inkjs.js'
import type { Part, Section } from '../map/part.js'
import type { StoryMap } from '../map/story-map.js'
import type { Threads } from '../threads.js'
import { itemsOf } from '../values.js'
import { effectsOf } from './moved-effects.js'
import { type Ledger, type Ref, type SavedState, type SavedValue, STATE_VERSION } from './state.js'

/** `unmatched` is what earlier edits left without a place. */
export function writeState({ story, all }: Threads, map: StoryMap, unmatched: readonly Ledger[]): string {
  /** The sections that are named, and whether each needs its sketch. */
  const named = new Map<Section, boolean>()

  function refOf({ section, ref }: Part, matters = true): Ref {
    if (!named.get(section)) named.set(section, matters)
    return ref
  }

  function savedValueOf(object: InkObject): SavedValue {
    const { valueType, value = null, contextIndex } = object as unknown as Record<string, never>
    if (valueType === 1) return [1, String(value)]
    if (valueType === 2)
      return [2, itemsOf(value as never as InkList), [...new Set((value as never as InkList).originNames)]]
    if (valueType === 5) return [5, String(value), contextIndex]
    const target = valueType === 4 && map.parts.get(String(value))
    return valueType === 4 ? (target ? [4, refOf(target)] : 0) : value
  }
  const savedPairs = (pairs: Iterable<readonly [string, InkObject]>): [string, SavedValue][] =>
    Array.from(pairs, ([name, value]) => [name, savedValueOf(value)])

  const variables = savedPairs(globalsOf(story))
  const counts = countsOf(story).map((byPath) => {
    const saved: [Ref, number][] = []
    for (const [path, count] of byPath) {
      // Some compilers count every container, though a story can read only those of parts.
      const part = map.parts.get(path)
      if (part) saved.push([refOf(part, part.index > 0 || part.section.read), count])
    }
    return saved
  })
  const threads = Array.from(all, ([name, { place, done, ahead, settled, line }]): Ledger['threads'][number] => [
    name,
    {
      place: place.map((frames) =>
        frames.map((frame) => ({ ...frame, at: refOf(frame.at), temps: savedPairs(frame.temps) })),
      ),
      entries: [...done, ...ahead].map(({ deed, by, value }) => ({
        deed,
        by: by.map((part) => refOf(part)),
        value: value && savedValueOf(value),
      })),
      settled,
      gone: line === null || undefined,
    },
  ])
  const sections = Array.from(
    named,
    ([{ name, hash, sketch }, matters]) => [name, hash, matters ? sketch : ''] as const,
  )
  const { currentTurnIndex: turn, storySeed: seed, previousRandom: random } = story.state
  const ledgers = [{ sections, variables, counts, threads }, ...unmatched]
  return JSON.stringify({
    version: STATE_VERSION,
    roster: map.roster,
    effects: effectsOf(map),
    turn,
    seed,
    random,
    ledgers,
  } satisfies SavedState)
}
