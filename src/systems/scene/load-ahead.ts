import type { CutsceneDefinition } from '../../assets/pack.js'
import { sameName } from '../../common/names.js'
import { PlaybackRequest, Preload } from '../../components/playback.js'
import { QueuedCutscene } from '../../components/playback-view.js'
import { checkText } from '../checks.js'
import type { Core } from '../core.js'
import { awaitsLanguage } from '../language/language.js'
import { needsOf, pendingFiles, unload } from './files.js'
import { cutsceneId, cutsceneNamed, runnerFor } from './presets.js'

/** Loads for what is not playing yet: preloads, and the next cutscene in line. */
export function loadAhead(core: Core): void {
  const { ecs } = core
  for (const { entity, id } of ecs.query(Preload)) askFor(core, entity, cutsceneNamed(core, id))
  const [next] = ecs.query(QueuedCutscene)
  if (next) askFor(core, next.entity, ecs.of(next.entity, PlaybackRequest).definition)
}

/** True when it has asked for all that it can. */
function askFor(core: Core, entity: number, definition: CutsceneDefinition = {}): boolean {
  // The language says which voices to ask for.
  if (awaitsLanguage(core)) return false
  try {
    return runnerFor(core, definition)?.load?.(core, entity, definition) ?? true
  } catch {
    // The scene meets the same fault when it begins, and reports it then.
    return true
  }
}

export function entitiesAhead({ ecs }: Core): number[] {
  return [...ecs.query(Preload), ...ecs.query(QueuedCutscene).slice(0, 1)].map(({ entity }) => entity)
}

export function unloadAhead(core: Core): void {
  for (const entity of entitiesAhead(core)) unload(core, entity)
}

export function preload(core: Core, name: string): void {
  const { ecs } = core
  const id = cutsceneId(core, name)
  if (ecs.find(Preload, id).size > 0) return
  askFor(core, ecs.add(Preload, { entity: ecs.spawn(), id }).entity, cutsceneNamed(core, id))
}

export function isPreloaded(core: Core, name: string): boolean {
  const preloaded = core.ecs.query(Preload).find(({ id }) => sameName(id, name))
  if (!preloaded) return true
  const { entity, id } = preloaded
  if (needsOf(core, entity).some(({ vital, load }) => vital && load?.status === 'failed')) return true
  return askFor(core, entity, cutsceneNamed(core, id)) && pendingFiles(core, entity).length === 0
}

/** The pack is not asked, since new content may have dropped the cutscene. */
export function releasePreload(core: Core, name: string): void {
  checkText('cutscene', name)
  releasePreloads(core, (id) => sameName(id, name))
}

export function releasePreloads({ ecs }: Core, matches: (id: string) => boolean = () => true): void {
  for (const { entity, id } of ecs.query(Preload)) if (matches(id)) ecs.despawn(entity)
}
