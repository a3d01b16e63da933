import { basename, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { StoryScript } from 'cradl'
import { inkSource } from 'cradl/ink/source'
import {
  begun,
  compileAlone,
  installWith,
  type Picker,
  playAlone,
  playOn,
  randomOf,
  readerBeside,
  restored,
  type Transcript,
} from './ink-support.js'
import { filesIn, type Result } from './result.js'

const RUNS = 200
/** The share of lines and choices at which the second pass saves, and goes on in a new install. */
const RELOAD_CHANCE = 0.03

function pickerOf(seed: number): Picker {
  const random = randomOf(seed)
  return (choices) => Math.floor(random() * choices.length)
}

function playThrough(script: StoryScript, seed: number, reloads: { count: number } | null): Transcript {
  const random = randomOf(seed + RUNS)
  const transcript: Transcript = { shown: [] }
  return playOn(begun(installWith(script, seed, transcript)), transcript, pickerOf(seed), (cradl) => {
    if (!reloads || random() >= RELOAD_CHANCE) return undefined
    reloads.count++
    return restored(installWith(script, seed, transcript), cradl)
  })
}

function checkStory(file: string): Result[] {
  const reference = compileAlone(basename(file), readerBeside(file))
  const expected = Array.from({ length: RUNS }, (_, seed) => playAlone(reference, seed, pickerOf(seed)))
  const script = inkSource.compile(basename(file), readerBeside(file))
  const items = expected.flatMap(({ shown }) => shown)
  const choices = items.filter(Array.isArray).length
  const failed = expected.filter(({ outcome }) => outcome === 'failed').length

  return [null, { count: 0 }].map((reloads) => {
    const wrong = expected.flatMap((run, seed) =>
      isDeepStrictEqual(playThrough(script, seed, reloads), run) ? [] : [seed],
    )
    const work = reloads
      ? `with ${reloads.count} reloads`
      : `${items.length - choices} lines, ${choices} choices, and ${failed} runs that end in the script's own error`
    const seeds = wrong.length > 0 ? `. These seeds differ: ${wrong.join(', ')}` : ''
    return {
      passed: wrong.length === 0,
      line: `${basename(file)}: ${RUNS - wrong.length} of ${RUNS} runs equal inkjs alone, ${work}${seeds}`,
    }
  })
}

export function check(folder: string): Result[] {
  return filesIn(join(folder, 'ink'), /\.ink$/).flatMap(checkStory)
}
