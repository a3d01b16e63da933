import { ContentError } from '../../assets/fault.js'
import type { StoryHost, StoryPosition } from '../../assets/story/port.js'
import type { CompiledStory } from './compiled.js'
import { type InkStory, wrap } from './inkjs.js'
import type { Journal } from './journal.js'
import { itemsNamed, toHostValue, toInkValue } from './values.js'

/** Ink's steps for one line. Counted, and not timed, so that every machine stops at the same place. */
const MAX_STEPS = 200_000
/** Pieces of text in one line. Each step reads them all, so a line that grows for ever needs a limit of its own. */
const MAX_PIECES = 2000
/** inkjs's `ErrorType.Error`, which its bundles do not export. */
const ERROR = 2
/** What the game's functions are taken to give, in turn, in a look ahead: no, yes, and plenty. */
const GUESSES = [0, 1, 1e9]

export interface Runner {
  /** Lets ink work. Throws a `ContentError`, and leaves the current flow ended. */
  run(work: () => void): void
  /** With `surely`, false wherever one of the game's functions has a say. */
  choicesAhead(surely?: boolean): boolean
  position(): StoryPosition
}

const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown))

/** Runs an inkjs story's current flow within limits, with the host's functions, and knows where it failed. */
export function createRunner(
  story: InkStory,
  { classes, map }: CompiledStory,
  host: StoryHost,
  journal: Journal,
): Runner {
  let steps = 0
  let peek: { readonly guess: number; guessed?: boolean; metChoice?: boolean } | undefined
  let pointer = story.state.currentPointer
  let error: string | undefined

  story.onError = (message, type) => {
    if (host.looseEndsFinish && /(ran out|reached end) of content/.test(message)) return
    if (type === ERROR) error ??= message.replace(/^RUNTIME ERROR: (\(.*?\): )?/, '')
  }

  // Ink cleans up only after its own kind of error. When it meets one while it looks past a line's end, it goes back
  // and gives that line, so the error comes in its turn.
  wrap(story, 'Step', (step) => {
    const { currentPointer, outputStream } = story.state
    if (!currentPointer.isNull) pointer = currentPointer
    try {
      if (++steps > MAX_STEPS || outputStream.length > MAX_PIECES)
        throw new Error('the story runs on without end, and never finishes a line')
      step()
    } catch (thrown) {
      story.Error(messageOf(thrown))
    }
  })

  wrap(story, 'ProcessChoice', (process, point) => {
    if (peek?.guessed && !story.state.currentText?.trim()) peek.metChoice = true
    return process(point)
  })

  // Functions are looked up when they are called, so a host may bind one late, or never.
  story.ValidateExternalBindings = () => {}
  story.allowExternalFunctionFallbacks = true
  wrap(story, 'CallExternalFunction', (callExternal, spelt, argumentCount) => {
    const name = spelt as string
    const { state } = story
    const bound = host.functionOf(name) ?? (host.unboundGivesZero && !story.HasFunction(name) ? () => 0 : undefined)
    let called = false
    const { value } = journal.once(`${name}()`, () => {
      if (!bound && story.HasFunction(name)) return undefined
      if (!peek && story.variablesState.patch) throw new Error('a call waits until the line before it has been read')
      if (!bound) throw new Error(`the function "${name}" is not bound, and the story has no fallback for it`)
      story.BindExternalFunctionGeneral(name, (args: unknown[]) => callHost(name, bound, args), true)
      try {
        callExternal(name, argumentCount)
      } finally {
        story.UnbindExternalFunction(name)
      }
      called = true
      return state.PopEvaluationStack()
    })
    if (!value) return callExternal(name, argumentCount)
    if (!called) state.PopEvaluationStack(argumentCount)
    state.PushEvaluationStack(value)
  })

  function callHost(name: string, bound: (...args: unknown[]) => unknown, args: unknown[]): unknown {
    const { container, index } = story.state.currentPointer
    const unused = map.notes.get(container?.content[index + 1] ?? null)?.token === 'pop'
    if (peek) {
      peek.guessed ||= !unused
      return peek.guess
    }
    try {
      const result = bound(...args.map(toHostValue))
      if (unused) return undefined
      // Texts that are no list's items read as a list does.
      const texts = Array.isArray(result) && result.some((one) => itemsNamed(String(one), story).length === 0)
      return texts ? result.join(', ') : toInkValue(result, args, story, classes)
    } catch (thrown) {
      throw new Error(`the function "${name}" failed: ${messageOf(thrown)}`)
    }
  }

  const position = (): StoryPosition => map.positionOf(pointer.Resolve())

  function run(work: () => void): void {
    steps = 0
    error = undefined
    const height = story.state.evaluationStack.length
    try {
      work()
    } catch (thrown) {
      error = messageOf(thrown)
      story.state.ForceEnd()
    }
    if (error === undefined) return
    // All flows share this stack.
    story.state.evaluationStack.splice(height)
    Object.assign(journal.trail, { place: [], done: [], ahead: [] })
    throw new ContentError([{ ...position(), cause: error }])
  }

  /** True if only blank lines come before choices. */
  function lookAhead(): boolean {
    const { trail } = journal
    journal.trail = { ...trail, done: [], ahead: [...trail.ahead] }
    // From here on ink writes to a patch, which is thrown away.
    const original = story.CopyStateForBackgroundThreadSave()
    steps = 0
    try {
      while (story.canContinue) if (story.Continue()?.trim()) return false
      return story.currentChoices.length > 0
    } finally {
      journal.trail = trail
      Object.assign(story, { _state: original })
      original.RestoreAfterPatch()
      story.BackgroundSaveComplete()
    }
  }

  function choicesAhead(surely = false): boolean {
    if (!story.canContinue) return story.currentChoices.length > 0
    for (const guess of GUESSES) {
      const look: typeof peek = { guess }
      peek = look
      const found = lookAhead()
      peek = undefined
      if (!look.guessed) return found
      if (surely) break
      if (found || look.metChoice) return true
    }
    return false
  }

  return { run, choicesAhead, position }
}
