import type { Load } from '../../assets/loader-port.js'
import type { StoryScript } from '../../assets/story/port.js'
import { Conversation } from '../../components/conversation.js'
import type { Core } from '../core.js'
import { failureOf, releaseLoad, startLoad } from '../loads.js'
import { reportProblem } from '../report.js'
import { attempt } from '../scene/end.js'
import { addNeed, needsOf } from '../scene/files.js'
import { hasStarted, stateOf } from '../scene/state.js'
import { awaitsHeir, findOwnState } from './moved-stories.js'
import { resumeConversation } from './resume.js'
import { StoryFile, Storyteller, storeState, storyFileOf } from './story-file.js'
import { storyToRead } from './story-state.js'

function startStoryLoad(core: Core, file: StoryFile): Load<StoryScript> {
  const { loader, path } = file
  file.load ??= startLoad(core, path, () => {
    const teller = core.ecs.get(core.player.entity, Storyteller)
    if (!teller) throw new Error('it needs cradl.use(conversations(engine)), with the engine of "cradl/ink"')
    if (!loader.story) throw new Error('it cannot load a story')
    return loader.story(path, teller.engine)
  })
  return file.load
}

/** For the host or a save. */
export function requestStory(core: Core, path: string): StoryFile {
  const file = storyFileOf(core, path)
  if (file.script) return file
  file.requested = true
  startStoryLoad(core, file)
  takeScript(core, file)
  return file
}

/** For a scene, which cannot do without it. */
export function needStory(
  core: Core,
  scene: number,
  { story, knot }: { readonly story: string; readonly knot?: string },
): boolean {
  const file = storyFileOf(core, story, scene)
  const { path } = file
  const lacksKnot = (): boolean => knot !== undefined && file.script?.hasKnot(knot) === false
  // A story that was loaded before a deploy may have gained the knot since.
  const vital = !file.script || (lacksKnot() && !file.inCode)
  // An edit that is on its way is waited for too, though the old text would do.
  if ((vital || file.load?.status === 'pending') && !needsOf(core, scene).some((need) => need.path === path)) {
    addNeed(core, scene, { path, vital, load: shareOf(core, file) })
  }
  takeScript(core, file)
  if (lacksKnot() && !file.load) throw new Error(`${story}: there is no knot "${knot}"`)
  return findOwnState(core, file)
}

/** One scene's part in the story's one load, which is given up when nobody waits for it. */
function shareOf(core: Core, file: StoryFile): Load<unknown> {
  const load = startStoryLoad(core, file)
  file.waiters++
  return {
    value: undefined,
    get status() {
      return file.script && file.load !== load ? 'done' : load.status
    },
    get error() {
      return load.error
    },
    get progress() {
      return load.progress
    },
    get received() {
      return load.received
    },
    release() {
      if (--file.waiters === 0 && !file.requested && file.load === load) settleLoad(core, file)
    },
  }
}

function takeScript(core: Core, file: StoryFile): void {
  if (file.load?.status !== 'done') return
  const [before, script = null] = [file.script, file.load.value]
  if (script !== before) {
    storeState(file)
    Object.assign(file, { script, story: null })
  }
  settleLoad(core, file)
  findOwnState(core, file)
  if (!before || script === before) return
  for (const talk of core.ecs.query(Conversation)) {
    const isRead = hasStarted(stateOf(core, talk.entity)) && storyFileOf(core, talk.story, talk.entity) === file
    if (isRead) attempt(core, talk.entity, () => resumeConversation(core, talk, false))
  }
}

export function settleLoad(core: Core, file: StoryFile, cause?: string): void {
  const { load } = file
  file.load = null
  file.requested = false
  releaseLoad(core, file.path, load)
  for (const settle of file.onSettled.splice(0)) settle(cause)
}

/** Runs after the scenes have polled. A load that failed is tried afresh the next time. */
export function loadStories(core: Core): void {
  const files = core.ecs.query(StoryFile)
  for (const file of files) takeScript(core, file)
  for (const file of files) {
    storyToRead(core, file)
    if (file.load?.status !== 'failed' || (file.waiters === 0 && awaitsHeir(core, file))) continue
    for (const other of files) findOwnState(core, other)
    const cause = failureOf(file.path, file.load)
    if (file.requested) reportProblem(core, `A story could not be loaded: ${cause}`)
    settleLoad(core, file, cause)
  }
}

/** After an edit. Each story runs on as it was until its new text has come, and then keeps its state. */
export function reloadStories(core: Core): void {
  for (const file of core.ecs.query(StoryFile)) {
    if (!file.script || file.inCode || file.sandbox !== null) continue
    settleLoad(core, file)
    file.requested = true
    startStoryLoad(core, file)
  }
}
