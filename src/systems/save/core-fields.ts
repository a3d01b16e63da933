import { TAG_PATTERN } from '../../common/tags.js'
import type { Cast, CueCursor, PlaybackRequest, PlaybackState, Playhead, Wait } from '../../components/playback.js'
import type { Player } from '../../components/player.js'
import {
  type Check,
  isCount,
  isFlag,
  isNumber,
  isRecord,
  isText,
  isTime,
  listOf,
  mapOf,
  oneOf,
  orNull,
  type SavedFields,
  shapeOf,
} from './fields.js'

const isName = orNull(isText)
const isPlace = shapeOf({ x: isNumber, y: isNumber, z: isNumber })
export const isOutcome: Check = oneOf('completed', 'skipped', 'aborted', 'failed')

/** The components that a save holds. Holds, pauses and entities are the host's to report again. */
export const CORE_SAVED = {
  Player: {
    level: isName,
    loadout: isName,
    pilot: isName,
    language: isName,
    seenOnce: listOf(isText),
    completed: listOf(isText),
    visited: null,
    alive: null,
    inCombat: null,
  } satisfies SavedFields<Player>,
  PlaybackRequest: {
    kind: oneOf('intro', 'cutscene'),
    id: isText,
    key: isName,
    tag: (tag) => typeof tag === 'string' && TAG_PATTERN.test(tag) && tag !== 'gameplay' && tag !== 'system',
    // The rest is as the pack has it now.
    serial: null,
    path: null,
    conversation: null,
    holds: null,
    foreground: null,
    exit: null,
    loop: null,
    skippable: null,
  } satisfies SavedFields<PlaybackRequest>,
  PlaybackState: {
    finished: isFlag,
    handedOver: isFlag,
    outcome: orNull(isOutcome),
    cause: isName,
    phase: null,
    waited: null,
    endsInView: null,
  } satisfies SavedFields<PlaybackState>,
  Playhead: {
    time: isTime,
    rate: (rate) => isTime(rate) && rate !== 0,
    idle: isTime,
    lap: isCount,
    goal: null,
    nextStop: null,
    interrupted: null,
    rolling: null,
    pauses: null,
    overrun: null,
  } satisfies SavedFields<Playhead>,
  CueCursor: {
    nextCue: isCount,
    nextWait: isCount,
    fired: listOf(isCount),
    firesSkipped: isFlag,
    digest: orNull(isCount),
  } satisfies SavedFields<CueCursor>,
  Cast: {
    roles: mapOf(shapeOf({ alias: isName, id: (id) => isName(id) || isNumber(id) })),
    marks: orNull((marks) => isRecord(marks) && Object.values(marks).every(isPlace)),
    missing: listOf(isText),
    lastSeen: mapOf(isPlace),
  } satisfies SavedFields<Cast>,
  Wait: {
    story: isName,
    knot: isName,
    signal: isName,
    timeout: orNull(isTime),
    waited: isTime,
  } satisfies SavedFields<Wait>,
}

/** The events that a save carries when they have been raised and not yet heard, with what each must have. */
export const SAVED_EVENTS: Readonly<Record<string, Check | undefined>> = {
  cue: shapeOf({ name: isText }),
  line: shapeOf({ speaker: isName, text: isText, tags: listOf(isText) }),
  valueKept: shapeOf({ binding: isText, property: isText }),
  introEnded: shapeOf({ outcome: isOutcome }),
  cutsceneEnded: shapeOf({ id: isText, outcome: isOutcome }),
}
