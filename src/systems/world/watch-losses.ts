import type { Row, Table } from '../../components/table.js'
import { loseRows } from '../entities.js'
import { unlistBinding } from '../playback/bindings.js'
import { vacateRoles } from '../playback/cast.js'
import { settleOutcome } from '../playback/ending.js'
import { dropDriven } from '../playback/layers.js'
import { releaseAssets } from '../playback/scene-assets.js'
import { guard } from '../report.js'
import type { Runtime } from '../runtime.js'

/** A playback cannot go on without any one of these that it had. */
const VITAL = [
  ...(['PlaybackRequest', 'PlaybackState', 'Playhead', 'CueCursor', 'Cast', 'PlaybackLoad', 'Staged'] as const),
  ...(['ExitBlend', 'Ending', 'Playback', 'IntroPlayback', 'QueuedCutscene'] as const),
]

/** Keeps the side tables true, whatever a host removes. These run inside bitECS, so none changes the world. */
export function watchLosses(runtime: Runtime): void {
  const { tables } = runtime
  // All rows go at once, before a host's observer can call an action that would remove the entity a second time.
  tables.Owned.onLost = ({ entity }) => loseRows(runtime, entity)
  for (const name of VITAL) {
    ;(tables[name] as Table<Row>).onLost = ({ entity }) => {
      const entry = runtime.entries[entity]
      if (!entry || entry.end) return
      if (!entry.state.outcome) settleOutcome(entry, 'aborted')
      runtime.orphans.add(entry)
    }
  }
  tables.Pawn.onLost = () => losePawn(runtime)
  tables.Binding.onLost = (binding) => unlistBinding(runtime, binding)
  tables.Role.onLost = (role) => vacateRoles(runtime, role)
  tables.Override.onLost = ({ entity }) => dropDriven(runtime, entity)
  tables.Preload.onLost = ({ id }) => {
    const assets = runtime.preloads.get(id)
    runtime.preloads.delete(id)
    if (assets) releaseAssets(runtime, assets)
  }
  tables.Watched.onLost = ({ entity }) => {
    const callbacks = runtime.onGone.get(entity) ?? []
    runtime.onGone.delete(entity)
    for (const callback of callbacks) guard(runtime, 'observer', 'an actor that is gone', callback)
  }
}

export function losePawn(runtime: Runtime): void {
  runtime.castStale = true
  for (const hooks of runtime.hooks) hooks.onPawnLost?.()
}
