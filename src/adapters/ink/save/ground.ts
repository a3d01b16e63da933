import { OWED, SKIP } from '../journal.js'
import { CHOICE, MENU, type Part, type Section, type Shape } from '../map/part.js'
import type { Threads } from '../threads.js'
import type { Finder } from './finder.js'
import { isSimple, sidesOf } from './sides.js'

/** The ground that the player has covered, in a story that has been edited since. */
export interface Ground {
  hasEntered(section: Section): boolean
  /** True for a section that the edit has added, and in which no thread stands. */
  isUntrodden(section: Section): boolean
  /** True for a part that is in the same stretch of the story as before. */
  stays(part: Part): boolean
  isOnTheWay(part: Part): boolean
  /** Whether the player has come past the place where a part now is. Undefined where that cannot be told. */
  isPassed(part: Part): boolean | undefined
}

export function groundOf({ all, progress }: Threads, finder: Finder, added: ReadonlySet<Section>): Ground {
  const entered = new Set(finder.sections.values())
  const threads = [...all.values()]
  const occupied = new Set(threads.flatMap(({ place }) => place.flat().map(({ at }) => at.section)))
  const sides = sidesOf(
    threads.map(({ place, ahead }) => ({ frames: place.flat(), done: ahead.flatMap(({ by }) => by) })),
  )
  // What a thread is to leave out is as good as behind it, and what it is to make up for is ahead.
  for (const { deed, by } of threads.flatMap(({ ahead }) => ahead))
    if (deed === SKIP || deed === OWED) sides.set(by[0], deed === SKIP)

  function stays(part: Part): boolean {
    const shape = finder.source(part)
    if (!shape?.parent || shape === part || part.kind === CHOICE) return shape !== undefined
    const others = (part.parent as Part).children.filter((other) => other !== part && finder.source(other))
    // Lines that were split off into a new knot keep their place among each other.
    if (finder.source(part.parent as Part) !== shape.parent) return added.has(part.section) && others.length > 0
    const wasBefore = (other: Part): boolean => (finder.source(other) as Shape).index < shape.index
    return others.every((other) => isSimple(other) || wasBefore(other) === other.index < part.index)
  }

  function byNeighbours(part: Part): boolean | undefined {
    const parent = part.parent as Part
    const known = parent.children.filter((other) => (other.to > other.from || other.kind === MENU) && stays(other))
    const nearest = [known.findLast(({ index }) => index < part.index), known.find(({ index }) => index > part.index)]
    const told = new Set(nearest.flatMap((other) => (other ? [progress.hasPassed(other)] : [])))
    if (told.size === 0 && parent.kind === CHOICE && stays(parent)) return progress.hasPassed(parent)
    return told.size === 1 ? [...told][0] : undefined
  }

  return {
    stays,
    hasEntered: (section) => entered.has(section),
    isUntrodden: (section) => added.has(section) && !entered.has(section) && !occupied.has(section),
    isOnTheWay: (part) => sides.has(part),
    isPassed(part) {
      if (sides.has(part)) return sides.get(part)
      if (stays(part)) return progress.hasPassed(part)
      return entered.has(part.section) || added.has(part.section) ? byNeighbours(part) : false
    },
  }
}
