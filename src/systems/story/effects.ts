import type { StoryLine } from '../../assets/story/port.js'
import { tagValues } from '../../assets/story/tags.js'
import type { Conversation } from '../../components/conversation.js'
import type { Haste } from '../../components/playback.js'
import { PlaybackRequest, PlaybackState, requestKey } from '../../components/playback.js'
import type { Core } from '../core.js'
import { messageOf, reportProblem } from '../report.js'
import { beginOrQueue } from '../scene/create.js'
import { createPlay, play, presetFor } from '../scene/play.js'
import { hurry } from '../scene/prepare.js'
import { isSandboxed } from '../scene/state.js'
import { raise } from '../scene/ticket.js'
import { chainWithinTick } from '../schedule.js'

/** Scenes that start each other get no further than this. */
const MOST_PLAYS_AT_ONCE = 16

/** Has the effects of a line's tags happen. `unwatched` is why, if the player does not see the line. */
export function actOnTags(core: Core, talk: Conversation, { tags }: StoryLine, unwatched?: Haste): void {
  for (const name of tagValues(tags, 'cue'))
    raise(core, talk.entity, { type: 'cue', name, ...(unwatched && { skipped: true }) })
  if (isSandboxed(core, talk.entity)) return
  for (const id of tagValues(tags, 'play')) {
    try {
      startScene(core, id, unwatched)
    } catch (error) {
      reportProblem(core, `${talk.story}: a play tag is passed over: ${messageOf(error)}`)
    }
  }
}

/** Each tag is a play of its own, since whether the last is still running depends on how fast the player reads. */
function startScene(core: Core, id: string, unwatched?: Haste): void {
  const { ecs } = core
  const preset = presetFor(core, id)
  if (preset.loop) {
    if (unwatched !== 'leave') play(core, id)
  } else {
    const namesakes = [...ecs.find(PlaybackRequest, requestKey('cutscene', preset.id, null))]
    if (namesakes.filter(({ entity }) => !ecs.of(entity, PlaybackState).outcome).length >= MOST_PLAYS_AT_ONCE) {
      throw new Error(`"${id}" is under way ${MOST_PLAYS_AT_ONCE} times already`)
    }
    const scene = createPlay(core, preset, [])
    const state = ecs.of(scene, PlaybackState)
    state.owed = true
    if (state.outcome) return
    if (unwatched) hurry(core, scene, unwatched)
    else beginOrQueue(core, scene)
  }
  chainWithinTick(core)
}
