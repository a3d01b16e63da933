import { sameName } from '../../common/names.js'
import { checkName, idIn } from '../checks.js'
import { attach, despawnWhere, detach, spawn } from '../entities.js'
import { failureOf } from '../loads.js'
import { reportProblem } from '../report.js'
import { entryAt, type Runtime } from '../runtime.js'
import { stagePose } from './cast.js'
import type { SceneAssets } from './entry.js'
import { cutsceneRequest } from './presets.js'
import { newAssets, pendingFiles, releaseAssets, requestAssets, storiesOf } from './scene-assets.js'

/** Loads for what is not playing yet: preloads, the next cutscene in line, and subtitles in a new language. */
export function loadAhead(runtime: Runtime): void {
  const { Preload, QueuedCutscene, Retranslating } = runtime.tables
  if (Preload.rows.length + QueuedCutscene.rows.length + Retranslating.rows.length === 0) return
  for (const assets of assetsAhead(runtime)) requestAssets(runtime, assets)
  for (const row of [...Retranslating.rows]) {
    const entry = entryAt(runtime, row)
    const { retranslated, path } = entry.assets
    if (retranslated?.status === 'pending') continue
    detach(runtime, Retranslating, row.entity)
    if (retranslated?.status === 'failed')
      reportProblem(runtime, `The subtitles stay as they were: ${failureOf(path, retranslated)}`)
    else if (entry.pose) stagePose(runtime, entry)
  }
}

export function assetsAhead(runtime: Runtime): SceneAssets[] {
  const next = runtime.tables.QueuedCutscene.rows.slice(0, 1).map((row) => entryAt(runtime, row).assets)
  return [...runtime.preloads.values(), ...next]
}

export function resetLoadsAhead(runtime: Runtime): void {
  for (const assets of assetsAhead(runtime)) releaseAssets(runtime, assets)
}

export function preload(runtime: Runtime, name: string): void {
  const { cutscenes = {} } = runtime.content
  const id = idIn('cutscene', name, cutscenes)
  if (runtime.preloads.has(id)) return
  const assets = newAssets(cutsceneRequest(id, cutscenes[id]), runtime.loader)
  runtime.preloads.set(id, assets)
  attach(runtime, runtime.tables.Preload, { entity: spawn(runtime), id })
  requestAssets(runtime, assets)
}

export function isPreloaded(runtime: Runtime, name: string): boolean {
  const assets = runtime.preloads.get(idIn('cutscene', name, runtime.content.cutscenes))
  if (!assets?.sequence) return assets === undefined || assets.sequenceLoad?.status === 'failed'
  const storyPending = storiesOf(assets).some((path) => runtime.storyteller?.load(assets, path).status === 'pending')
  return !storyPending && pendingFiles(assets).length === 0
}

/** The pack is not asked, since new content may have dropped the cutscene. */
export function releasePreload(runtime: Runtime, name: string): void {
  checkName('cutscene', name)
  releasePreloads(runtime, (id) => sameName(id, name))
}

export function releasePreloads(runtime: Runtime, matches: (id: string) => boolean = () => true): void {
  despawnWhere(runtime, runtime.tables.Preload, ({ id }) => matches(id))
}
