import { fingerprint } from '../../../assets/strings/fingerprint.js'
import { ensure } from '../../../common/maps.js'
import { type Section, type Shape, shapesIn } from '../map/part.js'
import { readRoster, type StoryMap } from '../map/story-map.js'
import { byText, groupBy } from './match-parts.js'
import type { SavedSection } from './state.js'

/** What keeping its name counts for, beside the share of its words that a section has kept. */
const SAME_NAME = 0.5
const SAME_CONTENT = 1.1
/** Words that stand in more sections than this tell nothing. */
const COMMON = 20

const keysOf = (shapes: readonly Shape[]): Set<string> => new Set(shapes.map(byText).filter(Boolean))
const knotOf = (name: string): string => name.split('.')[0]

/** Whether a section has enough of an old one's words to be taken for it. Half will do where more speaks for it. */
const reaches = (share: number, isLikely: boolean): boolean => share >= (isLikely ? 0.5 : 0.8) - 1e-9

/** Where the pack says that a section, or its knot, has gone. */
function toldOf(name: string, map: StoryMap, renamed: (name: string) => string | undefined): Section | undefined {
  const knot = knotOf(name)
  return map.sections.get(renamed(name) ?? `${renamed(knot)}${name.slice(knot.length)}`)
}

const indexes = new WeakMap<StoryMap, Map<string, Section[]>>()

/** The sections in which each line, statement or choice stands. */
function indexOf(map: StoryMap): Map<string, Section[]> {
  const index = new Map<string, Section[]>()
  for (const section of map.sections.values())
    for (const key of keysOf(section.parts)) ensure(index, key, () => []).push(section)
  return index
}

function holdersOf(sketch: string, map: StoryMap): Section[][] {
  return [...keysOf(shapesIn(sketch))].map((key) => ensure(indexes, map, indexOf).get(key) ?? [])
}

/** How much of an old section each one has, given the sections that hold each of its parts. Rare ones count for more. */
function sharesOf(holders: readonly (readonly Section[])[]): Map<Section, number> {
  const total = holders.reduce((sum, { length }) => sum + 1 / (length || 1), 0)
  const shares = new Map<Section, number>()
  for (const sections of holders.filter(({ length }) => length <= COMMON))
    for (const section of sections) shares.set(section, (shares.get(section) ?? 0) + 1 / sections.length / total)
  return shares
}

/** How a story's sections differ from those of the story that made a save. */
export interface Edit {
  /** Those that are new, or have other content than their name had. */
  readonly changed: ReadonlySet<Section>
  readonly added: ReadonlySet<Section>
  /** By the fingerprint of an old name, the section that now has exactly its content. */
  readonly heirs: ReadonlyMap<string, Section | undefined>
}

export function editSince(roster: string, map: StoryMap): Edit {
  const [changed, added] = [new Set<Section>(), new Set<Section>()]
  const heirs = new Map<string, Section | undefined>()
  if (roster !== map.roster) {
    const old = readRoster(roster)
    for (const section of map.sections.values()) {
      const name = fingerprint(section.name)
      if (!old.has(name)) added.add(section)
      if (old.get(name) === section.hash) old.delete(name)
      else changed.add(section)
    }
    // Twins keep their order, and so those that the save never entered take their turn too.
    const twins = groupBy(changed, ({ hash }) => hash)
    for (const [name, hash] of old) heirs.set(name, twins.get(hash)?.shift())
  }
  return { changed, added, heirs }
}

/** What each saved section has become, by its saved name. */
export function matchSections(
  saved: readonly SavedSection[],
  map: StoryMap,
  { changed, added, heirs }: Edit,
  renamed: (name: string) => string | undefined,
): Map<string, Section> {
  const found = new Map<string, Section>()
  const taken = new Set<Section>()
  const bids: [score: number, name: string, section: Section | undefined][] = []

  function settle(name: string, section: Section | undefined): void {
    if (!section || found.has(name) || taken.has(section)) return
    found.set(name, section)
    taken.add(section)
  }

  for (const [name, , sketch, foundAs] of saved) {
    const latest = foundAs ?? name
    const namesake = map.sections.get(latest)
    const told = toldOf(latest, map, renamed)
    if (namesake && !changed.has(namesake)) settle(name, namesake)
    else if (told && !namesake) found.set(name, told)
    else {
      const holders = holdersOf(sketch, map)
      const shares = sharesOf(holders)
      // A namesake that alone has some of the words was split, and not renamed. With no words, the name decides.
      const stays = shares.size === 0 || holders.some(([first, second]) => first === namesake && !second)
      bids.push([SAME_NAME + (stays ? 1 : (shares.get(namesake as Section) ?? 0)), name, namesake])
      bids.push([SAME_CONTENT, name, heirs.get(fingerprint(name))])
      for (const [section, share] of shares)
        if (changed.has(section) && reaches(share, added.has(section))) bids.push([share, name, section])
    }
  }
  for (const [, name, section] of bids.sort(([a], [b]) => b - a)) settle(name, section)

  // A knot goes where its stitches went, and then they where it went.
  const addedNamed = (name: string): Section | undefined =>
    added.has(map.sections.get(name) as Section) ? map.sections.get(name) : undefined
  if (added.size > 0) {
    for (const [name, section] of [...found]) settle(knotOf(name), addedNamed(knotOf(section.name)))
    for (const [name] of saved) settle(name, addedNamed(`${found.get(knotOf(name))?.name}.${name.split('.')[1]}`))
  }
  return found
}

/**
 * Finds the sections that another story has lost. Two stories may well share a name or a few lines, so here the name
 * alone tells nothing, unless the pack vouches for it.
 */
export function matchStrays(
  strays: readonly SavedSection[],
  map: StoryMap,
  added: ReadonlySet<Section>,
  told: (name: string) => string | undefined,
): Map<string, Section> {
  const found = new Map<string, Section>()
  for (const [name, hash, sketch] of strays) {
    const namesake = map.sections.get(name)
    const shares = [...sharesOf(holdersOf(sketch, map))].filter(([section, share]) =>
      reaches(share, section === namesake),
    )
    const alike = [
      ...(namesake?.hash === hash ? [namesake] : []),
      ...shares.sort(([, a], [, b]) => b - a).map(([one]) => one),
    ]
    const section = toldOf(name, map, told) ?? alike.find((one) => added.has(one))
    if (section) found.set(name, section)
  }
  return found
}
