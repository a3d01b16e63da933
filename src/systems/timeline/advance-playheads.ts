import { PlaybackRequest, PlaybackState } from '../../components/playback.js'
import { CueCursor, Playhead } from '../../components/timeline.js'
import type { Core } from '../core.js'
import { listenerCount } from '../publish-events.js'
import { attempt, failScene } from '../scene/end.js'
import { endRunner } from '../scene/exit.js'
import { runnerPartOf } from '../scene/runners.js'
import { isRunning } from '../scene/state.js'
import { EPSILON, NOT_STARTED, reached } from '../timers.js'
import { beginWait, fireCue, sequenceOf } from './cursor.js'
import { setOff } from './pass-over.js'

/** A loop far shorter than a tick would otherwise hang the game on its cues. */
const MOST_LAPS_A_TICK = 10_000

export function advancePlayheads(core: Core): void {
  const { round } = core.session
  const states = core.ecs.store(PlaybackState).data
  for (const playhead of core.ecs.query(Playhead)) {
    const state = states[playhead.entity]
    const unspent = round > 0 ? playhead.unspent : 0
    playhead.unspent = 0
    if (!state || !isRunning(state)) continue
    if (playhead.nextStop === NOT_STARTED) begin(core, playhead)
    playhead.waiting &&= runnerPartOf(core, playhead.entity) !== undefined
    const goal = playhead.time + state.step + unspent * state.rate
    if (playhead.waiting) playhead.idle += state.step
    else if (goal < playhead.nextStop - EPSILON) playhead.time = goal
    else passStops(core, playhead, state, goal)
  }
}

function begin(core: Core, playhead: Playhead): void {
  attempt(core, playhead.entity, () => setOff(core, playhead))
}

/** Goes from stop to stop, each at exactly its time. */
function passStops(core: Core, playhead: Playhead, state: PlaybackState, goal: number): void {
  const scene = playhead.entity
  const cursor = core.ecs.of(scene, CueCursor)
  const { loop, path, exit } = core.ecs.of(scene, PlaybackRequest)
  const { cues, waits, duration } = sequenceOf(core, scene)
  let left = goal
  while (!playhead.waiting && !state.outcome) {
    const wait = waits.at(cursor.nextWait)
    playhead.nextStop = Math.min(cues.at(cursor.nextCue)?.time ?? duration, wait?.time ?? duration, duration)
    if (!reached(left, playhead.nextStop)) {
      playhead.time = left
      return
    }
    playhead.time = Math.max(playhead.time, playhead.nextStop)
    left = Math.max(left, playhead.time)
    const atEnd = reached(playhead.time, duration) && !wait
    if (fireCrossedCues(core, playhead, cursor) && listenerCount(core, 'cue') + core.mail.taps.size > 0) {
      // Those listeners see the last frame, so whatever they do to the scene leaves it completed.
      state.finished = atEnd && !loop && exit !== 'stay'
      playhead.unspent = (left - playhead.time) / state.rate
      core.session.unsettled = true
      return
    }
    if (wait && reached(playhead.time, wait.time)) beginWait(core, playhead, cursor)
    if (!atEnd) continue
    if (!loop || duration === 0) {
      playhead.time = duration
      playhead.unspent = (left - duration) / state.rate
      endRunner(core, scene)
      return
    }
    const due = Math.max(1, Math.floor(left / duration))
    const laps = cues.length + waits.length === 0 ? due : 1
    if (due - laps >= MOST_LAPS_A_TICK)
      failScene(core, scene, `${path}: it loops more than ${MOST_LAPS_A_TICK} times in one tick`)
    left = Math.max(0, left - laps * duration)
    Object.assign(playhead, { time: 0, lap: playhead.lap + laps })
    Object.assign(cursor, { nextCue: 0, nextWait: 0, fired: null, waited: null })
  }
}

/** True if any had not fired before. */
function fireCrossedCues(core: Core, playhead: Playhead, cursor: CueCursor): boolean {
  const { cues } = sequenceOf(core, cursor.entity)
  let fired = false
  while (cursor.nextCue < cues.length && reached(playhead.time, cues[cursor.nextCue].time)) {
    fired = fireCue(core, cursor, cursor.nextCue++, false) || fired
  }
  return fired
}
