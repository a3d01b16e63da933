import { PlaybackRequest } from '../../components/playback.js'
import type { CueCursor, Playhead } from '../../components/timeline.js'
import type { Sequence, SequenceWait } from '../../sequence/types.js'
import { lookUp } from '../checks.js'
import type { Core, Runner } from '../core.js'
import { restoreEntity, shelve } from '../save/entity.js'
import { runnerFor } from '../scene/presets.js'
import { runnerOn, runnerPartOf, startRunner } from '../scene/runners.js'
import { useSignal } from '../scene/signals.js'
import { stateOf } from '../scene/state.js'
import { raise } from '../scene/ticket.js'
import { Reel } from '../stage/reel.js'
import { reached } from '../timers.js'

export function sequenceOf({ ecs }: Core, scene: number): Sequence {
  return ecs.of(scene, Reel).sequence as Sequence
}

/** A time past the end is the end, or in a loop that far into a later lap. */
export function timeWithin(core: Core, scene: number, seconds: number): number {
  const { duration } = sequenceOf(core, scene)
  const { loop } = core.ecs.of(scene, PlaybackRequest)
  return loop && seconds > duration && duration > 0 ? seconds % duration : Math.min(seconds, duration)
}

/** The index of the first item at or after the time. */
export function firstAhead(items: readonly { readonly time: number }[], time: number): number {
  const index = items.findIndex((item) => reached(item.time, time))
  return index < 0 ? items.length : index
}

/** Fires a cue, unless it has fired in this lap: a seek back crosses it again, and must not grant a thing twice. */
export function fireCue(core: Core, cursor: CueCursor, index: number, skipped: boolean): boolean {
  const { name, payload, onSkip } = sequenceOf(core, cursor.entity).cues[index]
  if (cursor.fired?.has(index) || (skipped && onSkip === 'drop')) return false
  cursor.fired ??= new Set()
  cursor.fired.add(index)
  raise(core, cursor.entity, {
    type: 'cue',
    name,
    ...(payload !== undefined && { payload }),
    ...(skipped && { skipped }),
  })
  return true
}

export function nameOfWait({ signal, knot }: SequenceWait): string {
  return signal ?? knot ?? ''
}

/** Starts the runner of the next wait, unless there is nothing to wait for. A story is told once in a lap. */
export function beginWait(core: Core, playhead: Playhead, cursor: CueCursor): void {
  const index = cursor.nextWait++
  const wait = sequenceOf(core, cursor.entity).waits[index]
  const isOver =
    cursor.waited?.has(index) || (wait.signal !== undefined && useSignal(stateOf(core, cursor.entity), wait.signal))
  cursor.waited ??= new Set()
  cursor.waited.add(index)
  if (isOver) return
  const entity = core.ecs.spawn(cursor.entity)
  const suspended = cursor.suspended.find(({ name }) =>
    [name, lookUp(core.content.renamed, name)].includes(nameOfWait(wait)),
  )
  cursor.suspended = cursor.suspended.filter((other) => other !== suspended)
  cursor.lastWait = index
  playhead.waiting = true
  if (!suspended) startRunner(core, runnerFor(core, wait) as Runner, entity, wait)
  else {
    restoreEntity(core, entity, suspended.runner)
    const [runner, state] = runnerOn(core, entity) ?? []
    if (state) runner?.park?.(core, state)
  }
}

/** A runner that keeps its place goes on from there, should the playhead come to a wait of that name. Gives whether it does. */
export function leaveWait(core: Core, playhead: Playhead, cursor: CueCursor, name: string): boolean {
  const [runner, state] = runnerPartOf(core, cursor.entity) ?? []
  playhead.waiting = false
  if (!state) return false
  const keepsPlace = runner?.keepsPlace?.(core, state) === true
  if (keepsPlace) cursor.suspended = [...cursor.suspended, { name, runner: shelve(core, state.entity) }]
  cursor.waited?.delete(cursor.lastWait)
  core.ecs.despawn(state.entity)
  return keepsPlace
}
