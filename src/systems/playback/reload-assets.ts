import { PLAYER_PROXY } from '../../sequence/names.js'
import { attach } from '../entities.js'
import { releaseLoad } from '../loads.js'
import { entryAt, type Runtime } from '../runtime.js'
import { unstage } from './cast.js'
import { hasStarted, type SceneAssets } from './entry.js'
import { languageOf } from './language.js'
import { assetsAhead, resetLoadsAhead } from './load-ahead.js'
import { takeLoadingHold } from './request.js'
import { loadSequence, releaseNeed, requestProxy } from './scene-assets.js'

/** Until it plays, a playback wears the latest loadout: a parked one goes back to loading. */
export function changeLoadout(runtime: Runtime): void {
  for (const assets of assetsAhead(runtime)) replaceProxy(runtime, assets)
  const entry = runtime.foreground
  if (!entry?.assets.sequence?.bindings.includes(PLAYER_PROXY) || entry.state.outcome || hasStarted(entry)) return
  if (entry.state.phase === 'parked') {
    unstage(runtime, entry)
    takeLoadingHold(runtime, entry)
    attach(runtime, runtime.tables.PlaybackLoad, { entity: entry.request.entity })
    entry.state.phase = 'loading'
  }
  replaceProxy(runtime, entry.assets)
}

function replaceProxy(runtime: Runtime, assets: SceneAssets): void {
  for (const rig of assets.rigs) if (rig.binding === PLAYER_PROXY) releaseNeed(runtime, rig)
  assets.rigs = assets.rigs.filter((rig) => rig.binding !== PLAYER_PROXY)
  requestProxy(runtime, assets)
}

/** Subtitle files are part of the sequence, so a playback that names any loads that again, and plays on meanwhile. */
export function changeLanguage(runtime: Runtime): void {
  resetLoadsAhead(runtime)
  const { Playback, Retranslating } = runtime.tables
  for (const row of [...Playback.rows]) {
    const { assets } = entryAt(runtime, row)
    if (!assets.sequenceLoad || assets.files === languageOf(runtime)?.files) continue
    if (!assets.sequence) {
      releaseLoad(runtime, assets.path, assets.sequenceLoad)
      assets.sequenceLoad = null
    } else if (assets.sequence.subtitleFiles?.length) {
      releaseLoad(runtime, assets.path, assets.retranslated)
      assets.retranslated = loadSequence(runtime, assets)
      attach(runtime, Retranslating, { entity: row.entity })
    }
  }
}
