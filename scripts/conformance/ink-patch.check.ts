import { basename, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { inkSource } from 'cradl/ink/source'
import { editScript, INSERTED } from './ink-edits.js'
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

const SAVES = 200

const isInserted = (shown: Transcript['shown'][number]): boolean =>
  typeof shown === 'string' && shown.startsWith(INSERTED)

/** Takes the same choices in either script, and so never an inserted one. */
function pickerOf(seed: number): Picker {
  const random = randomOf(seed)
  return (choices) => {
    const own = [...choices.keys()].filter((index) => !isInserted(choices[index]))
    return own[Math.floor(random() * own.length)] ?? 0
  }
}

function checkStory(file: string): Result {
  const [path, readText] = [basename(file), readerBeside(file)]
  const edit = editScript(readText(path), randomOf(0))
  const readEdited = (name: string): string => (name === path ? edit.source : readText(name))
  const [before, after] = [readText, readEdited].map((read) => inkSource.compile(path, read))
  const reference = compileAlone(path, readEdited)
  let atChoices = 0

  /** True if the rest of the reading, from the line on show at the save, is what inkjs gives in the edited script. */
  function goesOnAlike(seed: number): boolean {
    const { shown, outcome } = playAlone(reference, seed, pickerOf(seed))
    const places = [...shown.keys()].filter((index) => !isInserted(shown[index]))
    const wanted = Math.floor(randomOf(seed + SAVES)() * (places.length - 1))
    const transcript: Transcript = { shown: [] }
    const problems: string[] = []
    let from: number | undefined
    let resumed = false
    const got = playOn(begun(installWith(before, seed, transcript)), transcript, pickerOf(seed), (cradl) => {
      const { text, choices } = cradl.dialogue as NonNullable<typeof cradl.dialogue>
      // A restored line raises no event.
      if (from !== undefined && !resumed) transcript.shown.splice(0, Infinity, ...(text ? [text] : []))
      resumed = from !== undefined
      if (resumed || transcript.shown.length < wanted) return undefined
      from = places[transcript.shown.length - (text ? 1 : 0)]
      if (choices.length > 0) atChoices++
      const patched = installWith(after, seed, transcript)
      patched.on('problem', ({ message }) => problems.push(message))
      return restored(patched, cradl)
    })
    // The script's own dead end is a problem too.
    const isQuiet = problems.length === (outcome === 'failed' ? 1 : 0)
    return resumed && isQuiet && isDeepStrictEqual(got, { shown: shown.slice(from), outcome })
  }

  const wrong = Array.from({ length: SAVES }, (_, seed) => seed).filter((seed) => !goesOnAlike(seed))
  const patch = `${edit.lines} lines and ${edit.choices} choices are inserted and ${edit.knots.size} knots renamed`
  const seeds = wrong.length > 0 ? `. These seeds differ: ${wrong.join(', ')}` : ''
  return {
    passed: wrong.length === 0,
    line: `${path}: ${SAVES - wrong.length} of ${SAVES} saves (${atChoices} at choices) go on as inkjs does after ${patch}${seeds}`,
  }
}

export function check(folder: string): Result[] {
  return filesIn(join(folder, 'ink'), /\.ink$/).map(checkStory)
}
