import type { Load, Loader } from '../../assets/loader-port.js'
import { removeItem } from '../../common/lists.js'
import type { Row } from '../../components/define.js'
import type { Needed } from '../../components/playback-view.js'
import type { Core } from '../core.js'
import { releaseLoad, startLoad } from '../loads.js'
import { defineSideTable } from '../world/side-table.js'
import { rootOf } from './state.js'

export interface Need<Value = unknown> extends Needed<Value> {
  /** True when the scene fails without it. It plays without any other. */
  readonly vital?: boolean
}

/** The files that a scene has asked for. The first is its main one, which names the rest. */
interface Files extends Row {
  readonly needs: Need[]
}

interface OwnLoader extends Row {
  readonly loader: Loader
}

export const Files = defineSideTable<Files>('Files', {
  release(core, { needs }) {
    for (const each of needs) releaseNeed(core, each)
  },
})

/** On a scene whose files are not the game's, such as an editor's unsaved ones. */
export const OwnLoader = defineSideTable<OwnLoader>('OwnLoader')

/** On a scene that needs only the files which say what its effects are. */
export const Unwatched = defineSideTable('Unwatched')

const NONE: readonly never[] = []

export function loaderOf(core: Core, entity: number): Loader {
  return core.ecs.get(rootOf(core, entity), OwnLoader)?.loader ?? core.loader
}

export function needsOf({ ecs }: Core, scene: number): readonly Need[] {
  return ecs.get(scene, Files)?.needs ?? NONE
}

/** Starts a load that the scene waits for, and that is released when the scene goes. */
export function need<Value, Details extends { readonly path: string; readonly vital?: boolean }>(
  core: Core,
  scene: number,
  details: Details,
  start: (loader: Loader) => Load<Value>,
): Details & Need<Value> {
  const load = startLoad(core, details.path, () => start(loaderOf(core, scene)))
  return addNeed(core, scene, { ...details, load })
}

export function addNeed<Added extends Need>({ ecs }: Core, scene: number, added: Added): Added {
  const files = ecs.get(scene, Files) ?? ecs.add(Files, { entity: scene, needs: [] })
  files.needs.push(added)
  return added
}

export function releaseNeed(core: Core, needed: Needed<unknown>): void {
  const { load } = needed
  needed.load = null
  releaseLoad(core, needed.path, load)
}

export function dropNeed(core: Core, scene: number, dropped: Need): void {
  removeItem(core.ecs.of(scene, Files).needs, dropped)
  releaseNeed(core, dropped)
}

/** Releases everything, so that the scene's runner asks afresh. */
export function unload(core: Core, scene: number): void {
  for (const runner of core.installed.runners) runner.unload?.(core, scene)
  core.ecs.remove(scene, Files)
}

export function pendingFiles(core: Core, scene: number): string[] {
  return needsOf(core, scene).flatMap(({ path, load }) => (load?.status === 'pending' ? path : []))
}

/** What the main file names is known only once it has come, so that file counts for a fixed share. */
const MAIN_SHARE = 0.1

export function progressOf(core: Core, scene: number): number {
  const shareOf = ({ load }: Need): number => (load?.status === 'pending' ? load.progress || 0 : 1)
  const [main, ...others] = needsOf(core, scene)
  if (main?.load?.status !== 'done') return main ? MAIN_SHARE * shareOf(main) : 0
  const arrived = others.reduce((sum, other) => sum + shareOf(other), 0)
  return others.length === 0 ? 1 : MAIN_SHARE + ((1 - MAIN_SHARE) * arrived) / others.length
}
