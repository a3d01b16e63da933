import type { StoryLine } from '../../../assets/story/port.js'
import { isLocked } from '../../../systems/dialogue/choices.js'
import { argumentsOf, callOf } from './calls.js'
import { type Arrival, goDown, type Request, type Way } from './find-way.js'
import { Reader, type Values } from './reader.js'
import { isAt, type SourcePlace } from './script.js'

/** A scene as it stands at one line. It is plain data, from which any number of takes are made. */
export interface Staged {
  readonly request: Request
  readonly way: Way
  readonly scenes: Arrival['scenes']
  /** The directions before the line that still have a say in the picture. */
  readonly before: readonly StoryLine[]
  /** Undefined for choices with no line before them, and in a knot with no line. */
  readonly line: StoryLine | undefined
  /** Those that show with the line. */
  readonly choices: readonly StoryLine[]
  /** The index of the choice that the caret is on, or else -1. */
  readonly selected: number
  /** Where the scene has travelled to by then. */
  readonly level: string | undefined
  /** The story's variables, as the way began and at the line. */
  readonly first: Values
  readonly values: Values
}

const isNamed = (name: string) => (line: StoryLine | undefined) => callOf(line)?.name === name

export function stagedBy(request: Request, way: Way): Staged {
  const { script, target } = request
  const valuesIn = ({ story }: Reader): Values =>
    Object.fromEntries(script.outline.variables.map((name) => [name, story.get(name)]))
  const { reader, halt, scenes } = goDown(request, way, target)
  const [passed, values] = [[...reader.passed], valuesIn(reader)]
  const asks = halt.choices.length === 0 && halt.line && !callOf(halt.line) && reader.story.choicesAhead(reader.thread)
  const choices = asks ? reader.readTo(undefined).choices : halt.choices
  // An arrival gives the actors and the camera back, and leaves the fade.
  const travelled = passed.findLastIndex(isNamed('travel'))
  const [level] = callOf(passed[travelled])?.args ?? []
  return {
    request,
    way,
    scenes,
    before: passed.filter((line, index) => index > travelled || isNamed('fade')(line)),
    line: halt.line,
    choices,
    selected: choices.findIndex((choice) => isAt(choice, target)),
    level,
    first: valuesIn(new Reader(request, way.start)),
    values,
  }
}

/** True where the caret is on a direction that happens behind a fade, which the still picture then leaves out. */
export function isBehindFade({ before, line }: Staged): boolean {
  const fade = callOf(before.findLast(isNamed('fade')))
  return fade !== undefined && argumentsOf(fade)?.out === true && callOf(line) !== undefined && !isNamed('fade')(line)
}

/** The texts of the choices that were taken in the line's own scene. */
export function choicesTo({ scenes }: Staged): string[] {
  return scenes[scenes.length - 1].forks.map(({ choices, taken }) => choices[taken].text)
}

/** Where the story goes next, by one of the choices on show or else by itself. Undefined if the scene ends. */
export function placeAfter({ request, way, choices }: Staged, choice?: number): SourcePlace | undefined {
  const { reader, halt } = goDown(request, way, request.target)
  const { story, thread } = reader
  const own = choices[choice ?? -1]?.position
  if (choice !== undefined && !isLocked(choices[choice])) {
    if (halt.choices.length === 0) reader.readTo(undefined)
    reader.take(choice)
  }
  // A choice's echo is written on the choice's own line, where a caret would show the choices again.
  let next = story.next(thread)
  while (next && (!next.text || next.position === own)) next = story.next(thread)
  const { file, line } = (next ?? story.choices(thread)[0])?.position ?? {}
  return file === undefined || line === undefined ? undefined : { file, line }
}
