import { asName, checkLive, checkText, refuse } from '../checks.js'
import type { Core } from '../core.js'
import { call, undisturbed } from '../perform.js'
import type { StoryHandle } from './api.js'
import { requestStory } from './load-stories.js'
import { storyToRead, storyToRun } from './story-state.js'

export function setStoryVariable(core: Core, path: string, spelt: string, value: unknown): void {
  checkText('story', path)
  const name = asName('variable', spelt)
  const file = requestStory(core, path)
  if (file.script) storyToRun(core, file).set(name, value)
  else file.row.writes = [...file.row.writes.filter(([other]) => other !== name), [name, value]]
}

function nameWithCallback(what: string, name: string, callback: unknown): string {
  const composed = asName(what, name)
  if (typeof callback !== 'function') refuse(what, name, 'needs a function')
  return composed
}

export function storyHandle(core: Core, path: string): StoryHandle {
  checkText('story', path)
  const file = undisturbed(core, () => requestStory(core, path))
  const { functions, observers } = file
  return {
    get loaded() {
      return new Promise<void>((resolve, reject) => {
        checkLive(core)
        if (requestStory(core, path).script) resolve()
        else file.onSettled.push((cause) => (cause === undefined ? resolve() : reject(new Error(cause))))
      })
    },
    get: (name) => storyToRead(core, file)?.get(asName('variable', name)),
    set(name, value) {
      // From an external function, the story may read it in its very next step.
      if (core.gate.busy) setStoryVariable(core, path, name, value)
      else call(core, 'setStoryVariable', path, name, value)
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
