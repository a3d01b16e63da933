import { checkLive, checkName, refuse } from '../checks.js'
import { syncWorld } from '../world/sync-world.js'
import type { StoryHandle } from './api.js'
import { requestStory } from './load-stories.js'
import type { ConversationRuntime } from './state.js'
import { storyToRead, storyToRun } from './story-state.js'

export function setStoryVariable(runtime: ConversationRuntime, path: string, name: string, value: unknown): void {
  checkName('story', path)
  checkName('variable', name)
  const slot = requestStory(runtime, path)
  if (slot.script) storyToRun(runtime, slot).set(name, value)
  else slot.row.writes = [...slot.row.writes.filter(([other]) => other !== name), [name, value]]
}

function checkCallback(what: string, name: string, callback: unknown): void {
  checkName(what, name)
  if (typeof callback !== 'function') refuse(what, name, 'needs a function')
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
    get: (name) => storyToRead(runtime, slot)?.get(name),
    set(name, value) {
      // From an external function, the story may read it in its very next step.
      if (runtime.busy) setStoryVariable(runtime, path, name, value)
      else runtime.verbs.setStoryVariable(path, name, value)
    },
    observe(name, callback) {
      checkCallback('variable', name, callback)
      const observer = { name, callback }
      observers.add(observer)
      return () => void observers.delete(observer)
    },
    bind(name, externalFunction) {
      checkCallback('external function', name, externalFunction)
      functions.set(name, externalFunction)
      return () => void (functions.get(name) === externalFunction && functions.delete(name))
    },
  }
}
