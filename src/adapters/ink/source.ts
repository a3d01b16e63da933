import { InkList, Story } from 'inkjs/full'
import type { StoryEngine } from '../../assets/story/port.js'
import { compileSource, includesIn } from './compile.js'
import { isCompiled, withoutBom } from './json.js'
import { scriptOf } from './script.js'

/** Runs ink source, with its `INCLUDE`s, and compiled JSON too. It brings ink's compiler with it. */
export const inkSource: StoryEngine = {
  includesOf: (text, path, root) => (isCompiled(text, path) ? [] : includesIn(text, root)),
  compile(path, readText) {
    const text = readText(path)
    const { json, warnings } = isCompiled(text, path) ? { json: text, warnings: [] } : compileSource(path, readText)
    return scriptOf(json, path, { Story, InkList }, warnings)
  },
}

/**
 * Gives a story as the JSON that `cradl/ink` reads, with its source lines for the messages of faults. A story that is
 * compiled already is passed through. Throws a `ContentError`.
 */
export function compileInk(path: string, readText: (path: string) => string): string {
  const text = readText(path)
  return isCompiled(text, path) ? withoutBom(text) : compileSource(path, readText).json
}
