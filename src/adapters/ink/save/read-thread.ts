import type { InkObject } from '../inkjs.js'
import { type Entry, OWED, SAID, SKIP, withoutGuards } from '../journal.js'
import { BRANCH, CHOICE, type Part, SECTION, type Shape } from '../map/part.js'
import type { Frame } from '../place.js'
import type { Thread } from '../threads.js'
import type { Finder } from './finder.js'
import type { Ref, SavedThread, SavedValue } from './state.js'

/** The kinds whose children run one after another. */
const BLOCKS = [SECTION, CHOICE, BRANCH]

/** What runs before a part on the straight way to it, and what runs after it, each in order. */
function around<Item extends Shape>(item: Item): [before: Item[], after: Item[]] {
  const { parent } = item
  if (!parent) return [[], []]
  const [before, after] = around(parent)
  if (!BLOCKS.includes(parent.kind)) return [before, after]
  const index = parent.children.indexOf(item)
  return [
    [...before, ...parent.children.slice(0, index)],
    [...parent.children.slice(index + 1), ...after],
  ]
}

/** A saved thread at its place in the story as it is now. Undefined if nothing is left to go on with. */
export function readThread(
  saved: SavedThread,
  finder: Finder,
  objectOf: (value: SavedValue) => InkObject | undefined,
  edited: boolean,
): Thread | undefined {
  const found = saved.entries.map(({ deed, by, value }) => ({
    deed,
    by: by.flatMap((ref) => finder.part(ref) ?? []),
    value: value === undefined ? value : objectOf(value),
  }))
  const gone = saved.gone || found.findLast(({ deed }) => deed === SAID)?.by.length === 0
  const entries: Entry[] = found.filter(({ by }) => by.length > 0)

  function mark(deed: string, part: Part): void {
    if (!entries.some(({ by }) => by.includes(part))) entries.push({ deed, by: [part] })
  }

  function readFrame(frame: Frame<Ref, SavedValue>, runs: boolean): Frame {
    const temps = frame.temps.map(([name, value]) => [name, objectOf(value) ?? (objectOf(0) as InkObject)] as const)
    const same = finder.part(frame.at)
    const [shape, matches] = finder.edited(frame.at) ?? []
    if (!shape || !matches) return { ...frame, at: same as Part, temps }
    const [behind, ahead] = around(shape).map((shapes) => shapes.flatMap((one) => matches.get(one) ?? []))
    const at = same ?? ahead[0]
    if (at) {
      // Whatever has changed sides still has its effects exactly once.
      for (const part of behind) if (part.acts && part.section === at.section && part.index > at.index) mark(SKIP, part)
      for (const part of around(at)[0]) {
        const declared = runs && part.declares && !temps.some(([name]) => name === part.declares)
        if (declared || (part.acts && ahead.includes(part))) mark(OWED, part)
      }
    }
    return { ...frame, at, inside: frame.inside && at === same, temps }
  }

  const top = saved.place.at(-1)?.at(-1)
  const place = saved.place.map((frames) => frames.map((frame) => readFrame(frame, frame === top)))
  if (place.flat().some(({ at }) => !at)) return undefined
  const ahead = edited ? withoutGuards(entries) : entries
  return { place, done: [], ahead, live: false, settled: saved.settled, line: gone ? null : undefined }
}
