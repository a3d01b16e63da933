import type { Story } from 'inkjs/engine/Story'
import { ContentError } from '../../assets/fault.js'
import type { StoryHost, StoryLine, StoryPosition } from '../../assets/story/port.js'
import type { PositionOf } from './positions.js'
import { type InkClasses, toHostValue, toInkValue } from './values.js'

/** Ink's steps for one line. Counted, and not timed, so that every machine stops at the same place. */
const MAX_STEPS = 200_000
/** Pieces of text in one line. Each step reads them all, so a line that grows for ever needs a limit of its own. */
const MAX_PIECES = 2000
/** inkjs's `ErrorType.Error`, which its bundles do not export. */
const ERROR = 2

export interface Runner {
  /** Throws a `ContentError`, and leaves the current flow ended. */
  readLine(): StoryLine
  choicesAhead(): boolean
  position(): StoryPosition
}

/** Runs an inkjs story's current flow within limits, with the host's functions, and knows where it failed. */
export function createRunner(story: Story, classes: InkClasses, host: StoryHost, positionOf: PositionOf): Runner {
  let steps = 0
  let peeking = false
  let pointer = story.state.currentPointer
  let error: string | undefined

  story.onError = (message, type) => {
    if (type === ERROR) error ??= message.replace(/^RUNTIME ERROR: (\(.*?\): )?/, '')
  }

  // Ink cleans up only after its own kind of error. When it meets one while it looks past a line's end, it goes back
  // and gives that line, so the error comes in its turn.
  const step = story.Step.bind(story)
  story.Step = () => {
    const { currentPointer, outputStream } = story.state
    if (!currentPointer.isNull) pointer = currentPointer
    try {
      if (++steps > MAX_STEPS || outputStream.length > MAX_PIECES)
        throw new Error('the story runs on without end, and never finishes a line')
      step()
    } catch (thrown) {
      story.Error(thrown instanceof Error ? thrown.message : String(thrown))
    }
  }

  // Functions are looked up when they are called, so a host may bind one late, or never.
  story.ValidateExternalBindings = () => {}
  story.allowExternalFunctionFallbacks = true
  const callExternal = story.CallExternalFunction.bind(story)
  story.CallExternalFunction = (name: string, argumentCount) => {
    const bound = host.functionOf(name)
    if (!bound && story.HasFunction(name)) return callExternal(name, argumentCount)
    if (!peeking && story.variablesState.patch) throw new Error('a call waits until the line before it has been read')
    if (!bound) throw new Error(`the function "${name}" is not bound, and the story has no fallback for it`)
    story.BindExternalFunctionGeneral(name, (args: unknown[]) => (peeking ? 0 : callHost(name, bound, args)), true)
    try {
      return callExternal(name, argumentCount)
    } finally {
      story.UnbindExternalFunction(name)
    }
  }

  function callHost(name: string, bound: (...args: unknown[]) => unknown, args: unknown[]): unknown {
    try {
      return toInkValue(bound(...args.map(toHostValue)), story, classes)
    } catch (thrown) {
      throw new Error(`the function "${name}" failed: ${thrown instanceof Error ? thrown.message : thrown}`)
    }
  }

  const position = (): StoryPosition => positionOf(pointer.Resolve()?.path.toString() ?? '')

  function readLine(): StoryLine {
    steps = 0
    error = undefined
    const height = story.state.evaluationStack.length
    const text = story.Continue() ?? ''
    if (error === undefined) return { text: text.trim(), tags: [...(story.currentTags ?? [])] }
    // All flows share this stack.
    story.state.evaluationStack.splice(height)
    throw new ContentError([{ ...position(), cause: error }])
  }

  function choicesAhead(): boolean {
    if (!story.canContinue) return story.currentChoices.length > 0
    // From here on ink writes to a patch, which is thrown away.
    const original = story.CopyStateForBackgroundThreadSave()
    steps = 0
    peeking = true
    try {
      while (story.canContinue) if (story.Continue()?.trim()) return false
      return story.currentChoices.length > 0
    } finally {
      peeking = false
      Object.assign(story, { _state: original })
      original.RestoreAfterPatch()
      story.BackgroundSaveComplete()
    }
  }

  return { readLine, choicesAhead, position }
}
