import type { Conversation } from '../../components/conversation.js'
import type { Wait } from '../../components/playback.js'
import { removeItem } from '../../components/table.js'
import { attach, detach } from '../entities.js'
import { type PlaybackEntry, waitsOf } from '../playback/entry.js'
import { releaseNeed } from '../playback/scene-assets.js'
import type { Storyteller } from '../runtime.js'
import { endSpeaking } from './animate-speakers.js'
import { loadStory, settleLoad, slotOf, storyPath } from './load-stories.js'
import { describeLost, skipOn, withStory } from './read-story.js'
import { NO_LINE } from './show-line.js'
import { type ConversationRuntime, speechOf } from './state.js'
import { storyToRead, storyToRun } from './story-state.js'
import { stopVoice } from './voice.js'

/** The part of a conversation that is worked out from the rest. */
export const UNTRANSLATED = { line: 0, wording: { speaker: null, name: null, text: '' }, length: 0, voiceWaited: 0 }

/** Starts the conversation of a wait, with nothing read yet. */
export function openConversation(runtime: ConversationRuntime, { entity, story, knot }: Wait): Conversation {
  const { Conversation } = runtime.tables
  // Unlike a playback's serial, this stays its own after a restore.
  const taken = new Set(Conversation.rows.map(({ thread }) => thread))
  let thread = 0
  while (taken.has(String(thread))) thread++
  const talk = attach(runtime, Conversation, {
    entity,
    story: storyPath(story as string),
    thread: String(thread),
    lost: false,
    source: NO_LINE,
    choices: [],
    upcoming: null,
    selected: 0,
    appeared: 0,
    complete: false,
    elapsed: 0,
    voiced: false,
    mood: null,
    ...UNTRANSLATED,
    line: ++runtime.session.serial,
  })
  withStory(runtime, talk, (running) => running.open(talk.thread, knot ?? undefined))
  return talk
}

function whyUnplayable(runtime: ConversationRuntime, entry: PlaybackEntry): string | undefined {
  for (const { story, knot } of waitsOf(entry.assets)) {
    if (story === undefined) continue
    const slot = slotOf(runtime, story, entry)
    if (knot !== undefined && !slot.script?.hasKnot(knot)) return `${story}: there is no knot "${knot}"`
    storyToRead(runtime, slot)
  }
  const talk = runtime.tables.Conversation.get(entry.request.entity)
  return talk?.lost ? describeLost(talk) : undefined
}

function skipAhead(runtime: ConversationRuntime, { request: { entity }, state }: PlaybackEntry): void {
  const { Conversation, Wait } = runtime.tables
  const talk = Conversation.get(entity) ?? openConversation(runtime, Wait.get(entity) as Wait)
  if (!state.outcome) withStory(runtime, talk, (story) => skipOn(runtime, talk, story))
}

function leave(runtime: ConversationRuntime, entry: PlaybackEntry): void {
  const { tables, entries, speeches, stories } = runtime
  const { entity } = entry.request
  // The id of an entity that a host removed may be another playback's by now.
  const talk = entries[entity] === entry ? tables.Conversation.get(entity) : undefined
  if (talk) {
    const slot = slotOf(runtime, talk.story, entry)
    if (slot.script) storyToRun(runtime, slot).close(talk.thread)
    detach(runtime, tables.Conversation, entity)
  }
  if (speeches.has(entry)) {
    endSpeaking(runtime, entry)
    stopVoice(runtime, entry)
    for (const portrait of speechOf(runtime, entry).portraits.values()) releaseNeed(runtime, portrait)
    speeches.delete(entry)
  }
  for (const slot of stories.filter(({ rehearsal }) => rehearsal === entry && entry.end)) {
    settleLoad(runtime, slot)
    removeItem(stories, slot)
  }
}

export function storytellerOf(runtime: ConversationRuntime): Storyteller {
  return {
    load: (assets, path) => loadStory(runtime, assets, path),
    whyUnplayable: (entry) => whyUnplayable(runtime, entry),
    skipAhead: (entry) => skipAhead(runtime, entry),
    leave: (entry) => leave(runtime, entry),
  }
}
