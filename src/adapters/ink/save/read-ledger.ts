import type { StoryPatch } from '../../../assets/story/port.js'
import { ownValue } from '../../../common/maps.js'
import type { CompiledStory } from '../compiled.js'
import { countsOf } from '../inkjs.js'
import type { Threads } from '../threads.js'
import type { Finder } from './finder.js'
import { readThread } from './read-thread.js'
import { createValueReader, type Renamed } from './read-values.js'
import { type Ledger, type Ref, sectionIn } from './state.js'

export function renamedBy({ renamed = {} }: StoryPatch): Renamed {
  return (name) => ownValue(renamed, name)
}

/** Puts into a story all that it has a place for, and tells `patch` of the rest. Gives that rest, if there is any. */
export function readLedger(
  ledger: Ledger,
  { story, all, progress }: Threads,
  compiled: CompiledStory,
  finder: Finder,
  patch: StoryPatch,
): Ledger[] {
  const unmatched = new Set<string | undefined>()
  const report = (what?: string): unknown => unmatched.add(what)
  const { objectOf, setVariables } = createValueReader(story, compiled, finder, renamedBy(patch))
  const counts = countsOf(story)
  const [visits] = counts

  const variables = setVariables(ledger.variables, report)
  const left = ledger.counts.map((saved, kind) =>
    saved.filter(([ref, count]) => {
      const path = compiled.map.paths.get(finder.isCurrent ? ref : (finder.part(ref)?.ref as Ref))
      if (path === undefined) report(finder.describe(ref))
      else counts[kind].set(path, Math.max(count, counts[kind].get(path) ?? count))
      return path === undefined
    }),
  )

  const threads = ledger.threads.filter(([name, saved]) => {
    const thread = readThread(saved, finder, objectOf, report)
    if (thread) all.set(name, thread)
    else for (const { at } of saved.place.flat()) if (!finder.sections.has(sectionIn(at))) report(finder.describe(at))
    return !thread
  })

  for (const [name, written] of ledger.passed ?? []) {
    const [section, bits] = [finder.sections.get(name), BigInt(`0x${written}`)]
    if (!section) continue
    if (!finder.edited(`${name}:0`)) progress.bits.set(section, bits | (progress.bits.get(section) ?? 0n))
    else
      for (const [index, bit] of [...bits.toString(2)].reverse().entries()) {
        const part = bit === '1' && finder.part(`${name}:${index}`)
        if (part) progress.mark(part)
      }
  }

  for (const [name] of finder.isCurrent && ledger.passed ? [] : ledger.sections) {
    const section = finder.sections.get(name)
    if (!section) continue
    if (!ledger.passed) progress.mark(section.parts[0])
    if (section.name !== name) patch.moved?.(name, section.name)
    // What has become a stitch was not entered without its knot.
    const [knot] = section.name.split('.')
    if (visits.has(section.name) && !visits.has(knot)) visits.set(knot, visits.get(section.name) as number)
  }

  for (const what of unmatched) if (what) patch.unmatched?.(what)
  if (variables.length + left.flat().length + threads.length === 0) return []
  const named = new Set(JSON.stringify([variables, left, threads]).match(/[^"]*(?=:\d+")/g))
  const sections = ledger.sections
    .filter(([name]) => named.has(name))
    .map(([name, hash, sketch, foundAs]) => [name, hash, sketch, finder.sections.get(name)?.name ?? foundAs] as const)
  const passed = ledger.passed?.filter(([name]) => named.has(name) && !finder.sections.has(name))
  return [{ sections, variables, counts: left, threads, passed }]
}
