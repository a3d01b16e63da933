import type { StoryEngine, StoryScript } from '../story/port.js'
import { fileError } from '../text.js'
import type { FetchText } from './types.js'

const MOST_FILES = 1000

/** Fetches a story and all that it includes, and compiles it. */
export async function fetchStory(root: string, read: FetchText, engine: StoryEngine): Promise<StoryScript> {
  /** Each gives a file's text, or throws why it could not be read, which the engine ties to the line that names it. */
  const texts = new Map<string, (() => string) | undefined>()

  async function visit(path: string): Promise<void> {
    if (texts.has(path)) return
    if (texts.size >= MOST_FILES) throw fileError(root, `it includes more files than the limit of ${MOST_FILES}`)
    texts.set(path, undefined)
    let text: string
    try {
      text = await read(path)
    } catch (error) {
      if (path === root) throw error
      texts.set(path, () => {
        throw error
      })
      return
    }
    texts.set(path, () => text)
    await Promise.all(engine.includesOf(text, path, root).map(visit))
  }

  await visit(root)
  return engine.compile(root, (path) => {
    const text = texts.get(path)
    if (!text) throw fileError(path, "the engine's includesOf did not list this file")
    return text()
  })
}
