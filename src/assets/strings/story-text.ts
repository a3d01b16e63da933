import type { StoryPosition } from '../story/port.js'
import { tagValues } from '../story/tags.js'

/** Why what is written on a line is not one text that can be translated. */
export type Obstacle = 'glue' | 'joined' | 'varies'

export const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  glue: 'glue joins it to another line. Write the whole sentence on one line',
  joined:
    'a divert, glue or a function joins it to another line. Write the whole sentence on one line, with its divert on the next',
  varies: 'it holds alternatives or conditions. Give each wording a line, or an id, of its own',
}

/** A line or a choice, as a story's source has it. */
export interface StoryText {
  /** A choice without brackets is spoken: it is a line too, once it is taken. */
  readonly kind: 'line' | 'choice' | 'spoken choice'
  readonly position: StoryPosition
  /** Empty at the top of the story. */
  readonly knot: string
  /** As an ICU message, with its speaker. It is empty for a line with only tags. */
  readonly text: string
  /** A part that the story computes shows as `{…}`. */
  readonly tags: readonly string[]
  /** What each `{1}` of the text stands for, such as `{1} is gold * 2`. */
  readonly legend: readonly string[]
  /** The line that the player read before it, as far as the order of the source tells. */
  readonly before: string
  /** The writer's comments on it and just above it. */
  readonly comment: string
  readonly obstacle?: Obstacle
  /** Where in its file a tag of its own would go, as an offset. */
  readonly tagAt: number
}

export interface StoryTexts {
  readonly texts: readonly StoryText[]
  /** The variables that a translation may hold. */
  readonly variables: readonly string[]
}

/** Reads a story's source, with all that it includes. Undefined for a story that has none, such as a compiled one. */
export type TextReader = (path: string, readText: (path: string) => string) => StoryTexts | undefined

export const COMPUTED = '{…}'

export function idOf({ tags }: StoryText): string | undefined {
  return tagValues(tags, 'id')[0]
}

/** Whether a player reads it. A direction is never shown. */
export function isShown({ text }: StoryText): boolean {
  return text !== '' && !text.startsWith('>>>')
}
