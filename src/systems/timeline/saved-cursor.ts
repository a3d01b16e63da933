import { matchBetweenNeighbours, matchBy } from '../../common/matching.js'
import type { EntityData } from '../../components/bookmark.js'
import { PlaybackRequest, Wait } from '../../components/playback.js'
import { isRecord } from '../../components/saved-fields.js'
import { CueCursor, type Moment, type Moments, type PlacesPassed, Playhead } from '../../components/timeline.js'
import type { Cue, Sequence, SequenceWait } from '../../sequence/types.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import { reportProblem } from '../report.js'
import { runnerPartOf } from '../scene/runners.js'
import { NOT_STARTED, reached } from '../timers.js'
import { fireCue, firstAhead, leaveWait, nameOfWait, sequenceOf } from './cursor.js'

// A save knows each cue and wait by what it is, so that it can be taken up in a sequence that has been edited since.

type Named = Omit<Moment, 'state'>

/** An object's fields may be written in any order. */
function sortedFields(_key: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
}

const ofCue = ({ name, payload }: Cue): Named => ({ name, detail: JSON.stringify(payload, sortedFields) ?? null })
const ofWait = (wait: SequenceWait): Named => ({ name: nameOfWait(wait), detail: wait.story ?? null })

export function saveCursor(core: Core, entity: number, data: EntityData): void {
  const cursor = core.ecs.get(entity, CueCursor)
  if (!cursor || core.ecs.of(entity, Playhead).nextStop === NOT_STARTED) return
  data.CueCursor = { ...data.CueCursor, saved: momentsOf(core, cursor) }
}

function momentsOf(core: Core, { entity, nextCue, nextWait, lastWait, fired, waited }: CueCursor): Moments {
  const { cues, waits } = sequenceOf(core, entity)
  const stateAt = (index: number, next: number, done: Set<number> | null): Moment['state'] =>
    done?.has(index) ? 'done' : index < next ? 'passed' : 'ahead'
  const running = runnerPartOf(core, entity) ? lastWait : -1
  return {
    cues: cues.map((cue, index) => ({ ...ofCue(cue), state: stateAt(index, nextCue, fired) })),
    waits: waits.map((wait, index) => ({
      ...ofWait(wait),
      state: index === running ? 'running' : stateAt(index, nextWait, waited),
    })),
  }
}

/** As a saved timeline parks: the wait that it stood at goes on as the file now has it, unless the file has dropped it. */
export function matchSavedWait(core: Core, playhead: Playhead, cursor: CueCursor): void {
  if (!cursor.saved) return
  const saved = 'digest' in cursor.saved ? fromPlaces(core, playhead, cursor, cursor.saved) : cursor.saved
  const running = saved.waits.find(({ state }) => state === 'running')
  cursor.saved = saved
  if (!running) return
  const { waits } = sequenceOf(core, cursor.entity)
  cursor.lastWait = statesOfWaits(core, saved.waits, waits.map(ofWait)).indexOf('running')
  if (cursor.lastWait >= 0) {
    const { signal, timeout = null } = waits[cursor.lastWait]
    for (const wait of core.ecs.partsOf(cursor.entity, Wait)) Object.assign(wait, { signal, timeout })
    return
  }
  cursor.saved = { ...saved, waits: saved.waits.filter((wait) => wait !== running) }
  if (!leaveWait(core, playhead, cursor, running.name)) return
  const { path } = core.ecs.of(cursor.entity, PlaybackRequest)
  reportProblem(
    core,
    `${path}: it no longer waits for "${running.name || running.detail}", which the save had under way`,
  )
}

/** Fires now what is new behind the playhead, or has moved there. Nothing that has happened happens again. */
export function resumeCursor(core: Core, playhead: Playhead, cursor: CueCursor): void {
  const saved = cursor.saved as Moments
  cursor.saved = null
  const { cues, waits } = sequenceOf(core, cursor.entity)
  const waitStates = statesOfWaits(core, saved.waits, waits.map(ofWait))
  // A story that is new behind the playhead is told now. A signal there is not waited for.
  const isOver = ({ time, story }: SequenceWait, index: number): boolean =>
    reached(time, playhead.time) ? hasBegun(waitStates[index]) : !story || waitStates[index] !== 'ahead'
  const firstDue = waits.findIndex((wait, index) => !isOver(wait, index))
  cursor.nextWait = firstDue < 0 ? waits.length : firstDue
  cursor.waited = new Set(
    [...waits.keys()].filter((index) =>
      index < cursor.nextWait ? hasBegun(waitStates[index]) : isOver(waits[index], index),
    ),
  )

  cursor.nextCue = firstAhead(cues, playhead.time)
  const cueStates = statesOfCues(core, cursor, saved.cues, cues.map(ofCue))
  cursor.fired = new Set([...cues.keys()].filter((index) => cueStates[index] === 'done'))
  for (let index = 0; index < cursor.nextCue; index++)
    if (cueStates[index] === 'ahead') fireCue(core, cursor, index, true)
  // A skip that stops at a wait has passed the cues of that very time.
  const isBehind = (index: number): boolean => reached(playhead.time, cues[index].time) && cueStates[index] !== 'ahead'
  while (cursor.nextCue < cues.length && isBehind(cursor.nextCue)) cursor.nextCue++
}

const hasBegun = (state: Moment['state']): boolean => state === 'running' || state === 'done'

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
  const behind = new Set<Named>([...saved.filter(({ state }) => state !== 'ahead'), ...now.slice(0, cursor.nextCue)])
  const pairs = matchBy<Named>(before, now, [
    (cue, isOld) => `${nameOf(cue, isOld)}\n${cue.detail}`,
    // A leftover is likelier to be the namesake on its own side of the playhead.
    (cue, isOld) => (wereGone.has(cue) ? undefined : `${nameOf(cue, isOld)}\n${behind.has(cue)}`),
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
  return now.map(({ detail }, index) => {
    const old = saved[pairs.get(index) ?? -1]
    // A story is no rewording of a signal.
    return old && (old.detail === null) === (detail === null) ? old.state : 'ahead'
  })
}

/** A version 1 save goes on only if the cues and waits that it had passed are still the first. */
function fromPlaces(core: Core, { time }: Playhead, cursor: CueCursor, places: PlacesPassed): Moments {
  const { nextCue, nextWait, fired, digest } = places
  const sequence = sequenceOf(core, cursor.entity)
  if (digest !== digestOf(places, sequence) || !reached(sequence.duration, time)) {
    const { path } = core.ecs.of(cursor.entity, PlaybackRequest)
    throw new Error(`${path}: it has changed too much since the save to resume at ${time} s`)
  }
  const waited = new Set(Array(nextWait).keys())
  return momentsOf(core, { ...cursor, nextCue, nextWait, lastWait: nextWait - 1, fired: new Set(fired), waited })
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
