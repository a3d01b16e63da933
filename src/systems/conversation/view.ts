import type { Conversation, Dialogue } from '../../components/conversation.js'
import { checkNumber } from '../checks.js'
import { entryAt } from '../runtime.js'
import { EPSILON } from '../timers.js'
import { hudSpeaker, portraitOf } from './animate-speakers.js'
import type { ConversationActions, ConversationsApi } from './api.js'
import { type ConversationRuntime, conversationsOnShow, isInBackground, speechOf } from './state.js'
import { storyHandle } from './story-handle.js'
import { choiceText } from './wording.js'

const NONE: readonly Dialogue[] = []

function dialogueOf(runtime: ConversationRuntime, talk: Conversation): Dialogue {
  const entry = entryAt(runtime, talk)
  const { line, source, complete, choices, selected, elapsed } = talk
  const onHud = hudSpeaker(runtime, talk) !== null
  return {
    ...talk.wording,
    line,
    playback: entry.handle,
    background: isInBackground(entry),
    tags: source.tags,
    shown: complete ? talk.length : Math.min(talk.length, Math.floor(talk.appeared + EPSILON)),
    complete,
    choices: choices.map((choice) => choiceText(runtime, choice)),
    choiceTags: choices.map(({ tags }) => tags),
    selected,
    elapsed,
    paused: entry.playhead.pauses.size > 0,
    portrait: onHud ? null : portraitOf(runtime, talk),
    onHud,
    voice: speechOf(runtime, entry).voice,
  }
}

export function viewConversations(
  runtime: ConversationRuntime,
): Omit<ConversationsApi, keyof ConversationActions | 'components'> {
  const { rows } = runtime.tables.Conversation
  // Adapters ask on every frame, and that makes no garbage while nobody talks.
  const dialogues = (): readonly Dialogue[] =>
    rows.length === 0 ? NONE : conversationsOnShow(runtime).map((talk) => dialogueOf(runtime, talk))
  return {
    get dialogue() {
      return dialogues()[0] ?? null
    },
    get dialogues() {
      return dialogues()
    },
    get autoAdvance() {
      return runtime.log.autoAdvance
    },
    backlog: runtime.log.backlog,
    story: (path) => storyHandle(runtime, path),
    // No action: it decides nothing, and would fill a recording.
    setVoiceLevel(line, level) {
      checkNumber('voice level', level, 0, 1)
      const talk = rows.find((other) => other.line === line)
      if (talk) speechOf(runtime, entryAt(runtime, talk)).voiceLevel = level
    },
  }
}
