import type { Story, StoryScript } from '../../assets/story/port.js'
import { ownValue } from '../../common/maps.js'
import type { Script } from './api.js'
import { type SavedThread, Thread } from './thread.js'

const VERSION = 1

/** The scripts as one story, of which each is a knot. It has no variables: those are the game's. */
export function storyOf(scripts: ReadonlyMap<string, Script>): StoryScript {
  return { hasKnot: (id) => scripts.has(id), createStory: () => createStory(scripts) }
}

function createStory(scripts: ReadonlyMap<string, Script>): Story {
  let threads = new Map<string, Thread>()
  let renamed: Readonly<Record<string, string>> = {}
  let id = ''

  function scriptOf(name: string): Script {
    const script = scripts.get(name) ?? scripts.get(ownValue(renamed, name) ?? name)
    if (!script) throw new Error(`the script "${name}" is not defined`)
    return script
  }

  function threadOf(name: string): Thread {
    const thread = threads.get(name) as Thread
    id = thread.saved.id
    return thread
  }

  const position = () => ({ file: `script "${id}"`, place: '' })

  return {
    position,
    open: (thread, knot = '') => void threads.set(thread, new Thread({ id: knot, log: [], spare: [] }, scriptOf)),
    close: (thread) => void threads.delete(thread),
    next(thread) {
      const line = threadOf(thread).next()
      return line && { ...line, position: position() }
    },
    choicesAhead: (thread) => threadOf(thread).peek().kind === 'choose',
    choices(thread) {
      const step = threadOf(thread).peek()
      return step.kind === 'choose' ? step.choices : []
    },
    choose: (thread, index) => threadOf(thread).choose(index),
    resume: (thread) => (threads.has(thread) ? threadOf(thread).resume() : undefined),
    get: () => undefined,
    set(name) {
      throw new Error(`a script has no variable "${name}"`)
    },
    save: () =>
      JSON.stringify({ version: VERSION, threads: Array.from(threads, ([name, { saved }]) => [name, saved]) }),
    load(state, patch) {
      const read = JSON.parse(state) as { version: number; threads: [string, SavedThread][] }
      if (read.version !== VERSION) throw new Error(`its state is of version ${read.version}, and ${VERSION} is read`)
      threads = new Map(read.threads.map(([name, saved]) => [name, new Thread(saved, scriptOf)]))
      renamed = patch?.renamed ?? {}
      return []
    },
  }
}
