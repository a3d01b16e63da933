import type { StoryPatch } from '../../../assets/story/port.js'
import { fingerprint } from '../../../assets/strings/fingerprint.js'
import { ensure } from '../../../common/maps.js'
import { OWED, SKIP } from '../journal.js'
import { CHOICE, type Effect, MENU, type Part, type Shape } from '../map/part.js'
import type { StoryMap } from '../map/story-map.js'
import type { Threads } from '../threads.js'
import type { Finder } from './finder.js'
import { groupBy } from './match-parts.js'
import type { Edit } from './match-sections.js'
import { passedIn } from './progress.js'
import { isSimple, sidesOf } from './sides.js'
import type { SavedState } from './state.js'

// An effect is known by what it does. Where a patch has moved one, the save tells whether the player has had it, and
// whether they have passed its new place. If those differ it is made up for, or left out. If either is unknown, it is named.

/** Fingerprints of an effect's section, deed and verb; its part's index; and `!` if it stands apart. */
const ENTRY = /(.{7})(.{7})(.{7})(\d+)(.)/g

const lists = new WeakMap<StoryMap, string>()

/** All of a story's effects, for a save to hold. */
export function listEffects(map: StoryMap): string {
  const entryOf = ({ part, deed, verb, apart }: Effect): string =>
    `${fingerprint(part.section.name)}${deed}${verb}${part.index}${apart ? '!' : '?'}`
  return ensure(lists, map, () => map.effects.map(entryOf).join(''))
}

/** An effect of the story that made the save. */
interface OldEffect extends Pick<Effect, 'deed' | 'verb' | 'apart'> {
  /** What it would share with an effect that has not moved. */
  readonly home: Part | string | undefined
  /** Undefined in a section that the player has not entered. */
  readonly shape: Shape | undefined
  readonly had: boolean | undefined
  readonly lostKnot: boolean
  readonly debt: Set<Effect> | undefined
}

