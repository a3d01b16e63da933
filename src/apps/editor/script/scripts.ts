import { inkSource } from 'cradl/ink/source'
import type { Fault } from '../../../assets/fault.js'
import { textOr } from '../../../assets/json-edit/tree.js'
import { resolvePath } from '../../../assets/paths.js'
import { storyRoots } from '../state/catalog.js'
import { documentAt, packEntries, unreadable } from '../state/pack.js'
import { askWorker } from './ask-worker.js'
import { compileDraft, type Draft, faultOf, type Outcome, type Texts, textIn } from './compile.js'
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

export function textsOf(story: string): Texts {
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

const isOpening = (texts: Texts): boolean => [...texts.values()].includes(undefined)

/** Undefined while a file is opening, and for a text that has been compiled already. */
function draftOf(story: string): (Draft & { readonly from: string }) | undefined {
  const texts = textsOf(story)
  const from = JSON.stringify([...texts])
  return isOpening(texts) || lastCompiled.get(story)?.from === from ? undefined : { story, texts, from }
}

function keep({ story, texts, from }: Draft & { readonly from: string }, outcome: Outcome): void {
  try {
    const compiled =
      'json' in outcome ? { script: new Script(story, (file) => textIn(texts, file), outcome.json) } : outcome
    lastCompiled.set(story, { from, ...compiled })
  } catch (error) {
    lastCompiled.set(story, { from, fault: faultOf(error, story) })
  }
}

/** It has neither a script nor a fault while a file is opening. */
export function compileStory(story: string): Compiled {
  const draft = draftOf(story)
  if (draft) keep(draft, compileDraft(draft))
  return isOpening(textsOf(story)) ? {} : (lastCompiled.get(story) as Compiled)
}

let lastTurn: Promise<void> = Promise.resolve()

/** Has `compileStory`'s answer ready, by way of a worker, since a long story would hold up the keys. */
export function compileAhead(story: string): Promise<void> {
  lastTurn = lastTurn.then(async () => {
    const draft = draftOf(story)
    const outcome = draft && (await askWorker({ story, texts: draft.texts }))
    if (outcome && draftOf(story)?.from === draft.from) keep(draft, outcome)
  })
  return lastTurn
}
