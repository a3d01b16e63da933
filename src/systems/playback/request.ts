import type { Loader } from '../../assets/loader-port.js'
import { Tags } from '../../common/tags.js'
import type { Hold } from '../../components/holds.js'
import { attach, detach, spawn, spawnOwned } from '../entities.js'
import { holdOn } from '../holds.js'
import { holdInput, suspendGameplay } from '../input/context.js'
import type { Runtime } from '../runtime.js'
import { NOT_STARTED } from '../timers.js'
import type { PlaybackEntry } from './entry.js'
import { PlaybackHandle } from './handle.js'
import type { Preset } from './presets.js'
import { newAssets, takePreloaded } from './scene-assets.js'

/** Playbacks that end at once, each starting the next, get no further than this in one tick. */
const MOST_CHAINED = 8

/** Makes a playback, and begins it unless it must wait for the foreground. */
export function requestPlayback(
  runtime: Runtime,
  preset: Preset,
  handle = new PlaybackHandle(runtime),
  loader?: Loader,
): PlaybackEntry {
  const { tables } = runtime
  const entity = spawn(runtime)
  const entry: PlaybackEntry = {
    request: { entity, serial: ++runtime.session.serial, ...preset },
    state: {
      entity,
      phase: 'waiting',
      waited: NOT_STARTED,
      finished: false,
      handedOver: false,
      outcome: null,
      cause: null,
      endsInView: false,
    },
    playhead: {
      entity,
      time: 0,
      rate: 1,
      goal: 0,
      nextStop: 0,
      interrupted: false,
      rolling: false,
      pauses: new Set(),
      overrun: 0,
      idle: 0,
      lap: 0,
    },
    cursor: { entity, nextCue: 0, nextWait: 0, fired: new Set(), firesSkipped: false, digest: null },
    cast: { entity, roles: new Map(), missing: new Set(), marks: null, lastSeen: new Map() },
    assets: takePreloaded(runtime, preset) ?? newAssets(preset, loader ?? runtime.loader),
    handle,
    pose: null,
    poseHost: null,
    layers: [],
    actors: [],
    blend: 0,
    identity: '',
    lastCast: null,
    end: null,
    onEnd: [],
  }
  handle.follow(entry)
  runtime.entries[entity] = entry
  runtime.bySerial.set(entry.request.serial, entry)
  attach(runtime, tables.PlaybackRequest, entry.request)
  attach(runtime, tables.PlaybackState, entry.state)
  attach(runtime, tables.Playhead, entry.playhead)
  attach(runtime, tables.CueCursor, entry.cursor)
  attach(runtime, tables.Cast, entry.cast)
  if (preset.foreground && runtime.foreground) attach(runtime, tables.QueuedCutscene, handle)
  else beginPlayback(runtime, entry)
  return entry
}

/** Starts loading, and takes every hold at once. They stand on the playback's own entity, and so go with it. */
export function beginPlayback(runtime: Runtime, entry: PlaybackEntry): void {
  const { tables } = runtime
  const { request, handle } = entry
  const { entity, holds, foreground } = request
  detach(runtime, tables.QueuedCutscene, entity)
  attach(runtime, tables.PlaybackLoad, { entity })
  attach(runtime, tables.Playback, handle)
  if (foreground) {
    runtime.foreground = entry
    attach(runtime, tables.IntroPlayback, handle)
    takeLoadingHold(runtime, entry)
    holdInput(runtime, holdOf(runtime, entry))
    suspendGameplay(runtime, request.tag)
  }
  runtime.screen.protected ||= foreground || request.kind === 'rehearsal'
  if (holds.includes('hud')) {
    attach(runtime, tables.HudHold, holdOf(runtime, entry))
    runtime.screen.hud = false
  }
  holds
    .filter((hold) => hold !== 'input' && hold !== 'hud')
    .forEach((hold, index) => {
      // An entity has room for one suppression.
      const on = index === 0 ? entity : spawnOwned(runtime, request.serial)
      const category = hold === 'ambience' ? Tags.Ambience : hold.normalize()
      attach(runtime, tables.AmbienceSuppression, { ...holdOf(runtime, entry), entity: on, category })
    })
}

/** Lets a playback that was begun within a tick show on that tick, so that nothing is seen between two scenes. */
export function chainWithinTick(runtime: Runtime): void {
  if (runtime.round < MOST_CHAINED && !runtime.screen.loading) runtime.unsettled = true
}

export function takeLoadingHold(runtime: Runtime, entry: PlaybackEntry): void {
  const { LoadingHold } = runtime.tables
  if (!LoadingHold.get(entry.request.entity)) {
    attach(runtime, LoadingHold, { ...holdOf(runtime, entry), held: NOT_STARTED, reported: false })
  }
}

export function holdOf(runtime: Runtime, { request: { entity, kind, tag } }: PlaybackEntry): Hold {
  return holdOn(runtime, entity, kind === 'intro' ? 'intro' : 'cutscene', tag)
}
