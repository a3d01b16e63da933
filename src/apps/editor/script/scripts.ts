import { inkSource } from 'cradl/ink/source'
import { ContentError, type Fault } from '../../../assets/fault.js'
import { textOr } from '../../../assets/json-edit/tree.js'
import { resolvePath } from '../../../assets/paths.js'
import { storyRoots } from '../state/catalog.js'
import { documentAt, packEntries, unreadable } from '../state/pack.js'
import type { Entry } from './reader.js'
import { Script } from './script.js'

/** The pack's cutscenes that begin in a story. */
export function entriesOf(story?: string): (Entry & { readonly story: string })[] {
  return packEntries('cutscenes')
    .filter(({ data }) => typeof data.story === 'string')
    .map(({ id, data }) => ({
      cutscene: id,
      story: resolvePath('', textOr(data.story)),
      knot: textOr(data.knot) || undefined,
    }))
    .filter((entry) => entry.story === (story ?? entry.story))
}

/** A story's files as they are being written. One that is still opening is undefined, and one that is missing null. */
export function textsOf(story: string): Map<string, string | null | undefined> {
  const texts = new Map<string, string | null | undefined>([[story, undefined]])
  for (const file of texts.keys()) {
    const text = unreadable.value.has(file) ? null : documentAt(file)?.text.value
    texts.set(file, text)
    for (const included of inkSource.includesOf(text ?? '', file, story))
      if (!texts.has(included)) texts.set(included, undefined)
  }
  return texts
}

/** The story that a file is a part of. */
export function storyOf(file: string): string {
  const holds = (story: string): boolean => textsOf(story).has(file)
  return entriesOf().find(({ story }) => holds(story))?.story ?? storyRoots().find(holds) ?? file
}

export interface Compiled {
  readonly script?: Script
  readonly fault?: Fault
}

const lastCompiled = new Map<string, Compiled & { readonly from: string }>()

/** It has neither a script nor a fault while a file is opening. */
export function compileStory(story: string): Compiled {
  const texts = textsOf(story)
  if ([...texts.values()].includes(undefined)) return {}
  const from = JSON.stringify([...texts])
  if (lastCompiled.get(story)?.from !== from) lastCompiled.set(story, { from, ...compile(story, texts) })
  return lastCompiled.get(story) as Compiled
}

function compile(story: string, texts: ReadonlyMap<string, string | null | undefined>): Compiled {
  function read(file: string): string {
    const text = texts.get(file)
    if (typeof text !== 'string') throw new Error(`${file} does not exist`)
    return text
  }
  try {
    return { script: new Script(story, read) }
  } catch (error) {
    return { fault: faultOf(error, story) }
  }
}

export function faultOf(error: unknown, file: string): Fault {
  return error instanceof ContentError ? error.faults[0] : { file, place: '', cause: (error as Error).message }
}
