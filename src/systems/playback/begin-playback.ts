import { Tags } from '../../common/tags.js'
import type { Hold } from '../../components/holds.js'
import type { IntroPlayback, PlaybackRequest } from '../../components/playback.js'
import { attach, spawn } from '../entities.js'
import { holdInput } from '../input/context.js'
import type { Runtime } from '../runtime.js'
import { NOT_STARTED } from '../timers.js'

/** Starts a playback and takes every hold at once, all on the playback's own entity. */
export function beginPlayback(runtime: Runtime, { kind, id, tag, path, skippable }: PlaybackRequest): void {
  const { tables } = runtime
  const playback: IntroPlayback = {
    entity: spawn(runtime),
    kind,
    id,
    tag,
    path,
    skippable,
    phase: 'waiting',
    time: 0,
    overrun: 0,
    rate: 1,
    pauses: new Set(),
    waited: NOT_STARTED,
    rolling: false,
    sequenceLoad: null,
    sequence: null,
    pose: null,
    sounds: [],
    rigs: [],
    nextCue: 0,
    firedCues: new Set(),
    missing: new Set(),
    outcome: null,
    cause: undefined,
  }
  runtime.playback = playback
  attach(runtime, tables.IntroPlayback, playback)
  takeLoadingHold(runtime, playback)
  holdInput(runtime, holdOf(runtime, playback))
  attach(runtime, tables.HudHold, holdOf(runtime, playback))
  attach(runtime, tables.AmbienceSuppression, { ...holdOf(runtime, playback), category: Tags.Ambience })
}

export function holdOf(runtime: Runtime, { entity, kind, tag }: IntroPlayback): Hold {
  return { entity, owner: kind, reason: tag, outlastsTravel: false, since: runtime.time }
}

export function takeLoadingHold(runtime: Runtime, playback: IntroPlayback): void {
  attach(runtime, runtime.tables.LoadingHold, { ...holdOf(runtime, playback), held: NOT_STARTED, reported: false })
}

/** The playback, unless its outcome is settled. One whose entity a host removed is aborted. */
export function livePlayback({ playback, tables }: Runtime): IntroPlayback | null {
  if (!playback) return null
  if (tables.IntroPlayback.rows.length === 0) playback.outcome ??= outcomeIfCut(playback, 'aborted')
  return playback.outcome ? null : playback
}

/** Once the last frame has been reached, whatever cuts the fade-out short leaves the playback completed. */
export function outcomeIfCut<Early>(playback: IntroPlayback, early: Early): Early | 'completed' {
  return playback.phase === 'fadingOut' ? 'completed' : early
}