/** Settles the effects that have moved since a state was saved. Gives those that it cannot, and those that are new. */
export function settleEffects(
  { deeds = '', owed = [], spent = [], ledgers: [ledger] }: SavedState,
  { all, progress }: Threads,
  { map, finder, edit }: { readonly map: StoryMap; readonly finder: Finder; readonly edit: Edit },
  { stages, vanished }: StoryPatch,
): { unsettled: Effect[]; added: ReadonlySet<Effect> } {
  const entered = new Map(ledger.sections.map(([name]) => [fingerprint(name), name]))
  const enteredNow = new Set(finder.sections.values())
  const bits = new Map(ledger.passed)
  const threads = [...all.values()]
  const oldSides = sidesOf(
    ledger.threads.map(([, { place, entries }]) => ({
      frames: place.flat().map((frame) => ({ ...frame, at: finder.shape(frame.at) })),
      done: entries.flatMap(({ deed, by }) => (deed === OWED ? [] : by.map(finder.shape))),
    })),
  )
  const sides = sidesOf(
    threads.map(({ place, ahead }) => ({ frames: place.flat(), done: ahead.flatMap(({ by }) => by) })),
  )
  /** What a thread is to leave out or to make up for already, for having moved along its way. */
  const marks = new Map(
    threads.flatMap(({ ahead }) =>
      ahead.flatMap(({ deed, by }) => (deed === SKIP || deed === OWED ? [[by[0], deed === SKIP] as const] : [])),
    ),
  )

  /** True for a part that is in the same stretch of the story as before. */
  function stays(part: Part): boolean {
    const shape = finder.source(part)
    if (!shape?.parent || part.kind === CHOICE) return shape !== undefined
    const others = (part.parent as Part).children.filter((other) => other !== part && finder.source(other))
    // Lines that were split off into a new knot keep their place among each other.
    if (finder.source(part.parent as Part) !== shape.parent) return edit.added.has(part.section) && others.length > 0
    const siblings = shape.parent.children
    const wasBefore = (other: Part): boolean =>
      siblings.indexOf(finder.source(other) as Shape) < siblings.indexOf(shape)
    return others.every((other) => isSimple(other) || wasBefore(other) === other.index < part.index)
  }

  /** Whether the player has come past a part's place, by the parts around it. */
  function isPassed(part: Part): boolean | undefined {
    if (stays(part)) return progress.hasPassed(part)
    if (!enteredNow.has(part.section) && !edit.added.has(part.section)) return false
    const parent = part.parent as Part
    const known = parent.children.filter((other) => (other.to > other.from || other.kind === MENU) && stays(other))
    const nearest = [known.findLast(({ index }) => index < part.index), known.find(({ index }) => index > part.index)]
    const told = new Set(nearest.flatMap((other) => (other ? [progress.hasPassed(other)] : [])))
    if (told.size === 0 && parent.kind === CHOICE && stays(parent)) return progress.hasPassed(parent)
    return told.size === 1 ? [...told][0] : sides.get(part)
  }

  /** Whether the player has had the old effect, and has passed the new. A knot may have been played before this time. */
  function compare({ shape, had, debt }: OldEffect, { part }: Effect): (boolean | undefined)[] {
    const [before, now] = [shape && oldSides.get(shape), sides.get(part)]
    const isOnTheWay = before !== undefined && now !== undefined
    return [isOnTheWay && !debt ? before : had, marks.get(part) ?? (isOnTheWay || now ? now : isPassed(part))]
  }

  const olds = new Set(
    Array.from(deeds.matchAll(ENTRY), ([, section, deed, verb, index, mark], number): OldEffect => {
      const name = entered.get(section)
      const debt = owed.includes(number) ? progress.owed : spent.includes(number) ? progress.spent : undefined
      const had = debt ? debt === progress.spent : passedIn(BigInt(`0x${bits.get(name as string) ?? 0}`), Number(index))
      const ref = `${name}:${index}`
      const heir = edit.heirs.get(section)
      const home = name === undefined ? (heir ? fingerprint(heir.name) : section) : finder.part(ref)
      const lostKnot = name !== undefined && !finder.sections.has(name)
      return {
        lostKnot,
        deed,
        verb,
        apart: mark === '!',
        home,
        shape: name === undefined ? name : finder.shape(ref),
        had,
        debt,
      }
    }),
  )
  const news = new Set(map.effects)
  const unsettled: Effect[] = []

  function keepInPlace(key: 'deed' | 'verb'): void {
    const waiting = groupBy(olds, (old) => old[key] + (typeof old.home === 'object' ? old.home.ref : old.home))
    for (const effect of news) {
      const { part } = effect
      const old =
        (stays(part) && waiting.get(effect[key] + part.ref)?.shift()) ||
        (!enteredNow.has(part.section) && waiting.get(effect[key] + fingerprint(part.section.name))?.shift())
      if (!old) continue
      olds.delete(old)
      news.delete(effect)
      old.debt?.add(effect)
      // It was just behind the player, and its lines have been split off to a knot that may come before or after.
      if (old.shape && oldSides.get(old.shape) && edit.added.has(part.section) && !enteredNow.has(part.section))
        if (!threads.some(({ place }) => place.flat().some(({ at }) => at.section === part.section)))
          unsettled.push(effect)
    }
  }

  function follow(key: 'deed' | 'verb'): void {
    const [before, now] = [groupBy(olds, (old) => old[key]), groupBy(news, (effect) => effect[key])]
    for (const [name, effects] of now) {
      const sources = before.get(name) ?? []
      const isOnly = sources.length === 1 && effects.length === 1
      // Staging belongs to the place where it is written, and much of it is alike.
      const isStaging = stages?.(effects[0].direction ?? '') === true
      if (sources.length === 0 || (!isOnly && key === 'verb') || (isStaging && (!isOnly || key === 'verb'))) continue
      for (const effect of effects) {
        const { part } = effect
        const isSure = isOnly && key === 'deed' && effect.apart && sources[0].apart && !isStaging
        const matters = enteredNow.has(part.section) || sources.some(({ shape }) => shape)
        const answers = sources.flatMap((old) => compare(old, effect))
        const [had, passed] = answers
        if (matters && (answers.includes(undefined) || answers.includes(!had))) {
          if (!isSure || answers.includes(undefined)) unsettled.push(effect)
          else progress[had ? 'spent' : 'owed'].add(effect)
        }
        if (!stays(part)) progress.mark(part, passed ?? had)
        news.delete(effect)
      }
      for (const old of sources) olds.delete(old)
    }
  }

  for (const key of ['deed', 'verb'] as const) {
    keepInPlace(key)
    follow(key)
  }
  // One that has gone with its knot is named with that, or follows it.
  for (const { deed, had, lostKnot } of olds) if (!lostKnot) vanished?.(deed, had !== false)
  return { unsettled, added: news }
}

export function nameEffects(effects: readonly Effect[], map: StoryMap, { displaced }: StoryPatch): void {
  for (const part of new Set(effects.map(({ part }) => part)))
    displaced?.(map.positionOf(part.container.content[part.from]))
}
