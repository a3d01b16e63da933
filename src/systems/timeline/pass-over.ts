import { Cast } from '../../components/cast.js'
import { PlaybackState } from '../../components/playback.js'
import { CueCursor, type Playhead } from '../../components/timeline.js'
import { PLAYER_PROXY } from '../../sequence/names.js'
import type { Core, Finish } from '../core.js'
import { pawnOf } from '../player/pawn.js'
import { finishRunner } from '../scene/end.js'
import { runnerPartOf } from '../scene/runners.js'
import { raise } from '../scene/ticket.js'
import { entityPlaying } from '../stage/bindings.js'
import { recastScenes } from '../stage/layers.js'
import { Reel } from '../stage/reel.js'
import { NOT_STARTED, reached } from '../timers.js'
import { beginWait, fireCue, firstAhead, leaveWait, nameOfWait, sequenceOf, timeWithin } from './cursor.js'
import { resumeCursor } from './saved-cursor.js'
import { takeMarks } from './staging.js'

/** On its first frame: fixes the marks, and deals with all that lies before its starting time. */
export function setOff(core: Core, playhead: Playhead): void {
  const { ecs } = core
  const scene = playhead.entity
  const cursor = ecs.of(scene, CueCursor)
  playhead.nextStop = 0
  recastScenes(core)
  ecs.of(scene, Cast).marks ??= takeMarks(core, ecs.of(scene, Reel))
  if (cursor.saved) resumeCursor(core, playhead, cursor)
  else moveTo(core, playhead, cursor, playhead.time, cursor.firesSkipped)
  cursor.firesSkipped = false
}

export function seekTimeline(core: Core, playhead: Playhead, seconds: number, fireSkipped: boolean): void {
  const { ecs } = core
  const scene = playhead.entity
  const cursor = ecs.of(scene, CueCursor)
  const isLoaded = Boolean(ecs.get(scene, Reel)?.staged)
  const time = isLoaded ? timeWithin(core, scene, seconds) : seconds
  Object.assign(ecs.of(scene, PlaybackState), { rolling: false, finished: false })
  if (playhead.nextStop !== NOT_STARTED) moveTo(core, playhead, cursor, time, fireSkipped && time > playhead.time)
  else {
    playhead.time = time
    cursor.firesSkipped = fireSkipped
  }
}

/** Puts the playhead at a time, with what is set for that very time still ahead of it. A choice on the way stops it. */
function moveTo(core: Core, playhead: Playhead, cursor: CueCursor, time: number, withEffects: boolean): void {
  const { cues, waits } = sequenceOf(core, playhead.entity)
  playhead.nextStop = 0
  if (withEffects && !passOver(core, playhead, cursor, time, 'skip')) return
  if (playhead.waiting) leaveWait(core, playhead, cursor, nameOfWait(waits[cursor.lastWait]))
  playhead.time = time
  cursor.nextCue = firstAhead(cues, time)
  cursor.nextWait = firstAhead(waits, time)
  // After a seek back a signal is waited for again, but a story is not told again.
  for (const index of cursor.waited ?? [])
    if (index >= cursor.nextWait && waits[index].signal !== undefined) cursor.waited?.delete(index)
}

export function finishTimeline(core: Core, playhead: Playhead, why: Finish): boolean {
  const scene = playhead.entity
  const pose = core.ecs.get(scene, Reel)?.staged?.pose
  if (!pose) return true
  if (playhead.nextStop === NOT_STARTED) setOff(core, playhead)
  if (!passOver(core, playhead, core.ecs.of(scene, CueCursor), Infinity, why === 'end' ? 'leave' : why)) return false
  for (const kept of pose.keptValues()) {
    if (why !== 'leave' || !isPawn(core, scene, kept.binding)) raise(core, scene, { type: 'valueKept', ...kept })
  }
  return true
}

/** The level that the player is going to has its own place for the pawn, under whatever name a sequence moves it. */
export function isPawn(core: Core, scene: number, binding: string): boolean {
  return binding === PLAYER_PROXY || entityPlaying(core, core.ecs.of(scene, Cast), binding) === pawnOf(core)
}

/** Has the effects before a time happen, unwatched. False if a wait's runner must stop short: the playhead then stands there. */
function passOver(core: Core, playhead: Playhead, cursor: CueCursor, until: number, why: Finish): boolean {
  const { cues, waits } = sequenceOf(core, playhead.entity)
  const fireWhile = (isDue: (time: number) => boolean): void => {
    while (cursor.nextCue < cues.length && isDue(cues[cursor.nextCue].time))
      fireCue(core, cursor, cursor.nextCue++, true)
  }
  let standsAt = playhead.time
  for (;;) {
    const [, waitedFor] = runnerPartOf(core, playhead.entity) ?? []
    if (waitedFor && !finishRunner(core, waitedFor.entity, why)) {
      Object.assign(playhead, { time: standsAt, nextStop: 0 })
      return false
    }
    if (waitedFor) core.ecs.despawn(waitedFor.entity)
    playhead.waiting = false
    const wait = waits.at(cursor.nextWait)
    if (!wait || reached(wait.time, until)) break
    fireWhile((time) => reached(wait.time, time))
    standsAt = wait.time
    beginWait(core, playhead, cursor)
  }
  fireWhile((time) => !reached(time, until))
  return true
}
