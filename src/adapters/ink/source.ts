import { InkList, Story } from 'inkjs/full'
import type { StoryEngine } from '../../assets/story/port.js'
import { compileSource, includesIn } from './compile.js'
import { readCompiled } from './compiled.js'
import { isCompiled, jsonIn } from './json.js'
import { outlineOf } from './outline.js'
import { tracedScriptOf } from './trace/traced-script.js'

/** Runs ink source, with its `INCLUDE`s, and compiled JSON too. It brings ink's compiler with it. */
export const inkSource: StoryEngine = {
  includesOf: (text, path, root) => (isCompiled(text, path) ? [] : includesIn(text, root)),
  compile(path, readText) {
    const text = readText(path)
    const { json, warnings } = isCompiled(text, path) ? { json: text, warnings: [] } : compileSource(path, readText)
    const compiled = readCompiled(json, path, { Story, InkList })
    return { ...tracedScriptOf(compiled), outline: () => outlineOf(compiled, warnings) }
  },
}

/**
 * Gives a story as the JSON that `cradl/ink` reads, with its source lines for the messages of faults. A story that is
 * compiled already is passed through. Throws a `ContentError`.
 */
export function compileInk(path: string, readText: (path: string) => string): string {
  const text = readText(path)
  return isCompiled(text, path) ? jsonIn(text) : compileSource(path, readText).json
}
