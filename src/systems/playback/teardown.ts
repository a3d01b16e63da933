import { despawn, despawnOwned } from '../entities.js'
import { emit } from '../report.js'
import type { Runtime } from '../runtime.js'
import { clearRoles, unstage } from './cast.js'
import { endPlayback } from './ending.js'
import type { PlaybackEntry } from './entry.js'
import { unlistIdentity } from './identity.js'
import { releaseLoads } from './scene-assets.js'

/** The one way in which a playback ends. The caller covers the screen. */
export function tearDown(runtime: Runtime, entry: PlaybackEntry): void {
  const { request, state } = entry
  const { tables } = runtime
  endPlayback(runtime, entry, 'aborted')
  const outcome = state.outcome ?? 'aborted'
  const end = state.cause === null ? { outcome } : { outcome, cause: state.cause }
  entry.end = end
  runtime.orphans.delete(entry)
  runtime.bySerial.delete(request.serial)
  unlistIdentity(runtime, entry)
  if (runtime.foreground === entry) runtime.foreground = null

  // Its last events are heard after its roles are gone.
  const names = [...entry.cast.roles.keys()]
  entry.lastCast = new Map(names.map((name) => [name, entry.handle.actorOf(name)]))

  runtime.storyteller?.leave(entry)
  // A host may have taken either component off, and left the entity with its holds.
  despawn(runtime, tables.PlaybackRequest, request)
  despawn(runtime, tables.PlaybackState, state)
  if (runtime.entries[request.entity] === entry) runtime.entries[request.entity] = undefined
  unstage(runtime, entry)
  despawnOwned(runtime, request.serial)
  clearRoles(runtime, entry)
  releaseLoads(runtime, entry.assets)

  emit(
    runtime,
    request.kind === 'intro' ? { type: 'introEnded', ...end } : { type: 'cutsceneEnded', id: request.id, ...end },
    entry,
  )
  for (const settle of entry.onEnd.splice(0)) settle(end)
}

/** Ends every playback, in the order in which they were asked for. A skip that came first still counts. */
export function abortPlaybacks(runtime: Runtime): void {
  for (const entry of runtime.bySerial.values()) tearDown(runtime, entry)
}
