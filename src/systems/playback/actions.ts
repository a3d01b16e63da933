import { Tags } from '../../common/tags.js'
import type { PlaybackRequest } from '../../components/playback.js'
import { checkEntity, checkName, checkNumber, checkPositive, entryOf, refuse } from '../checks.js'
import { attach, detach, spawn } from '../entities.js'
import { checkCinematicTag } from '../input/context.js'
import type { Runtime } from '../runtime.js'
import { reached } from '../timers.js'
import { beginPlayback, livePlayback, outcomeIfCut } from './begin-playback.js'
import { RESERVED_BINDINGS } from './names.js'
import { skippablePlayback } from './skipping.js'

const DEFAULT_PAUSE = 'host'

export function bind(runtime: Runtime, entity: number, name: string): void {
  checkEntity(runtime, entity)
  checkName('binding', name)
  if (RESERVED_BINDINGS.includes(name)) refuse('binding', name, 'is filled by CRADL: choose another name')
  unbind(runtime, entity)
  attach(runtime, runtime.tables.Binding, { entity, name })
}

export function unbind(runtime: Runtime, entity: number): void {
  detach(runtime, runtime.tables.Binding, entity)
}

export function playCutscene(runtime: Runtime, id: string, options?: { readonly tag?: string }): void {
  const { sequence, skippable = true } = entryOf('cutscene', id, runtime.content.cutscenes)
  const tag = options?.tag ?? Tags.Cutscene
  checkCinematicTag(tag)
  const { QueuedCutscene } = runtime.tables
  // A trigger that fires on every tick must not line the same cutscene up again and again.
  const underWay = [livePlayback(runtime), ...QueuedCutscene.rows]
  if (underWay.some((other) => other?.kind === 'cutscene' && other.id === id)) return
  const request: PlaybackRequest = { kind: 'cutscene', id, tag, path: sequence ?? '', skippable: skippable !== false }
  if (runtime.playback) attach(runtime, QueuedCutscene, { entity: spawn(runtime), ...request })
  else beginPlayback(runtime, request)
}

export function skip(runtime: Runtime): void {
  const playback = skippablePlayback(runtime)
  if (playback) playback.outcome = outcomeIfCut(playback, 'skipped')
}

export function pause(runtime: Runtime, reason = DEFAULT_PAUSE): void {
  checkName('reason', reason)
  runtime.playback?.pauses.add(reason)
}

export function resume(runtime: Runtime, reason = DEFAULT_PAUSE): void {
  checkName('reason', reason)
  runtime.playback?.pauses.delete(reason)
}

export function seek(runtime: Runtime, seconds: number): void {
  checkNumber('seek time', seconds, 0)
  const playback = livePlayback(runtime)
  if (playback?.phase !== 'playing' || !playback.sequence) return
  const { duration, cues } = playback.sequence
  playback.time = Math.min(seconds, duration)
  playback.rolling = false
  const ahead = cues.findIndex((cue) => reached(cue.time, playback.time))
  playback.nextCue = ahead < 0 ? cues.length : ahead
}

export function setRate(runtime: Runtime, rate: number): void {
  checkPositive('rate', rate)
  if (runtime.playback) runtime.playback.rate = rate
}
