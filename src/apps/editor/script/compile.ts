import { compileInk } from 'cradl/ink/source'
import { ContentError, type Fault } from '../../../assets/fault.js'

/** A story's files as they are being written. One that is still opening is undefined, and one that is missing null. */
export type Texts = ReadonlyMap<string, string | null | undefined>

export interface Draft {
  readonly story: string
  readonly texts: Texts
}

export type Outcome = { readonly json: string } | { readonly fault: Fault }

export function textIn(texts: Texts, file: string): string {
  const text = texts.get(file)
  if (typeof text !== 'string') throw new Error(`${file} does not exist`)
  return text
}

/** Runs ink's compiler. What goes in and what comes out can both be posted to a worker. */
export function compileDraft({ story, texts }: Draft): Outcome {
  try {
    return { json: compileInk(story, (file) => textIn(texts, file)) }
  } catch (error) {
    return { fault: faultOf(error, story) }
  }
}

export function faultOf(error: unknown, file: string): Fault {
  return error instanceof ContentError ? error.faults[0] : { file, place: '', cause: (error as Error).message }
}
