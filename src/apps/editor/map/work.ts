import { withoutBom } from '../../../adapters/ink/json.js'
import { ContentError, type Fault } from '../../../assets/fault.js'
import { fileError } from '../../../assets/text.js'
import { checkTexts, type Progress, type Verdict } from './check.js'
import type { Detail, Drawing } from './drawing.js'
import { draw } from './layout.js'
import { readStructure } from './read-structure.js'

export type Task =
  { readonly story: string; readonly detail: Detail } | { readonly pack: string; readonly budget?: number }

/** The editor's open files, by path: their texts as they stand, or why they have none. */
export interface Files {
  readonly texts: ReadonlyMap<string, string>
  readonly causes: ReadonlyMap<string, string>
}

export type Job = Task & Files

/** Each holds one of these. The first three end the job. */
export interface News {
  readonly drawing?: Drawing
  readonly verdict?: Verdict
  readonly failure?: Fault
  readonly progress?: Progress
  /** A file that it has asked for, which it may not have been given. */
  readonly read?: string
}

const PROGRESS_MILLISECONDS = 100

/** Draws a story, or checks a pack. Either may take seconds, with no pause. */
export async function work(job: Job, tell: (news: News) => void): Promise<void> {
  const read = new Set<string>()
  function readText(path: string): string {
    if (!read.has(path)) tell({ read: path })
    read.add(path)
    const text = job.texts.get(path)
    if (text === undefined) throw fileError(path, job.causes.get(path) ?? 'the file is not open')
    return withoutBom(text)
  }
  let due = 0
  function onProgress(progress: Progress): void {
    if (performance.now() < due) return
    due = performance.now() + PROGRESS_MILLISECONDS
    tell({ progress })
  }
  try {
    if ('story' in job) tell({ drawing: draw(job.story, readStructure(job.story, readText), job.detail) })
    else tell({ verdict: await checkTexts(job.pack, readText, job.budget, onProgress) })
  } catch (error) {
    const file = 'story' in job ? job.story : job.pack
    tell({ failure: error instanceof ContentError ? error.faults[0] : { file, place: '', cause: String(error) } })
  }
}
