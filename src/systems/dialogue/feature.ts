import { Tags } from '../../common/tags.js'
import { DialogueLog, Line } from '../../components/conversation.js'
import type { Feature } from '../core.js'
import { actionsOf } from '../input/map.js'
import * as actions from './actions.js'
import { animateSpeakers } from './animate-speakers.js'
import { CONVERSATION_INPUT } from './default-controls.js'
import { readDialogueInput } from './read-dialogue-input.js'
import { hideLine, rewordLines, showResumedLines } from './show-line.js'
import { logOf } from './speech.js'
import { viewDialogue } from './view.js'

/** The line on show: its words, voice, portrait and choices, and the player's answer. */
export const dialogue: Feature = {
  name: 'dialogue',
  components: [Line, DialogueLog],
  systems: { readInput: [readDialogueInput], run: [showResumedLines], animate: [animateSpeakers] },
  actions,
  on: { language: rewordLines, restore: (core) => void logOf(core).backlog.splice(0) },
  install(core) {
    const { ecs, input, player } = core
    ecs.add(DialogueLog, { entity: player.entity, autoAdvance: false, backlog: [] })
    ecs.onRemove(Line, (line) => hideLine(core, line))
    input.builtIn = { ...input.builtIn, [Tags.Conversation]: CONVERSATION_INPUT }
    input.actions = actionsOf(input.map, input.builtIn)
    return viewDialogue(core)
  },
}
