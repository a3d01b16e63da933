import type { Story, StoryHost } from '../../assets/story/port.js'
import { fileError } from '../../assets/text.js'
import { directionsAhead } from './ahead.js'
import type { CompiledStory } from './compiled.js'
import { globalsOf, type InkObject } from './inkjs.js'
import type { Part } from './map/part.js'
import { adoptState } from './save/adopt.js'
import { type Gains, type Loaded, readState } from './save/read.js'
import { isStray, type Ledger, type SavedState, STATE_VERSION } from './save/state.js'
import { readVersion1, type StateVersion1 } from './save/version-1.js'
import { writeState } from './save/write.js'
import { createThreads, type Threads } from './threads.js'
import { toHostValue, toInkValue } from './values.js'

/** A knot, a stitch, or a label that ink can reach by its names alone. */
export function knotIn({ map }: CompiledStory, knot: string): Part | undefined {
  return knot === '' ? undefined : map.parts.get(knot.normalize())
}

/** One state of an ink story. */
export function createInkStory(compiled: CompiledStory, host: StoryHost): Story {
  const { file, classes, template, map } = compiled
  const changed = new Set<string>()
  let unmatched: readonly Ledger[] = []
  /** Undefined until it loads a state, since all of it is new. */
  let gained: Gains | undefined

  function start(): Threads {
    const fresh = createThreads(compiled, host)
    fresh.story.variablesState.ObserveVariableChange((name) => changed.add(name))
    return fresh
  }
  let threads = start()

  function get(name: string): unknown {
    const variables = threads.story.variablesState
    return variables.GlobalVariableExistsWithName(name) ? toHostValue(variables.$(name)) : undefined
  }

  /** Tells the host of changes outside ink's own call, where an observer that threw would break the story. */
  function notifying<Result>(work: () => Result): Result {
    try {
      return work()
    } finally {
      for (const name of changed) {
        changed.delete(name)
        host.variableChanged(name, get(name))
      }
    }
  }

  function noteChanges(before: ReadonlyMap<string, InkObject>): void {
    for (const [name, value] of globalsOf(threads.story)) if (`${value}` !== `${before.get(name)}`) changed.add(name)
  }

  function isNewVariable(name: string): boolean {
    const [value, first] = [threads.story, template].map((story) => globalsOf(story).get(name))
    return value !== undefined && `${value}` === `${first}` && (gained?.hasVariable(name) ?? true)
  }

  function close(thread: string): void {
    threads.close(thread)
    unmatched = unmatched.map((ledger) => ({ ...ledger, threads: ledger.threads.filter(([name]) => name !== thread) }))
  }

  const choices: Story['choices'] = (thread) => notifying(() => threads.choices(thread))

  return {
    get,
    close,
    choices,
    position: () => threads.position(),
    next: (thread) => notifying(() => threads.next(thread)),
    choicesAhead: (thread) => notifying(() => threads.choicesAhead(thread)),
    directionsAhead(thread, reach) {
      const frames = threads.all.get(thread)?.place.flat() ?? []
      return directionsAhead(map.notes, frames.flatMap(({ at }) => at ?? []).reverse(), reach)
    },
    resume: (thread, afresh) => notifying(() => threads.resume(thread, afresh)),
    open(thread, knot) {
      const section = knot === undefined ? map.parts.get('') : knotIn(compiled, knot)
      if (!section) throw fileError(file, `there is no knot "${knot}"`)
      close(thread)
      threads.open(thread, section)
    },
    choose(thread, index) {
      if (!choices(thread)[index]) throw fileError(file, `there is no choice ${index} on offer`)
      threads.choose(thread, index)
    },
    set(name, value) {
      if (get(name) === undefined) throw fileError(file, `there is no variable "${name}"`)
      const { story } = threads
      const near = [story, template].map(({ variablesState }) => variablesState.$(name))
      const isList = near[1] instanceof Map
      const given = isList && typeof value === 'string' ? [value] : value
      const inkValue = isList && !Array.isArray(given) ? undefined : toInkValue(given, near, story, classes)
      const kinds = isList ? "an item's name, or" : 'a finite number, a string, a boolean or'
      if (inkValue === undefined) throw fileError(file, `"${name}" takes ${kinds} an array of list items' names`)
      notifying(() => story.variablesState.$(name, inkValue))
    },
    save: () => writeState(threads, map, unmatched),
    load(text, patch = {}) {
      const fresh = start()
      let loaded: Loaded
      try {
        const state: SavedState | StateVersion1 = JSON.parse(text)
        const { version } = state
        if (version !== 1 && version !== STATE_VERSION)
          throw new Error(`its version is ${version}, and not ${STATE_VERSION}`)
        loaded = state.version === 1 ? readVersion1(state, fresh, compiled) : readState(state, fresh, compiled, patch)
      } catch (error) {
        throw fileError(file, `its saved state cannot be read: ${(error as Error).message}`)
      }
      const before = globalsOf(threads.story)
      threads = fresh
      unmatched = loaded.unmatched
      gained = loaded.gained
      noteChanges(before)
      return notifying(() => loaded.lost)
    },
    isOpen: (thread) => threads.all.has(thread),
    hasStrays: () => unmatched.some(({ variables, sections }) => variables.length > 0 || sections.some(isStray)),
    adopt(text, move) {
      const before = new Map(globalsOf(threads.story))
      const sections = gained?.sections ?? new Set(map.sections.values())
      const effects = gained?.effects ?? new Set(map.effects)
      const rest = adoptState(text, threads, compiled, { sections, effects, hasVariable: isNewVariable }, move)
      noteChanges(before)
      return notifying(() => rest)
    },
  }
}
