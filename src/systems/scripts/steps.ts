import type { StoryLine } from '../../assets/story/port.js'

/** What a script yields. Its `key` tells it from others, whatever is added or removed around it. */
export type Step = { readonly key: string } & (
  | { readonly kind: 'say' | 'direct'; readonly line: StoryLine; readonly effect?: string }
  | { readonly kind: 'choose'; readonly choices: readonly StoryLine[] }
  | { readonly kind: 'run'; readonly name: string; readonly work: () => unknown }
)

/** A step that was taken, as a save has it. */
export interface Taken {
  readonly key: string
  /** The name of a direction that must not happen twice, such as a command. */
  readonly effect?: string
  /** What a `run` gave, or the text that was chosen. */
  readonly value?: unknown
}

/** Where a generator stands. A throw waits, like any step, until the line before it has been left. */
export type Next = Step | { readonly kind: 'end' } | { readonly kind: 'throw'; readonly error: unknown }

export type Walker = Iterator<Step, unknown, unknown>

/** How many steps may go by with nothing for the player. */
export const MOST_STEPS = 10_000

/** Answers the generator's last step, and gives its next. */
export function stepOf(walker: Walker, answer?: unknown): Next {
  try {
    const { done, value } = walker.next(answer)
    if (done) return { kind: 'end' }
    if (typeof value?.key === 'string') return value
    throw new Error('a script must use yield*, with the star, and only on what its scene gives')
  } catch (error) {
    return { kind: 'throw', error }
  }
}
