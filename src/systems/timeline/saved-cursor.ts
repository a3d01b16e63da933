import { matchBetweenNeighbours, matchBy } from '../../common/matching.js'
import type { EntityData } from '../../components/bookmark.js'
import { CueCursor, type Moment, type PlacesPassed, Playhead } from '../../components/timeline.js'
import type { Cue, Sequence, SequenceWait } from '../../sequence/types.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import type { Reel } from '../stage/reel.js'
import { NOT_STARTED, reached } from '../timers.js'
import { fireCue, firstAhead, nameOfWait, sequenceOf } from './cursor.js'

// A save knows each cue and wait by what it is, so that it can be taken up in a sequence that has been edited since.

type Named = Omit<Moment, 'state'>

/** An object's fields may be written in any order. */
function sortedFields(_key: string, value: unknown): unknown {
  const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value)
  return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
}

const ofCue = ({ name, payload }: Cue): Named => ({ name, detail: JSON.stringify(payload, sortedFields) ?? null })
const ofWait = (wait: SequenceWait): Named => ({ name: nameOfWait(wait), detail: wait.story ?? null })

export function saveCursor(core: Core, entity: number, data: EntityData): void {
  const cursor = core.ecs.get(entity, CueCursor)
  if (!cursor || core.ecs.of(entity, Playhead).nextStop === NOT_STARTED) return
  const { cues, waits } = sequenceOf(core, entity)
  const moments = (items: Named[], next: number, done: Set<number> | null): Moment[] =>
    items.map((item, index) => ({ ...item, state: done?.has(index) ? 'done' : index < next ? 'passed' : 'ahead' }))
  // After a seek back, a signal is waited for again.
  const waited = new Set([...(cursor.waited ?? [])].filter((index) => index < cursor.nextWait || waits[index].story))
  const saved = {
    cues: moments(cues.map(ofCue), cursor.nextCue, cursor.fired),
    waits: moments(waits.map(ofWait), cursor.nextWait, waited),
  }
  data.CueCursor = { ...data.CueCursor, saved }
}

/** Fires now what is new behind the playhead, or has moved there. Nothing that has happened happens again. */
export function resumeCursor(core: Core, playhead: Playhead, cursor: CueCursor): void {
  const { saved } = cursor
  cursor.saved = null
  if (!saved) return
  if ('digest' in saved) {
    const waited = new Set(Array.from({ length: saved.nextWait }, (_, index) => index))
    Object.assign(cursor, { nextCue: saved.nextCue, nextWait: saved.nextWait, fired: new Set(saved.fired), waited })
    return
  }
  const { cues, waits } = sequenceOf(core, cursor.entity)
  const waitStates = statesOfWaits(core, saved.waits, waits.map(ofWait))
  // A story that is new behind the playhead is told now. A signal there is not waited for.
  const isDue = (wait: SequenceWait, index: number): boolean =>
    waitStates[index] === 'ahead' && (wait.story !== undefined || reached(wait.time, playhead.time))
  const firstDue = waits.findIndex((wait, index) => isDue(wait, index) || !reached(playhead.time, wait.time))
  cursor.nextWait = firstDue < 0 ? waits.length : firstDue
  cursor.waited = new Set([...waits.keys()].filter((index) => waitStates[index] === 'done'))

  const cueStates = statesOfCues(core, cursor, saved.cues, cues.map(ofCue))
  cursor.fired = new Set([...cues.keys()].filter((index) => cueStates[index] === 'done'))
  cursor.nextCue = firstAhead(cues, playhead.time)
  for (let index = 0; index < cursor.nextCue; index++)
    if (cueStates[index] === 'ahead') fireCue(core, cursor, index, true)
}

/** The pack's `renamed` applies to a name that the sequence no longer has. */
function renamer({ content }: Core, now: readonly Named[]): (item: Named, isOld: boolean) => string {
  const names = new Set(now.map(({ name }) => name))
  return ({ name }, isOld) => (isOld && !names.has(name) ? (lookUp(content.renamed, name) ?? name) : name)
}

function statesOfCues(
  core: Core,
  cursor: CueCursor,
  saved: readonly Moment[],
  now: readonly Named[],
): Moment['state'][] {
  const nameOf = renamer(core, now)
  const before = [...saved, ...cursor.gone]
  const wereGone = new Set<Named>(cursor.gone)
  // Among twins those that have fired come first, so that none of them is left over to fire again.
  before.sort((a, b) => Number(b.state === 'done') - Number(a.state === 'done'))
  const pairs = matchBy<Named>(before, now, [
    (cue, isOld) => `${nameOf(cue, isOld)}\n${cue.detail}`,
    (cue, isOld) => (wereGone.has(cue) ? undefined : nameOf(cue, isOld)),
  ])
  const matched = new Set(pairs.values())
  cursor.gone = before.filter(({ state }, index) => state === 'done' && !matched.has(index))
  return now.map((_, index) => before[pairs.get(index) ?? -1]?.state ?? 'ahead')
}

function statesOfWaits(core: Core, saved: readonly Moment[], now: readonly Named[]): Moment['state'][] {
  const nameOf = renamer(core, now)
  const pairs = matchBy<Named>(saved, now, [(wait, isOld) => `${nameOf(wait, isOld)}\n${wait.detail}`, nameOf])
  matchBetweenNeighbours(pairs, saved.length, now.length)
  return now.map((_, index) => saved[pairs.get(index) ?? -1]?.state ?? 'ahead')
}

/** A version 1 save goes on only if the cues and waits that it had passed are still the first. */
export function checkResumable({ saved }: CueCursor, { time }: Playhead, { file, sequence }: Reel): void {
  if (!saved || !('digest' in saved) || !sequence) return
  if (saved.digest === digestOf(saved, sequence) && reached(sequence.duration, time)) return
  throw new Error(`${file.path}: it has changed too much since the save to resume at ${time} s`)
}

function digestOf({ nextCue, nextWait, fired }: PlacesPassed, { cues, waits }: Sequence): number {
  const passed = fired.reduce((most, index) => Math.max(most, index + 1), nextCue)
  const text = JSON.stringify([
    cues.slice(0, passed).map(({ name }) => name),
    waits.slice(0, nextWait).map(({ story, knot, signal }) => [story, knot, signal]),
  ])
  let digest = 0
  for (let index = 0; index < text.length; index++) digest = Math.imul(digest ^ text.charCodeAt(index), 0x01000193)
  return digest >>> 0
}
