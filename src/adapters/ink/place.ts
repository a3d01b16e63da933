import type { InkObject, InkStory, InkThread, Pointer } from './inkjs.js'
import type { Notes } from './map/notes.js'
import { CALL, type Part } from './map/part.js'

/** One level of ink's call stack, at a part and not at an index. */
export interface Frame<At = Part, Value = InkObject> {
  /** Where it goes on: at the start of this part or, for a call, once that returns. */
  readonly at: At
  /** True if it goes on at the start of the part's body. */
  readonly inside?: boolean
  readonly type: number
  readonly exp: boolean
  readonly temps: readonly (readonly [name: string, value: Value])[]
}

/** A call stack for each of ink's own threads. The last frame of the last one runs. Empty after the story's end. */
export type Place<At = Part, Value = InkObject> = readonly (readonly Frame<At, Value>[])[]

/** The first part from a pointer on, or the call at which it waits. */
export function partAt(notes: Notes, { container, index }: Pointer, waiting: boolean): Part | undefined {
  const content = container?.content ?? []
  const own = notes.get(content[index])?.own
  if (waiting && own?.kind === CALL) return own
  return notes.get(content.find((object, at) => at >= index + Number(waiting) && notes.get(object)?.item) ?? null)?.item
}

/** The place of running threads, where the frame that runs is at `top`. */
export function placeOf(notes: Notes, threads: readonly InkThread[], top: Part, inside = false): Place {
  const running = threads.at(-1)?.callstack.at(-1)
  return threads.map(({ callstack }) =>
    callstack.map((element) => ({
      ...(element === running ? { at: top, inside } : { at: partAt(notes, element.currentPointer, true) as Part }),
      type: element.type,
      exp: element.inExpressionEvaluation,
      // Ink sets `$r` anew before each use.
      temps: [...element.temporaryVariables].filter(([name]) => name !== '$r'),
    })),
  )
}

/** Makes the frame that runs go on at a part. */
export function pointAt({ state }: InkStory, { at, inside }: Pick<Frame, 'at' | 'inside'>): void {
  const pointer = state.currentPointer
  Object.assign(pointer, inside ? { container: at.body, index: 0 } : { container: at.container, index: at.from })
  state.currentPointer = pointer
  // From here, so that ink counts no visit for having come.
  state.previousPointer = pointer
}

/** Puts the current flow at a place, with no output and no choices. */
export function goTo(story: InkStory, place: Place): void {
  const { state } = story
  state.ForceEnd()
  state.ResetOutput()
  const top = place.at(-1)?.at(-1)
  if (!top) return
  const threads = place.map((callstack, threadIndex) => ({ callstack, threadIndex }))
  state.callStack.SetJsonToken({ threads, threadCounter: place.length }, story)
  for (const [thread, { callstack }] of state.callStack._threads.entries()) {
    for (const [level, element] of callstack.entries()) {
      const { at, temps } = place[thread][level]
      // Ink steps past the pointer that it returns to.
      Object.assign(element.currentPointer, { container: at.container, index: at.from - Number(at.kind !== CALL) })
      element.temporaryVariables = new Map(temps)
    }
  }
  pointAt(story, top)
}
