import { InkList, Story } from 'inkjs'
import type { StoryEngine } from '../../assets/story/port.js'
import { fileError } from '../../assets/text.js'
import { readCompiled } from './compiled.js'
import { isCompiled } from './json.js'
import { scriptOf } from './script.js'

const NEEDS_COMPILER =
  'this is ink source, and "cradl/ink" reads only compiled stories. Use inkSource from "cradl/ink/source", or build the pack'

/** Runs ink stories that are compiled to JSON, and brings no compiler with it. */
export const ink: StoryEngine = {
  includesOf: () => [],
  compile(path, readText) {
    const text = readText(path)
    if (!isCompiled(text, path)) throw fileError(path, NEEDS_COMPILER)
    return scriptOf(readCompiled(text, path, { Story, InkList }))
  },
}
