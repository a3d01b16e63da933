import { formatFault } from '../../assets/fault.js'
import type { Story, StoryPatch } from '../../assets/story/port.js'
import { ownValue } from '../../common/maps.js'
import { Conversation, StoryState } from '../../components/conversation.js'
import type { Core } from '../core.js'
import { DIRECTIONS } from '../directions/table.js'
import { guard, messageOf, reportProblem } from '../report.js'
import { newStoryState, noStrays, StoryFile, savedAs, storyFileOf } from './story-file.js'

function createStory(core: Core, { script, sandbox, functions, observers }: StoryFile): Story | null {
  return (
    script?.createStory({
      seed: core.settings.storySeed,
      // The game never hears of a sandboxed scene.
      functionOf: (name) => (sandbox !== null && functions.has(name) ? () => 0 : functions.get(name)),
      variableChanged(name, value) {
        for (const observer of observers) {
          if (observer.name !== name) continue
          // Once the story has stopped, so that an observer may do anything.
          core.gate.deferred.push(() => {
            if (observers.has(observer)) guard(core, 'observer', name, () => observer.callback(value))
          })
        }
      },
    }) ?? null
  )
}

/** The story, brought into line with its component. Null until it has loaded. */
export function storyToRead(core: Core, file: StoryFile): Story | null {
  const { row } = file
  file.story ??= createStory(core, file)
  if (!file.story) return null
  if (!row.ahead && row.state !== null && row.state !== savedAs.get(file.story)) loadState(core, file, row.state)
  row.ahead ||= row.state === null
  if (row.writes.length > 0) applyWrites(core, file, file.story)
  return file.story
}

export function storyToRun(core: Core, file: StoryFile): Story {
  return markAhead(file, storyToRead(core, file) as Story)
}

function markAhead(file: StoryFile, story: Story): Story {
  file.row.ahead = true
  savedAs.delete(story)
  return story
}

/** What a story is told of the pack, whether it loads a state or takes over from another. */
export function patchFor(core: Core, { sandbox }: StoryFile): StoryPatch {
  return {
    renamed: core.content.renamed,
    stages: (name) => !['cue', 'play'].includes(name) && ownValue(DIRECTIONS, name) !== undefined,
    displaced(position) {
      const cause = 'this effect has moved here from elsewhere, so the save may miss it or get it twice'
      if (sandbox === null) reportProblem(core, formatFault({ ...position, cause }))
    },
  }
}

function loadState(core: Core, file: StoryFile, state: string): void {
  const story = file.story as Story
  const { sandbox, strays } = file
  let lost: readonly string[] | undefined
  try {
    lost = story.load(state, {
      ...patchFor(core, file),
      moved: (from, to) => file.movedKnots.set(from, to),
      unmatched: (what) => strays.unnamed.add(what),
      vanished: (deed, had) => strays.effects.set(deed, had || strays.effects.get(deed) === true),
    })
    savedAs.set(story, state)
  } catch (error) {
    reportProblem(core, `The story "${file.path}" starts afresh: ${messageOf(error)}`, sandbox)
    file.row.state = null
    file.story = createStory(core, file)
  }
  file.lost = lost ?? []
  for (const talk of core.ecs.query(Conversation)) {
    if (talk.thread === null || storyFileOf(core, talk.story, talk.entity) !== file) continue
    talk.lost ||= lost?.includes(talk.thread) ?? true
  }
}

function applyWrites(core: Core, file: StoryFile, story: Story): void {
  const { writes } = file.row
  file.row.writes = []
  for (const [name, value] of writes) {
    try {
      markAhead(file, story).set(name, value)
    } catch (error) {
      reportProblem(core, `A story's variable was not set: ${messageOf(error)}`, file.sandbox)
    }
  }
}

/** After a restore. Each story takes its state when it is next read, by which time its conversations are back too. */
export function takeRestoredStates(core: Core): void {
  for (const file of core.ecs.query(StoryFile)) {
    const [saved] = core.ecs.find(StoryState, file.path)
    file.row = saved ?? newStoryState(core, file.path)
    file.strays = noStrays()
    // A story that the save had not begun starts afresh.
    if (file.row.state === null) Object.assign(file, { story: null, lost: [] })
  }
}
