import { checkLive, checkName, refuse } from '../checks.js'
import { syncWorld } from '../world/sync-world.js'
import type { StoryHandle } from './api.js'
import { requestStory } from './load-stories.js'
import type { ConversationRuntime } from './state.js'
import { storyToRead, storyToRun } from './story-state.js'

export function setStoryVariable(runtime: ConversationRuntime, path: string, spelt: string, value: unknown): void {
  checkName('story', path)
  const name = nameInStory('variable', spelt)
  const slot = requestStory(runtime, path)
  if (slot.script) storyToRun(runtime, slot).set(name, value)
  else slot.row.writes = [...slot.row.writes.filter(([other]) => other !== name), [name, value]]
}

/** A story's names have their accents composed. */
function nameInStory(what: string, name: string): string {
  checkName(what, name)
  return name.normalize()
}

function nameWithCallback(what: string, name: string, callback: unknown): string {
  const composed = nameInStory(what, name)
  if (typeof callback !== 'function') refuse(what, name, 'needs a function')
  return composed
}

export function storyHandle(runtime: ConversationRuntime, path: string): StoryHandle {
  checkLive(runtime)
  checkName('story', path)
  syncWorld(runtime)
  const slot = requestStory(runtime, path)
  const { functions, observers } = slot
  return {
    get loaded() {
      return new Promise<void>((resolve, reject) => {
        checkLive(runtime)
        if (requestStory(runtime, path).script) resolve()
        else slot.onSettled.push((cause) => (cause === undefined ? resolve() : reject(new Error(cause))))
      })
    },
    get: (name) => storyToRead(runtime, slot)?.get(String(name).normalize()),
    set(name, value) {
      // From an external function, the story may read it in its very next step.
      if (runtime.busy) setStoryVariable(runtime, path, name, value)
      else runtime.verbs.setStoryVariable(path, name, value)
    },
    observe(name, callback) {
      const observer = { name: nameWithCallback('variable', name, callback), callback }
      observers.add(observer)
      return () => void observers.delete(observer)
    },
    bind(spelt, externalFunction) {
      const name = nameWithCallback('external function', spelt, externalFunction)
      functions.set(name, externalFunction)
      return () => void (functions.get(name) === externalFunction && functions.delete(name))
    },
  }
}
