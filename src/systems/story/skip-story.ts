import type { StoryLine } from '../../assets/story/port.js'
import { type BacklogEntry, Line } from '../../components/conversation.js'
import type { Haste } from '../../components/playback.js'
import type { Core } from '../core.js'
import { addToBacklog, showLine } from '../dialogue/show-line.js'
import { silence } from '../dialogue/voice.js'
import { splitSpeaker, wordingOf } from '../dialogue/wording.js'
import { hurryDirections } from '../directions/direct.js'
import { actOnTags } from './effects.js'
import { stopsAtChoices } from './read-story.js'
import { linesOf, type Reading, startDirections } from './reading.js'

/**
 * Runs on to the next choices, which show with the line before them, or to a direction that the game must answer. True
 * if it has come to the end instead.
 */
export function skipOn(core: Core, reading: Reading, why: Haste): boolean {
  const { talk, story, thread } = reading
  const { entity } = talk
  let last: { readonly line: StoryLine; readonly entry: BacklogEntry } | undefined
  const passOver = (): void => {
    if (last) addToBacklog(core, talk, last.entry)
    last = undefined
  }
  silence(core, entity)
  if (!hurryDirections(core, entity, why, false)) return false
  for (const line of linesOf(reading)) {
    actOnTags(core, talk, line, why)
    const waits = startDirections(core, reading, line, why)
    if (waits === undefined && splitSpeaker(core, line).text === '') continue
    passOver()
    if (waits === undefined) last = { line, entry: { ...wordingOf(core, line, entity), choice: false } }
    else core.ecs.remove(entity, Line)
    if (waits && !hurryDirections(core, entity, why, false)) return false
  }
  const isIdle = hurryDirections(core, entity, why, true)
  if (last && story.choices(thread).length > 0)
    showLine(core, talk, last.line, why === 'skip' ? 'unvoiced' : 'unannounced')
  else passOver()
  if (stopsAtChoices(core, reading)) return false
  core.ecs.remove(entity, Line)
  return isIdle
}
