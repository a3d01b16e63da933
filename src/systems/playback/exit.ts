import { PLAYER_PROXY } from '../../sequence/names.js'
import { attach } from '../entities.js'
import { entryAt, type Runtime } from '../runtime.js'
import { reached } from '../timers.js'
import { endPlayback, handOver } from './ending.js'
import type { PlaybackEntry } from './entry.js'
import { beginEasing } from './layers.js'
import { locate } from './places.js'
import { holdOf } from './request.js'

/** Holds the last frame, and begins the exit. The background has none, and a rehearsal stays until it is stopped. */
export function reachLastFrame(runtime: Runtime, entry: PlaybackEntry, duration: number): void {
  const { request, state, playhead } = entry
  const { entity, exit } = request
  playhead.time = duration
  if (request.kind === 'rehearsal') return
  state.finished = true
  if (request.foreground && exit === 'fade') {
    state.phase = 'fadingOut'
    const seconds = runtime.settings.fadeOutSeconds
    attach(runtime, runtime.tables.Fade, { ...holdOf(runtime, entry), level: 0, target: 1, seconds, moving: false })
  } else if (request.foreground && typeof exit === 'object' && exit.blend > 0) {
    state.phase = 'blendingOut'
    handOver(runtime, entry)
    noteHandOff(runtime, entry)
    attach(runtime, runtime.tables.ExitBlend, { entity, elapsed: 0, seconds: exit.blend, moving: false })
    beginEasing(runtime, entry)
  } else endInView(runtime, entry)
}

export function advanceBlends(runtime: Runtime): void {
  const blend = runtime.tables.ExitBlend.rows.at(0)
  const entry = blend && entryAt(runtime, blend)
  if (!entry || entry.state.outcome || entry.playhead.pauses.size > 0) return
  if (blend.moving) blend.elapsed += runtime.delta
  blend.moving = true
  const share = Math.min(1, blend.elapsed / blend.seconds)
  // It sets off and arrives at rest, so neither end of it jumps.
  entry.blend = share * share * (3 - 2 * share)
  if (reached(blend.elapsed, blend.seconds)) endInView(runtime, entry)
}

function endInView(runtime: Runtime, entry: PlaybackEntry): void {
  entry.state.endsInView = true
  endPlayback(runtime, entry, 'completed')
}

/** The stretch of sequence time over which the proxy's last speed is measured. */
const SPEED_SECONDS = 1e-3

/** Notes where the proxy is on the last frame, whether or not that was reached. */
export function noteHandOff(runtime: Runtime, entry: PlaybackEntry): void {
  const { pose, poseHost, playhead, assets } = entry
  const proxy = pose?.bindings.find(({ binding }) => binding === PLAYER_PROXY)
  if (!pose || !poseHost || !proxy) return
  const home = locate(runtime, entry, PLAYER_PROXY)
  const placeAt = (time: number): number[] => {
    pose.sample(time, poseHost.locate)
    return (['x', 'y', 'rotation'] as const).map((property) => Number(proxy.get(property) ?? home?.[property] ?? 0))
  }
  const end = assets.sequence?.duration ?? 0
  const [[x0, y0], [x, y, rotation]] = [placeAt(Math.max(0, end - SPEED_SECONDS)), placeAt(end)]
  const perSecond = playhead.rate / SPEED_SECONDS
  runtime.session.handOff = { x, y, rotation, vx: (x - x0) * perSecond, vy: (y - y0) * perSecond }
}
