import { secondsOf } from '../../common/pacing.js'
import { type Conversation, Line } from '../../components/conversation.js'
import type { Core } from '../core.js'
import { listenerCount } from '../publish-events.js'
import { isAttended, stateOf } from '../scene/state.js'
import { raise } from '../scene/ticket.js'
import { completeLine, readingOf, readOn } from '../story/read-story.js'
import { reached } from '../timers.js'
import { timerOf } from './choices.js'
import { logOf } from './speech.js'
import { takeChoice } from './take-choice.js'
import { awaitVoice, voiceSeconds } from './voice.js'

const SECONDS_AFTER_VOICE = 0.3
const SECONDS_TO_NOTICE = 1.5
/** A press this soon after choices came up by themselves was meant to complete the line. */
const SECONDS_TO_REACT = 0.25
const GRAPHEMES_READ_A_SECOND = 17
/** Each of these says about as much as two letters. */
const DENSE_SCRIPTS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu

/** Lets the line appear, and go on by itself where it does. Reading keeps the player's time, whatever the scene's rate. */
export function letLinePass(core: Core, talk: Conversation): void {
  const line = core.ecs.of(talk.entity, Line)
  const { step, rate } = stateOf(core, talk.entity)
  const seconds = step / rate
  const waitsForVoice = awaitVoice(core, line)
  if (!waitsForVoice) line.elapsed += seconds
  if (!line.complete) {
    if (!letAppear(core, line, seconds)) return
    completeLine(core, readingOf(core, talk))
    if (line.choices.length > 0) line.unread = SECONDS_TO_REACT
  } else if (line.choices.length > 0) letChoicesWait(core, line, seconds)
  else if (logOf(core).autoAdvance || !isAttended(core, talk.entity)) {
    if (!waitsForVoice && reached(line.elapsed, secondsOnShow(core, line))) readOn(core, readingOf(core, talk))
  }
}

/** Gives a new line what is left of the tick in which it came. */
export function giveHeadStart(core: Core, line: Line, seconds: number): void {
  line.elapsed = seconds
  if (!line.complete) letAppear(core, line, seconds)
}

/** True once all of it has. */
function letAppear(core: Core, line: Line, seconds: number): boolean {
  const { textSpeed } = core.settings
  let left = seconds
  for (let index = Math.floor(line.appeared); index < line.beats.length; index++) {
    const { letter } = line.beats[index]
    const whole = secondsOf(line.beats[index], textSpeed)
    const needed = whole * (index + 1 - line.appeared)
    if (!reached(left, needed)) {
      line.appeared += left / whole
      return false
    }
    left = Math.max(0, left - needed)
    line.appeared = index + 1
    if (letter !== '' && textSpeed > 0 && listenerCount(core, 'letter') > 0) {
      raise(core, line.entity, { type: 'letter', letter, index, speaker: line.wording.speaker })
    }
  }
  return true
}

function letChoicesWait(core: Core, line: Line, seconds: number): void {
  line.unread = Math.max(0, line.unread - seconds)
  const timer = timerOf(line)
  if (!timer) return
  line.pondered += seconds
  if (reached(line.pondered, timer.seconds)) takeChoice(core, line, timer.choice)
}

function secondsOnShow(core: Core, line: Line): number {
  const voice = voiceSeconds(core, line)
  if (voice !== undefined) return voice + SECONDS_AFTER_VOICE
  const dense = line.wording.text.match(DENSE_SCRIPTS)?.length ?? 0
  const { textSpeed } = core.settings
  const appearing = line.beats.reduce((sum, beat) => sum + secondsOf(beat, textSpeed), 0)
  return SECONDS_TO_NOTICE + Math.max(appearing, (line.beats.length - 1 + dense) / GRAPHEMES_READ_A_SECOND)
}
