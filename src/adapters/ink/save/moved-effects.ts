import { fingerprint } from '../../../assets/strings/fingerprint.js'
import { ensure } from '../../../common/maps.js'
import { CHOICE, type Part, type Section } from '../map/part.js'
import type { StoryMap } from '../map/story-map.js'

// An effect that moves along the thread's own way is made up for, or left out. Of one that moves to another knot or
// choice, a save cannot tell whether the player has had it, so it is named.

/** Fingerprints of an effect's section, of its home, and of what it does. */
const ENTRY = /(.{7})(.{7})(.{7})/g

const lists = new WeakMap<StoryMap, string>()

const partsOf = ({ sections }: StoryMap): Part[] => [...sections.values()].flatMap(({ parts }) => parts)

/** The knot or stitch, and the choices that lead to the part within it. */
function wayTo(part: Part): string {
  return (part.parent ? wayTo(part.parent) : part.section.name) + (part.kind === CHOICE ? `/${part.text}` : '')
}

const homeOf = (part: Part): string => fingerprint(wayTo(part))
const deedOf = ({ kind, text, tags }: Part): string => fingerprint(kind + text + tags)
const entryOf = (part: Part): string => fingerprint(part.section.name) + homeOf(part) + deedOf(part)

/** Where each line or statement with effects stands, for a save to hold. */
export function effectsOf(map: StoryMap): string {
  return ensure(lists, map, () =>
    partsOf(map)
      .filter(({ acts }) => acts)
      .map(entryOf)
      .join(''),
  )
}

/** Those that have left a home which is still there for an older section, where the player has entered either. */
export function movedEffects(saved: string, map: StoryMap, added: ReadonlySet<Section>, entered: string[]): Part[] {
  const parts = partsOf(map)
  const homes = new Set(parts.map(homeOf))
  const [before, now] = [saved, effectsOf(map)].map((list) => new Set(list.match(ENTRY)))
  const leftFrom = new Map<string, string>()
  for (const [entry, section, home, deed] of saved.matchAll(ENTRY))
    if (!now.has(entry) && homes.has(home)) leftFrom.set(deed, section)
  const known = new Set(entered.map(fingerprint))
  return parts.filter((part) => {
    const from = part.acts && !added.has(part.section) && leftFrom.get(deedOf(part))
    return from && !before.has(entryOf(part)) && (known.has(from) || known.has(fingerprint(part.section.name)))
  })
}
