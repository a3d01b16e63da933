import type { InkObject } from '../inkjs.js'
import { type Entry, OWED, PASSED, SAID, SKIP, withoutGuards } from '../journal.js'
import type { Part } from '../map/part.js'
import type { Frame } from '../place.js'
import type { Thread } from '../threads.js'
import type { Finder } from './finder.js'
import { around, holdersOf, isSimple } from './sides.js'
import type { Ref, SavedThread, SavedValue } from './state.js'

/** A saved thread at its place in the story as it is now. Undefined if nothing is left to go on with. */
export function readThread(
  saved: SavedThread,
  finder: Finder,
  objectOf: (value: SavedValue) => InkObject | undefined,
  report: (what: string) => void,
): Thread | undefined {
  const found = saved.entries.map(({ deed, by, value }) => ({
    deed,
    by: by.flatMap((ref) => finder.part(ref) ?? []),
    value: value === undefined ? value : objectOf(value),
  }))
  const gone = saved.gone || found.findLast(({ deed }) => deed === SAID)?.by.length === 0
  const entries: Entry[] = found.filter(({ by }) => by.length > 0)
  /** The line at which it stood, if that has moved away. */
  let left: Part | undefined

  function mark(deed: string, part: Part): void {
    if (!entries.some(({ by }) => by.includes(part))) entries.push({ deed, by: [part] })
  }

  function readFrame(frame: Frame<Ref, SavedValue>, runs: boolean): Frame {
    const temps = frame.temps.map(([name, value]) => [name, objectOf(value) ?? (objectOf(0) as InkObject)] as const)
    const same = finder.part(frame.at)
    const [shape, matches] = finder.edited(frame.at) ?? []
    if (!shape || !matches) return { ...frame, at: same as Part, temps }
    const [behind, ahead] = around(shape).map((shapes) => shapes.flatMap((one) => matches.get(one) ?? []))

    /** What would have changed sides, if the thread went on from a part. */
    const crossing = ({ section, index }: Part): Part[] =>
      [...behind.filter((part) => part.index > index), ...ahead.filter((part) => part.index < index)].filter(
        (part) => part.section === section,
      )
    const within = holdersOf(shape).flatMap((one) => matches.get(one) ?? [])
    /** True for a part inside something that the thread had passed, or before something that it was in. */
    const leadsBack = (part: Part): boolean =>
      holdersOf(part).some((holder) => behind.includes(holder)) ||
      within.some(({ section, index }) => section === part.section && index > part.index)
    const isSafe = (part?: Part): boolean => part !== undefined && crossing(part).every(isSimple) && !leadsBack(part)
    // A line that has moved into or past a menu, a tunnel or a condition does not take the thread with it.
    const at = [same, ahead[0]].find(isSafe) ?? same ?? ahead[0]
    if (!at) return { ...frame, at, temps }
    if (!isSafe(at)) report(`the old order of "${at.section.name}"`)
    if (same && at !== same && runs) left = same

    // Whatever has changed sides still has its effects exactly once.
    for (const part of crossing(at)) if (part.acts && behind.includes(part)) mark(SKIP, part)
    for (const part of around(at)[0]) {
      const declared = runs && part.declares && !temps.some(([name]) => name === part.declares)
      if (declared || (part.acts && ahead.includes(part))) mark(OWED, part)
    }
    return { ...frame, at, inside: frame.inside && at === same, temps }
  }

  const top = saved.place.at(-1)?.at(-1)
  const place = saved.place.map((frames) => frames.map((frame) => readFrame(frame, frame === top)))
  if (place.flat().some(({ at }) => !at)) return undefined
  const isLeft = ({ deed, by }: Entry): boolean => deed === SAID && by.includes(left as Part)
  const kept = entries.map((entry) => (isLeft(entry) ? { ...entry, deed: left?.acts ? SKIP : PASSED } : entry))
  const line = gone || entries.some(isLeft) ? null : undefined
  return {
    place,
    done: [],
    ahead: finder.isCurrent ? kept : withoutGuards(kept),
    live: false,
    settled: saved.settled,
    line,
  }
}
