import type { StoryLine, StoryPosition } from '../../assets/story/port.js'
import type { Writable } from '../../common/writable.js'
import type { CompiledStory } from './compiled.js'
import { type Choice, type InkObject, type InkStory, wrap } from './inkjs.js'
import type { Note } from './map/notes.js'

/** What ink has put out, with where each piece of it came from. */
export interface Output {
  /** The token that wrote or printed a piece. */
  noteOf(piece: InkObject): Note | undefined
  line(): StoryLine
  choice(choice: Choice): StoryLine
}

const textOf = (piece: InkObject): string | undefined => (piece as { value?: string }).value

/** Tells a writer's text from what `{…}` printed, and keeps each direction on a line of its own. */
export function watchOutput(story: InkStory, { map: { notes }, create }: CompiledStory): Output {
  const printedBy = new WeakMap<InkObject, Note>()
  /** The pieces that a string or a choice's label was joined from. */
  const piecesOf = new WeakMap<InkObject, InkObject[]>()
  const noteOf = (piece: InkObject): Note | undefined => notes.get(piece) ?? printedBy.get(piece)
  let label: InkObject[] = []

  wrap(story, 'PerformLogicAndFlowControl', (perform, object) => {
    const { state } = story
    const stream = state.outputStream
    const note = notes.get(object)
    if (note?.directs && /\S$/.test(state.currentText ?? '') && !state.inStringEvaluation) {
      // Past ink's own push, where glue would swallow it. The same token comes next again.
      stream.push(create('\n'))
      state.OutputStreamDirty()
      state.callStack.currentElement.currentPointer.index--
      return true
    }
    const pieces = note?.token === '/str' && stream.slice(stream.findLastIndex((one) => noteOf(one)?.token === 'str'))
    const performed = perform(object)
    if (pieces) piecesOf.set(state.PeekEvaluationStack(), pieces)
    if (note?.token === 'out')
      for (const piece of stream) if (!noteOf(piece) && textOf(piece) !== '\n') printedBy.set(piece, note)
    return performed
  })

  wrap(story, 'PopChoiceStringAndTags', (pop, tags) => {
    label.unshift(...(piecesOf.get(story.state.PeekEvaluationStack()) ?? []))
    return pop(tags)
  })

  wrap(story, 'ProcessChoice', (process, point) => {
    label = []
    const choice = process(point)
    if (choice) piecesOf.set(choice, label)
    return choice
  })

  /** Joins the pieces, with spaces run together as ink does. */
  function lineOf(pieces: readonly InkObject[], tags: readonly string[] | null): StoryLine {
    const printed: [number, number][] = []
    const positions = new Set<StoryPosition | undefined>()
    let [text, inTag] = ['', false]
    for (const piece of pieces) {
      const note = noteOf(piece)
      if (note?.token === '#' || note?.token === '/#') inTag = note.token === '#'
      const words = textOf(piece)
      if (inTag || words === undefined) continue
      const start = text.length
      text += words.replace(/[ \t]+/g, ' ').replace(start === 0 ? /^\s+/ : /[ \n]$/.test(text) ? /^ / : /^/, '')
      if (printedBy.has(piece)) printed.push([start, text.length])
      if (words.trim()) positions.add(note?.position)
    }
    const line: Writable<StoryLine> = { text: text.trimEnd(), tags: [...(tags ?? [])] }
    const clamp = (at: number): number => Math.min(at, line.text.length)
    if (printed.length > 0) line.printed = printed.map(([start, end]) => [clamp(start), clamp(end)])
    const [position = noteOf(pieces[0])?.position, ...joined] = positions
    if (position) line.position = position
    if (position && joined.length > 0) line.joined = joined as StoryPosition[]
    return line
  }

  return {
    noteOf,
    line: () => lineOf(story.state.outputStream, story.currentTags),
    choice: (choice) => lineOf(piecesOf.get(choice) ?? [create(choice.text)], choice.tags),
  }
}
