import type { Story } from '../../assets/story/port.js'
import { attach, spawn } from '../entities.js'
import { guard, messageOf, reportProblem } from '../report.js'
import { entryAt } from '../runtime.js'
import type { ConversationRuntime, StorySlot } from './state.js'

/** The saved state that each story is known to equal. The component is the truth: a story follows whatever is put there. */
const savedAs = new WeakMap<Story, string>()

function createStory(
  runtime: ConversationRuntime,
  { script, rehearsal, functions, observers }: StorySlot,
): Story | null {
  return (
    script?.createStory({
      seed: runtime.settings.storySeed,
      // The game never hears of a rehearsal.
      functionOf: (name) => (rehearsal && functions.has(name) ? () => 0 : functions.get(name)),
      variableChanged(name, value) {
        for (const observer of observers) {
          if (observer.name !== name) continue
          // Once the story has stopped, so that an observer may do anything.
          runtime.deferred.push(() => {
            if (observers.has(observer)) guard(runtime, 'observer', name, () => observer.callback(value))
          })
        }
      },
    }) ?? null
  )
}

/** The story, brought into line with its component. Null until it has loaded. */
export function storyToRead(runtime: ConversationRuntime, slot: StorySlot): Story | null {
  const { row } = slot
  slot.story ??= createStory(runtime, slot)
  if (!slot.story) return null
  if (!row.ahead && row.state !== null && row.state !== savedAs.get(slot.story)) loadState(runtime, slot, row.state)
  row.ahead ||= row.state === null
  if (row.writes.length > 0) applyWrites(runtime, slot, slot.story)
  return slot.story
}

export function storyToRun(runtime: ConversationRuntime, slot: StorySlot): Story {
  return markAhead(slot, storyToRead(runtime, slot) as Story)
}

function markAhead({ row }: StorySlot, story: Story): Story {
  row.ahead = true
  savedAs.delete(story)
  return story
}

function loadState(runtime: ConversationRuntime, slot: StorySlot, state: string): void {
  const story = slot.story as Story
  let lost: readonly string[] | undefined
  try {
    lost = story.load(state)
    savedAs.set(story, state)
  } catch (error) {
    reportProblem(runtime, `The story "${slot.row.path}" starts afresh: ${messageOf(error)}`)
    slot.row.state = null
    slot.story = createStory(runtime, slot)
  }
  for (const talk of runtime.tables.Conversation.rows) {
    const { request } = entryAt(runtime, talk)
    const own = talk.story === slot.row.path && request.kind !== 'rehearsal' && !slot.rehearsal
    if (own && (lost?.includes(talk.thread) ?? true)) talk.lost = true
  }
}

function applyWrites(runtime: ConversationRuntime, slot: StorySlot, story: Story): void {
  const { writes } = slot.row
  slot.row.writes = []
  for (const [name, value] of writes) {
    try {
      markAhead(slot, story).set(name, value)
    } catch (error) {
      reportProblem(runtime, `A story's variable was not set: ${messageOf(error)}`)
    }
  }
}

/** Writes the running story into its component. */
export function storeState({ row, story }: StorySlot): void {
  if (!story || !row.ahead) return
  row.state = story.save()
  row.ahead = false
  savedAs.set(story, row.state)
}

/** Gives the component an entity. A host that empties its world takes that away, and the story outlasts it. */
export function mountStory(runtime: ConversationRuntime, { row, rehearsal }: StorySlot): void {
  const { StoryState } = runtime.tables
  if (rehearsal || StoryState.get(row.entity) === row) return
  attach(runtime, StoryState, Object.assign(row, { entity: spawn(runtime) }))
}
