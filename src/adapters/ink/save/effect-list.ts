import { fingerprint } from '../../../assets/strings/fingerprint.js'
import { ensure } from '../../../common/maps.js'
import { OWED } from '../journal.js'
import type { Effect } from '../map/part.js'
import type { StoryMap } from '../map/story-map.js'
import type { Finder } from './finder.js'
import type { Edit } from './match-sections.js'
import { passedIn } from './progress.js'
import { sidesOf } from './sides.js'
import type { SavedState } from './state.js'

/** Fingerprints of an effect's section, deed and verb; its part's index; and `!` if it stands apart. */
const ENTRY = /(.{7})(.{7})(.{7})(\d+)(.)/g

const lists = new WeakMap<StoryMap, string>()

/** All of a story's effects, for a save to hold. */
export function listEffects(map: StoryMap): string {
  const entryOf = ({ part, deed, verb, apart }: Effect): string =>
    `${fingerprint(part.section.name)}${deed}${verb}${part.index}${apart ? '!' : '?'}`
  return ensure(lists, map, () => map.effects.map(entryOf).join(''))
}

/** An effect of the story that made a save. */
export interface OldEffect extends Pick<Effect, 'deed' | 'verb' | 'apart'> {
  /** Where it is if it has not moved: the ref of a part or, in a section that was never entered, that one's fingerprint. */
  readonly home: string | undefined
  /** Of its section. */
  readonly entered: boolean
  readonly lostItsKnot: boolean
  /** Whether the player has ever had it. Undefined where the save cannot tell. */
  readonly had: boolean | undefined
  /** Whether it lay behind a thread. Undefined off every thread's way. */
  readonly behind: boolean | undefined
  /** What an earlier patch has made of it. */
  readonly debt: 'owed' | 'spent' | undefined
}

export function readEffects({ deeds = '', owed, spent, ledgers }: SavedState, finder: Finder, edit: Edit): OldEffect[] {
  const [{ sections, threads, passed = [] }] = ledgers
  const names = new Map(sections.map(([name]) => [fingerprint(name), name]))
  const bits = new Map(passed.map(([name, written]) => [name, BigInt(`0x${written}`)]))
  const sides = sidesOf(
    threads.map(([, { place, entries }]) => ({
      frames: place.flat().map((frame) => ({ ...frame, at: finder.shape(frame.at) })),
      done: entries.flatMap(({ deed, by }) => (deed === OWED ? [] : by.map(finder.shape))),
    })),
  )
  return Array.from(deeds.matchAll(ENTRY), ([, section, deed, verb, index, mark], number) => {
    const [name, heir] = [names.get(section), edit.heirs.get(section)]
    const [entered, ref] = [name !== undefined, `${name}:${index}`]
    const debt = owed?.includes(number) ? 'owed' : spent?.includes(number) ? 'spent' : undefined
    return {
      deed,
      verb,
      debt,
      entered,
      apart: mark === '!',
      home: entered ? finder.part(ref)?.ref : heir ? fingerprint(heir.name) : section,
      lostItsKnot: entered && !finder.sections.has(name as string),
      had: debt ? debt === 'spent' : passedIn(bits.get(name as string) ?? 0n, Number(index)),
      behind: entered && !debt ? sides.get(finder.shape(ref)) : undefined,
    }
  })
}
