import { type Dialogue, Line } from '../../components/conversation.js'
import { checkNumber } from '../checks.js'
import type { Core } from '../core.js'
import { isAttended, sceneOf } from '../scene/state.js'
import { Ticket } from '../scene/ticket.js'
import type { ConversationActions, ConversationsApi } from '../story/api.js'
import { EPSILON } from '../timers.js'
import { hudSpeaker, portraitOf } from './animate-speakers.js'
import { isLocked, timerOf } from './choices.js'
import { linesOnShow, logOf, speechOf } from './speech.js'
import { choiceWording } from './wording.js'

function dialogueOf(core: Core, onShow: Line): Dialogue {
  const { entity, line, source, complete, choices, selected, elapsed, beats, appeared } = onShow
  const length = beats.length - 1
  const worded = choices.map((choice) => choiceWording(core, choice, entity))
  const { handle, state } = core.ecs.of(sceneOf(core, entity), Ticket)
  const onHud = hudSpeaker(core, onShow) !== null
  return {
    line,
    playback: handle,
    background: !isAttended(core, entity),
    tags: source.tags,
    shown: complete ? length : Math.min(length, Math.floor(appeared + EPSILON)),
    complete,
    choices: worded.map(({ text }) => text),
    choiceSpans: worded.map(({ spans }) => spans),
    choiceLocked: choices.map(isLocked),
    timer: timerOf(onShow),
    bubble: onShow.bubble,
    choiceTags: choices.map(({ tags }) => tags),
    selected,
    elapsed,
    paused: state.pauses.size > 0,
    portrait: onHud ? null : portraitOf(core, onShow),
    onHud,
    voice: speechOf(core, entity).voice,
    ...onShow.wording,
  }
}

export function viewDialogue(
  core: Core,
): Omit<ConversationsApi, keyof ConversationActions | 'components' | 'story' | 'command' | 'setRoutes'> {
  const log = logOf(core)
  return {
    get dialogue() {
      const [line] = linesOnShow(core)
      return line ? dialogueOf(core, line) : null
    },
    get dialogues() {
      return linesOnShow(core).map((line) => dialogueOf(core, line))
    },
    get autoAdvance() {
      return log.autoAdvance
    },
    backlog: log.backlog,
    // No action: it decides nothing, and would fill a recording.
    setVoiceLevel(line, level) {
      checkNumber('voice level', level, 0, 1)
      const spoken = core.ecs.query(Line).find((other) => other.line === line)
      if (spoken) speechOf(core, spoken.entity).voiceLevel = level
    },
  }
}
