import { type Conversation, Line } from '../../components/conversation.js'
import type { Core } from '../core.js'
import { isAttended, stateOf } from '../scene/state.js'
import { completeLine, readingOf, readOn } from '../story/read-story.js'
import { reached } from '../timers.js'
import { logOf } from './speech.js'
import { awaitVoice, voiceSeconds } from './voice.js'

const SECONDS_AFTER_VOICE = 0.3
const SECONDS_TO_NOTICE = 1.5
const GRAPHEMES_READ_A_SECOND = 17
/** Each of these says about as much as two letters. */
const DENSE_SCRIPTS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu

/** Lets the line appear, and go on by itself where it does. Reading keeps the player's time, whatever the scene's rate. */
export function letLinePass(core: Core, talk: Conversation): void {
  const { settings } = core
  const line = core.ecs.of(talk.entity, Line)
  const { step, rate } = stateOf(core, talk.entity)
  const waitsForVoice = awaitVoice(core, line)
  if (!waitsForVoice) line.elapsed += step / rate
  if (!line.complete) {
    line.appeared += (step / rate) * settings.textSpeed
    if (settings.textSpeed === 0 || reached(line.appeared, line.length)) completeLine(core, readingOf(core, talk))
    return
  }
  const automatic = logOf(core).autoAdvance || !isAttended(core, talk.entity)
  if (automatic && line.choices.length === 0 && !waitsForVoice && reached(line.elapsed, secondsOnShow(core, line))) {
    readOn(core, readingOf(core, talk))
  }
}

function secondsOnShow(core: Core, line: Line): number {
  const voice = voiceSeconds(core, line)
  if (voice !== undefined) return voice + SECONDS_AFTER_VOICE
  const dense = line.wording.text.match(DENSE_SCRIPTS)?.length ?? 0
  const { textSpeed } = core.settings
  const appearing = textSpeed === 0 ? 0 : line.length / textSpeed
  return SECONDS_TO_NOTICE + Math.max(appearing, (line.length + dense) / GRAPHEMES_READ_A_SECOND)
}
