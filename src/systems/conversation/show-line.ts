import type { StoryLine } from '../../assets/story/port.js'
import { graphemeStarts } from '../../common/graphemes.js'
import type { BacklogEntry, Conversation } from '../../components/conversation.js'
import { play } from '../playback/play.js'
import { chainWithinTick } from '../playback/request.js'
import { emit, messageOf, reportProblem } from '../report.js'
import { entryAt } from '../runtime.js'
import { endSpeaking } from './animate-speakers.js'
import type { ConversationRuntime } from './state.js'
import { loadVoice } from './voice.js'
import { splitSpeaker, tagValues, wordingOf } from './wording.js'

const BACKLOG_LENGTH = 200

/** What choices with no line before them show. */
export const NO_LINE: StoryLine = { text: '', tags: [] }

export function addToBacklog(runtime: ConversationRuntime, talk: Conversation, entry: BacklogEntry): void {
  const { backlog } = runtime.log
  if (entry.text === '' || entryAt(runtime, talk).request.kind === 'rehearsal') return
  if (backlog.push(entry) > BACKLOG_LENGTH) backlog.shift()
}

/** Works out the line's words and voice in the player's language. */
export function translateLine(runtime: ConversationRuntime, talk: Conversation): void {
  talk.line = ++runtime.session.serial
  talk.wording = wordingOf(runtime, talk.source)
  talk.length = graphemeStarts(talk.wording.text).length
  loadVoice(runtime, talk)
}

export function showLine(runtime: ConversationRuntime, talk: Conversation, source: StoryLine, voiced: boolean): void {
  const entry = entryAt(runtime, talk)
  Object.assign(talk, { source, voiced, choices: [], selected: 0, appeared: 0, complete: false, elapsed: 0 })
  endSpeaking(runtime, entry)
  translateLine(runtime, talk)
  if (source === NO_LINE) return
  const { speaker, text } = talk.wording
  addToBacklog(runtime, talk, { ...talk.wording, choice: false })
  emit(runtime, { type: 'line', speaker, text, tags: source.tags }, entry)
  stageTags(runtime, talk, source)
}

export function fireCues(runtime: ConversationRuntime, talk: Conversation, line: StoryLine): void {
  for (const name of tagValues(line, 'cue')) emit(runtime, { type: 'cue', name }, entryAt(runtime, talk))
}

/** Acts on the tags that are only for show, which a skip passes over. A mood with no speaker is the last one's. */
export function stageTags(runtime: ConversationRuntime, talk: Conversation, line: StoryLine): void {
  const speaker = splitSpeaker(runtime, line).speaker ?? talk.wording.speaker
  const [name] = tagValues(line, 'mood')
  if (name !== undefined && speaker !== null) talk.mood = { speaker, name }
  if (entryAt(runtime, talk).request.kind === 'rehearsal') return
  for (const id of tagValues(line, 'play')) {
    try {
      play(runtime, id)
      chainWithinTick(runtime)
    } catch (error) {
      reportProblem(runtime, `${talk.story}: a play tag is passed over: ${messageOf(error)}`)
    }
  }
}
