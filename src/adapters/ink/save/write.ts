import { countsOf, globalsOf, type InkList, type InkObject } from '../inkjs.js'
import type { Effect, Part, Section } from '../map/part.js'
import type { StoryMap } from '../map/story-map.js'
import type { Thread, Threads } from '../threads.js'
import { itemsOf } from '../values.js'
import { listEffects } from './effect-list.js'
import {
  DECIMAL,
  type Ledger,
  LIST,
  REFERENCE,
  type Ref,
  type SavedState,
  type SavedThread,
  type SavedValue,
  STATE_VERSION,
  TARGET,
} from './state.js'

/** `unmatched` is what earlier edits left without a place. */
export function writeState({ story, all, progress }: Threads, map: StoryMap, unmatched: readonly Ledger[]): string {
  const named = new Set<Section>(progress.bits.keys())

  function refOf({ section, ref }: Part): Ref {
    named.add(section)
    return ref
  }

  function savedValueOf(object: InkObject): SavedValue {
    const { valueType, value = null, contextIndex } = object as unknown as Record<string, never>
    if (valueType === DECIMAL) return [DECIMAL, String(value)]
    if (valueType === REFERENCE) return [REFERENCE, String(value), contextIndex]
    if (valueType === LIST) {
      const list = value as never as InkList
      return [LIST, itemsOf(list), [...new Set(list.originNames)]]
    }
    if (valueType !== TARGET) return value
    const target = map.parts.get(String(value))
    return target ? [TARGET, refOf(target)] : 0
  }
  const savedPairs = (pairs: Iterable<readonly [string, InkObject]>): [string, SavedValue][] =>
    Array.from(pairs, ([name, value]) => [name, savedValueOf(value)])

  const savedThreadOf = ({ place, done, ahead, settled, line }: Thread): SavedThread => ({
    place: place.map((frames) =>
      frames.map((frame) => ({ ...frame, at: refOf(frame.at), temps: savedPairs(frame.temps) })),
    ),
    entries: [...done, ...ahead].map(({ deed, by, value }) => ({
      deed,
      by: by.map(refOf),
      value: value && savedValueOf(value),
    })),
    settled,
    gone: line === null || undefined,
  })
  const indicesOf = (effects: Set<Effect>): number[] | undefined =>
    effects.size > 0 ? Array.from(effects, (effect) => map.effects.indexOf(effect)) : undefined

  const variables = savedPairs(globalsOf(story))
  const counts = countsOf(story).map((byPath) => {
    const saved: [Ref, number][] = []
    for (const [path, count] of byPath) {
      // Some compilers count every container, though a story can read only those of parts.
      const part = map.parts.get(path)
      if (part) saved.push([refOf(part), count])
    }
    return saved
  })
  const threads = Array.from(all, ([name, thread]) => [name, savedThreadOf(thread)] as const)
  const passed = Array.from(progress.bits, ([{ name }, bits]) => [name, bits.toString(16)] as const)
  const sections = Array.from(named, ({ name, hash, sketch }) => [name, hash, sketch] as const)
  const { currentTurnIndex: turn, storySeed: seed, previousRandom: random } = story.state
  return JSON.stringify({
    version: STATE_VERSION,
    roster: map.roster,
    deeds: listEffects(map),
    owed: indicesOf(progress.owed),
    spent: indicesOf(progress.spent),
    turn,
    seed,
    random,
    ledgers: [{ sections, variables, counts, threads, passed }, ...unmatched],
  } satisfies SavedState)
}
