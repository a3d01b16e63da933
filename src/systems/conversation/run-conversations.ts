import type { Conversation } from '../../components/conversation.js'
import type { Wait } from '../../components/playback.js'
import { isPlaying, isRunning } from '../playback/entry.js'
import { endWait } from '../playback/waits.js'
import { entryAt } from '../runtime.js'
import { reached } from '../timers.js'
import { loadStories } from './load-stories.js'
import { completeLine, readOn, withStory } from './read-story.js'
import { addToBacklog, translateLine } from './show-line.js'
import { type ConversationRuntime, isInBackground } from './state.js'
import { openConversation } from './storyteller.js'
import { awaitVoice, voiceSeconds } from './voice.js'

const SECONDS_AFTER_VOICE = 0.3
const SECONDS_TO_NOTICE = 1.5
const GRAPHEMES_READ_A_SECOND = 17
/** Each of these says about as much as two letters. */
const DENSE_SCRIPTS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu

/** Opens the conversation of each wait that has been reached, and lets time pass in the others. */
export function runConversations(runtime: ConversationRuntime): void {
  loadStories(runtime)
  const { Wait, Conversation } = runtime.tables
  if (Wait.rows.length + Conversation.rows.length === 0) return
  // A host may have taken the wait off with bitECS.
  for (const talk of Conversation.rows.filter(({ entity }) => !Wait.get(entity)))
    endWait(runtime, entryAt(runtime, talk))
  for (const wait of Wait.rows.filter(({ story }) => story !== null)) {
    const entry = entryAt(runtime, wait)
    if (!isPlaying(entry)) continue
    run(runtime, wait)
    if (Wait.get(wait.entity)) continue
    // The playhead moves on within this tick, so that no frame is left with nothing to show.
    entry.playhead.interrupted = true
    runtime.unsettled = true
  }
}

function run(runtime: ConversationRuntime, wait: Wait): void {
  const entry = entryAt(runtime, wait)
  const talk = runtime.tables.Conversation.get(wait.entity)
  if (talk?.line === 0) {
    translateLine(runtime, talk)
    addToBacklog(runtime, talk, { ...talk.wording, choice: false })
  } else if (!isRunning(entry) || entry.playhead.interrupted) return
  else if (talk) passTime(runtime, talk)
  else {
    const opened = openConversation(runtime, wait)
    if (isPlaying(entry)) withStory(runtime, opened, (story) => readOn(runtime, opened, story))
  }
}

function passTime(runtime: ConversationRuntime, talk: Conversation): void {
  const { delta, settings, log } = runtime
  const waitsForVoice = awaitVoice(runtime, talk)
  if (!waitsForVoice) talk.elapsed += delta
  if (!talk.complete) {
    talk.appeared += delta * settings.textSpeed
    if (settings.textSpeed === 0 || reached(talk.appeared, talk.length))
      withStory(runtime, talk, (story) => completeLine(runtime, talk, story))
    return
  }
  const automatic = log.autoAdvance || isInBackground(entryAt(runtime, talk))
  if (automatic && talk.choices.length === 0 && !waitsForVoice && reached(talk.elapsed, secondsOnShow(runtime, talk)))
    withStory(runtime, talk, (story) => readOn(runtime, talk, story))
}

function secondsOnShow(runtime: ConversationRuntime, talk: Conversation): number {
  const voice = voiceSeconds(runtime, talk)
  if (voice !== undefined) return voice + SECONDS_AFTER_VOICE
  const dense = talk.wording.text.match(DENSE_SCRIPTS)?.length ?? 0
  const { textSpeed } = runtime.settings
  const appearing = textSpeed === 0 ? 0 : talk.length / textSpeed
  return SECONDS_TO_NOTICE + Math.max(appearing, (talk.length + dense) / GRAPHEMES_READ_A_SECOND)
}
