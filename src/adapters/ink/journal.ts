import { FUNCTION_FRAME, type InkObject, type InkStory, wrap } from './inkjs.js'
import { fieldOf, type Notes } from './map/notes.js'
import { CHOICE, type Part, STATEMENT } from './map/part.js'
import { type Place, placeOf } from './place.js'

/**
 * Something that a thread did or learnt. Saves hold the deed's spelling: one of the names below, `?gold` for a read,
 * `=gold` for a write, `give()` for a call, `#` for a count, or one of ink's commands.
 */
export interface Entry<At = Part, Value = InkObject> {
  readonly deed: string
  /** The item that did it. A line may be glued from several. */
  readonly by: readonly At[]
  readonly value?: Value
}

export const SAID = 'said'
/** The tags of an item have acted. */
export const PASSED = 'passed'
/** An item that was done, and that an edit has moved ahead of the thread. */
export const SKIP = 'skip'
/** An item that was not done, and that an edit has moved behind it. */
export const OWED = 'owed'
const ENTERED = 'entered'
/** The commands whose result a second run might not give. */
const CHANCES: readonly unknown[] = ['rnd', 'lrnd', 'srnd', 'seq', 'visit']
const COUNTS: readonly unknown[] = ['turn', 'turns', 'readc']

/**
 * A thread is kept as the place where its last line began, and all that it has done since. To take it up again, in the
 * same story or an edited one, is to run it from there: what it did is left out, and what it learnt is told to it again.
 */
export interface Trail {
  place: Place
  done: Entry[]
  /** What it did before, and has yet to come to in this run. */
  ahead: Entry[]
  /** The last item begun. A function's deeds are those of the item that called it. */
  item?: Part
  /** Where the line that is being read began, and how much was done by then. */
  start?: readonly [Place, number]
  /** How much was done when that line ended, before ink looked past it. */
  end?: number
}

export interface Journal {
  /** That of the current flow. */
  trail: Trail
  /** The items that have run since this was last emptied. A choice stands for its menu, since it has only been offered. */
  readonly begun: Part[]
  /** Takes an entry out of those ahead. */
  take(by: readonly Part[], deed: string): Entry | undefined
  /** Does a deed of the current item, unless it was done before. `act` gives what a second run must be told. */
  once(deed: string, act: () => InkObject | undefined, by?: Part): Entry
}

/** Leaves out what a thread learnt on its way to its choices, and after its last effect. */
export function withoutGuards(entries: readonly Entry[]): Entry[] {
  const asks = ({ deed, by }: Entry): boolean => deed[0] === '?' || (deed.endsWith('()') && by[0].kind !== STATEMENT)
  const inChoice = ({ deed, by }: Entry): boolean => by[0].kind === CHOICE && deed !== SAID
  const counts = ({ deed }: Entry): boolean => deed === '#' || deed === ENTERED || deed === SKIP || deed === OWED
  const last = entries.findLastIndex((entry) => !asks(entry) && !inChoice(entry) && !counts(entry))
  return entries.filter((entry, index) =>
    inChoice(entry) ? !asks(entry) && entry.deed !== '#' : !asks(entry) || index < last,
  )
}

/** What was done before a choice, and has not come up again on the way to it, lies further on and stays done. */
export function skipsFor(entries: readonly Entry[]): Entry[] {
  const items = new Set(entries.flatMap(({ by }) => by.filter(({ acts }) => acts)))
  return Array.from(items, (item) => ({ deed: SKIP, by: [item] }))
}

/** Has a story write down its deeds in the journal's trail, and leave out those that are there already, and the items that it `skips`. */
export function keepJournal(story: InkStory, notes: Notes, skips: (item: Part) => boolean): Journal {
  const journal: Journal = { trail: { place: [], done: [], ahead: [] }, begun: [], take, once }
  let assigning = false
  let beforeLookahead: Pick<Trail, 'ahead' | 'item'>
  let begunByThen = 0

  function take(by: readonly Part[], deed: string): Entry | undefined {
    const { ahead } = journal.trail
    const index = ahead.findIndex((entry) => entry.deed === deed && entry.by.some((part) => by.includes(part)))
    return index < 0 ? undefined : ahead.splice(index, 1)[0]
  }

  function once(deed: string, act: () => InkObject | undefined, by = journal.trail.item as Part): Entry {
    const entry = take([by], deed) ?? { deed, by: [by], value: act() }
    journal.trail.done.push(entry)
    return entry
  }

  /** Gives the item that the object is the first of, if any. */
  function begin(object: InkObject | null): Part | undefined {
    const { state } = story
    const { trail } = journal
    const item = notes.get(object)?.item
    if (!item?.to || item.container.content[item.from] !== object) return undefined
    journal.begun.push(item.kind === CHOICE ? (item.parent as Part) : item)
    if (state.callStack.currentElement.type === FUNCTION_FRAME) return item
    trail.item = item
    const begun = state.generatedChoices.length > 0 || state.currentText?.trim() || state.currentTags?.length
    if (!begun && item.kind !== CHOICE)
      trail.start = [placeOf(notes, state.callStack._threads, item), trail.done.length]
    return item
  }

  wrap(story, 'VisitContainer', (visit, container, atStart) => {
    if (atStart) begin(container)
    const own = notes.get(container)?.own
    const counted = (atStart || !container.countingAtStartOnly) && container.countFlags > 0
    if (own && counted) once(ENTERED, () => void visit(container, atStart), own)
    else visit(container, atStart)
  })

  wrap(story, 'PerformLogicAndFlowControl', (perform, object) => {
    const { state } = story
    const { token } = notes.get(object) ?? {}
    const first = begin(object)
    const { item, ahead } = journal.trail
    if (item && ((ahead.length > 0 && take([item], SKIP)) || (item === first && skips(item)))) {
      journal.trail.done.push({ deed: SKIP, by: [item] })
      Object.assign(state.callStack.currentElement.currentPointer, { container: item.container, index: item.to - 1 })
      return true
    }
    const random = state.previousRandom
    assigning = fieldOf(token, 're') !== undefined
    const performed = perform(object)
    assigning = false
    const variable = fieldOf(token, 'VAR?')
    const counts = COUNTS.includes(token) || fieldOf(token, 'CNT?')
    const deed = variable ? `?${variable}` : counts ? '#' : CHANCES.includes(token) && (token as string)
    if (deed) {
      const fresh = state.PopEvaluationStack()
      const { value = fresh } = once(deed, () => fresh)
      if (value !== fresh) state.previousRandom = random
      state.PushEvaluationStack(value)
    }
    return performed
  })

  wrap(story.variablesState, 'SetGlobal', (set, name, value) => {
    if (assigning) once(`=${name}`, () => void set(name, value))
    else set(name, value)
  })

  // Ink looks past a line's end for glue, and goes back if there is none.
  wrap(story, 'StateSnapshot', (snapshot) => {
    const { trail } = journal
    trail.end = trail.done.length
    begunByThen = journal.begun.length
    beforeLookahead = { ahead: [...trail.ahead], item: trail.item }
    snapshot()
  })
  wrap(story, 'RestoreStateSnapshot', (restore) => {
    const { trail } = journal
    Object.assign(trail, beforeLookahead).done.splice(trail.end as number)
    journal.begun.length = begunByThen
    restore()
  })

  return journal
}
