import type { InkList, Story } from 'inkjs/engine/Story'

export type { InkList, Story as InkStory }
export type Container = Story['mainContentContainer']
export type InkObject = Container['content'][number]
export type Pointer = Story['state']['currentPointer']
export type Choice = Story['currentChoices'][number]
export type InkThread = NonNullable<Choice['threadAtGeneration']>

/** `inkjs` and `inkjs/full` each have their own copy of these, and a bundle should hold only one. */
export interface InkClasses {
  readonly Story: typeof Story
  readonly InkList: typeof InkList
}

/** inkjs's `PushPopType.Function`. Its bundles export no enums. */
export const FUNCTION_FRAME = 1

/** How often each container was entered, and in which turn last, by its path. */
export function countsOf({ state }: Story): [visits: Map<string, number>, turns: Map<string, number>] {
  const { _visitCounts, _turnIndices } = state as unknown as Record<string, Map<string, number>>
  return [_visitCounts, _turnIndices]
}

export function globalsOf({ variablesState }: Story): Map<string, InkObject> {
  return (variablesState as unknown as Record<string, Map<string, InkObject>>)._globalVariables
}

type Wrapper<Method> = Method extends (...args: infer Args) => infer Result
  ? (original: Method, ...args: Args) => Result
  : never

/** Puts `wrapper` in the place of one of an object's methods, and hands it the original first. */
export function wrap<Owner, Key extends keyof Owner>(owner: Owner, key: Key, wrapper: Wrapper<Owner[Key]>): void {
  const original = (owner[key] as () => unknown).bind(owner)
  owner[key] = (wrapper as (original: unknown) => unknown).bind(undefined, original) as Owner[Key]
}
