import type { StoryLine, StoryPosition } from '../../assets/story/port.js'
import type { Writable } from '../../common/writable.js'
import type { CompiledStory } from './compiled.js'
import { type Choice, type InkObject, type InkStory, wrap } from './inkjs.js'
import { fieldOf, type Note } from './map/notes.js'
import type { Part } from './map/part.js'

/** What ink has put out, with where each piece of it came from. */
export interface Output {
  /** The items that gave the line its text, and those that gave it only tags. */
  items(): [speakers: Part[], taggers: Part[]]
  /** Without the tags of `passed`. */
  line(passed: readonly Part[]): StoryLine
  choice(choice: Choice): StoryLine
}

const textOf = (piece: { value?: string; text?: string } & InkObject): string | undefined => piece.value ?? piece.text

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

  /** Parts the pieces of a text from those of its tags. Ink 20 and older has each tag as one piece. */
  function sort(pieces: readonly InkObject[]): [words: InkObject[], tags: InkObject[][]] {
    const [words, tags]: ReturnType<typeof sort> = [[], []]
    let into = words
    for (const piece of pieces) {
      const token = noteOf(piece)?.token
      if (token === '#') {
        into = [piece]
        tags.push(into)
      } else if (token === '/#') into = words
      else if (fieldOf(token, '#')) tags.push([piece])
      else if (textOf(piece) !== undefined) into.push(piece)
    }
    return [words, tags]
  }

  const isSpoken = (piece: InkObject): boolean => Boolean(textOf(piece)?.trim())
  const itemsOf = (pieces: readonly InkObject[]): Part[] => [
    ...new Set(pieces.flatMap((piece) => noteOf(piece)?.item ?? [])),
  ]

  /** Joins the pieces, with spaces run together as ink does. */
  function lineOf(words: readonly InkObject[], tags: readonly string[], first = words[0]): StoryLine {
    const printed: [number, number][] = []
    let text = ''
    for (const piece of words) {
      const start = text.length
      const spaced = (textOf(piece) as string).replace(/[ \t]+/g, ' ')
      text += start === 0 ? spaced.trimStart() : /[ \n]$/.test(text) ? spaced.replace(/^ /, '') : spaced
      if (printedBy.has(piece)) printed.push([start, text.length])
    }
    const line: Writable<StoryLine> = { text: text.trimEnd(), tags }
    const clamp = (at: number): number => Math.min(at, line.text.length)
    if (printed.length > 0) line.printed = printed.map(([start, end]) => [clamp(start), clamp(end)])
    const [position = noteOf(first)?.position, ...joined] = new Set(
      words.filter(isSpoken).map((piece) => noteOf(piece)?.position),
    )
    if (position) line.position = position
    if (position && joined.length > 0) line.joined = joined as StoryPosition[]
    return line
  }

  return {
    items() {
      const [words, tags] = sort(story.state.outputStream)
      const speakers = itemsOf(words.filter(isSpoken))
      return [speakers, itemsOf(tags.map(([mark]) => mark)).filter((item) => !speakers.includes(item))]
    },
    line(passed) {
      const { state } = story
      const [words, tags] = sort(state.outputStream)
      const texts = tags
        .filter(([mark]) => !passed.includes(noteOf(mark)?.item as Part))
        .map((tag) => state.CleanOutputWhitespace(tag.map((piece) => textOf(piece) ?? '').join('')))
      return lineOf(words, texts.filter(Boolean), state.outputStream[0])
    },
    choice: (choice) => lineOf(sort(piecesOf.get(choice) ?? [create(choice.text)])[0], choice.tags ?? []),
  }
}
