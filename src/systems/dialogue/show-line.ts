import { formatFault } from '../../assets/fault.js'
import type { StoryLine } from '../../assets/story/port.js'
import { tagValues } from '../../assets/story/tags.js'
import { beatsOf } from '../../common/pacing.js'
import { type BacklogEntry, type Conversation, Line, UNWORDED } from '../../components/conversation.js'
import type { Row } from '../../components/define.js'
import { Listening } from '../../components/input.js'
import type { Core } from '../core.js'
import { isPlaying, isSandboxed, stateOf } from '../scene/state.js'
import { raise } from '../scene/ticket.js'
import { castBubble } from './bubble.js'
import { openChoiceFrom } from './choices.js'
import { endSpeaking, linesOnShow, logOf, Speech, speechOf } from './speech.js'
import { loadVoice, stopVoice } from './voice.js'
import { splitSpeaker, wordingOf } from './wording.js'

const BACKLOG_LENGTH = 200

/** What choices with no line before them show. */
export const NO_LINE: StoryLine = { text: '', tags: [] }

export function addToBacklog(core: Core, { entity }: Row, { spans, ...entry }: BacklogEntry): void {
  const { backlog } = logOf(core)
  if (entry.text === '' || isSandboxed(core, entity)) return
  if (backlog.push(spans?.length ? { ...entry, spans } : entry) > BACKLOG_LENGTH) backlog.shift()
}

/** Works out the line's words and voice in the player's language. */
function wordLine(core: Core, line: Line): void {
  line.line = ++core.session.serial
  line.wording = wordingOf(core, line.source, line.entity)
  line.beats = beatsOf(line.wording)
  line.bubble = castBubble(core, line)
  loadVoice(core, line)
}

/** In place of the conversation's last line. The game hears nothing of one that is `unannounced`. */
export function showLine(
  core: Core,
  talk: Conversation,
  source: StoryLine,
  how: 'voiced' | 'unvoiced' | 'unannounced',
): void {
  const { entity } = talk
  const fresh = { choices: [], selected: 0, pondered: 0, appeared: 0, complete: false, elapsed: 0 }
  const line = core.ecs.add(Line, { entity, source, voiced: how === 'voiced', ...fresh, ...UNWORDED })
  allowSkip(core, line)
  endSpeaking(core, speechOf(core, entity))
  wordLine(core, line)
  if (how === 'unannounced') return
  announce(core, line)
  noteMood(core, talk, source)
}

/** As a line goes, with nothing in its place. */
export function hideLine(core: Core, line: Line): void {
  const speech = core.ecs.get(line.entity, Speech)
  stopVoice(core, line.entity)
  if (speech) endSpeaking(core, speech)
  allowSkip(core, { ...line, choices: [] })
}

function announce(core: Core, line: Line): void {
  const { speaker, text } = line.wording
  addToBacklog(core, line, { ...line.wording, choice: false })
  raise(core, line.entity, { type: 'line', speaker, text, tags: line.source.tags })
}

export function offerChoices(core: Core, { entity, story }: Conversation, choices: readonly StoryLine[]): void {
  const line = core.ecs.of(entity, Line)
  const selected = openChoiceFrom(choices, line.selected, 1)
  if (choices.length > 0 && selected < 0) {
    const cause = 'every choice here is locked, so the player could not go on'
    throw new Error(formatFault({ ...(choices[0].position ?? { file: story, place: '' }), cause }))
  }
  allowSkip(core, Object.assign(line, { choices, selected: Math.max(0, selected), complete: true }))
}

/** Skip never chooses. */
function allowSkip({ ecs }: Core, { entity, choices, line }: Line): void {
  const listening = ecs.get(entity, Listening)
  if (listening) Object.assign(listening, { canSkip: choices.length === 0, turn: line })
}

/** A mood with no speaker is the last one's. */
export function noteMood(core: Core, talk: Conversation, source: StoryLine): void {
  const speaker = splitSpeaker(core, source).speaker ?? core.ecs.get(talk.entity, Line)?.wording.speaker ?? null
  const [name] = tagValues(source.tags, 'mood')
  if (name !== undefined && speaker !== null) talk.mood = { speaker, name }
}

/** Shows the lines that a save or a bookmark had on show, once their scenes play. A save's has been announced. */
export function showResumedLines(core: Core): void {
  for (const line of core.ecs.query(Line)) {
    const state = stateOf(core, line.entity)
    if (line.line !== 0 || !isPlaying(state)) continue
    wordLine(core, line)
    if (state.playedAgain && line.wording.text !== '') announce(core, line)
    else addToBacklog(core, line, { ...line.wording, choice: false })
  }
}

export function rewordLines(core: Core): void {
  for (const line of linesOnShow(core)) {
    line.elapsed = 0
    wordLine(core, line)
  }
}
