import type { Load, Loader } from '../../assets/loader-port.js'
import { splitSoundFiles } from '../../assets/sound-files.js'
import type { Needed } from '../../components/playback-view.js'
import { PLAYER_PROXY } from '../../sequence/names.js'
import type { Sequence, SequencePose, SequenceSound, SequenceWait } from '../../sequence/types.js'
import { lookUp } from '../checks.js'
import { despawnWhere } from '../entities.js'
import { releaseLoad, startLoad } from '../loads.js'
import type { Runtime } from '../runtime.js'
import { type NeededRig, type SceneAssets, waitsOf } from './entry.js'
import { languageOf, translatedVoice } from './language.js'
import type { Preset } from './presets.js'

const EMPTY_POSE: SequencePose = {
  bindings: [],
  camera: null,
  fade: 0,
  letterbox: 0,
  subtitle: null,
  subtitles: [],
  sample() {},
  sampleAt() {},
  setMarks() {},
  keptValues: () => [],
}

export function newAssets({ path, conversation }: Preset, loader: Loader): SceneAssets {
  return {
    path,
    conversation,
    loader,
    sequenceLoad: null,
    sequence: null,
    files: undefined,
    retranslated: null,
    rigs: [],
    sounds: [],
    videos: [],
  }
}

/** Hands a cutscene the files that `preload` has kept for it. Any that failed is asked for again. */
export function takePreloaded(runtime: Runtime, { kind, id }: Preset): SceneAssets | undefined {
  const assets = kind === 'cutscene' ? runtime.preloads.get(id) : undefined
  if (!assets) return undefined
  runtime.preloads.delete(id)
  despawnWhere(runtime, runtime.tables.Preload, (preload) => preload.id === id)
  if (loadsOf(assets).some((load) => load.status === 'failed')) releaseAssets(runtime, assets)
  return assets
}

/** Asks for the sequence, and once that has come for its proxy, props, sounds, videos and stories. */
export function requestAssets(runtime: Runtime, assets: SceneAssets): void {
  if (assets.sequence) return
  if (!assets.conversation) assets.sequenceLoad ??= loadSequence(runtime, assets)
  const sequence = assets.conversation ? sequenceOfOneWait(assets.conversation) : assets.sequenceLoad?.value
  if (!sequence) return
  const { loader } = assets
  assets.sequence = sequence
  assets.rigs = []
  requestProxy(runtime, assets)
  for (const { binding, rig } of sequence.props) assets.rigs.push(requestRig(runtime, assets, binding, rig, null))
  assets.sounds = sequence.sounds.map((sound) =>
    requestMedia(runtime, sound, (path, others) => loader.sound(path, others)),
  )
  assets.videos = (sequence.videos ?? []).map((video) =>
    requestMedia(runtime, video, (path, others) => {
      if (!loader.video) throw new Error('it cannot load a video')
      return loader.video(path, others)
    }),
  )
  for (const path of storiesOf(assets)) runtime.storyteller?.load(assets, path)
}

export function loadSequence(runtime: Runtime, assets: SceneAssets): Load<Sequence> {
  const { path, loader } = assets
  const files = languageOf(runtime)?.files
  assets.files = files
  return startLoad(runtime, path, () => (files ? loader.sequence(path, files) : loader.sequence(path)))
}

function sequenceOfOneWait(wait: SequenceWait): Sequence {
  return {
    duration: 0,
    bindings: [],
    cues: [],
    sounds: [],
    props: [],
    kept: [],
    videos: [],
    waits: [wait],
    marks: [],
    fadesScreen: false,
    subtitleFiles: [],
    createPose: () => EMPTY_POSE,
  }
}

function requestMedia<Item extends SequenceSound>(
  runtime: Runtime,
  item: Item,
  load: (path: string, fallbacks: readonly string[] | undefined) => Load<unknown>,
): Item & Needed<unknown> {
  const voice = translatedVoice(runtime, item.id)
  const { path, fallbacks } = voice === undefined ? item : splitSoundFiles(voice)
  return { ...item, path, fallbacks, load: startLoad(runtime, path, () => load(path, fallbacks)) }
}

export function requestProxy(runtime: Runtime, assets: SceneAssets): void {
  const { loadout } = runtime.player
  const definition = lookUp(runtime.content.loadouts, loadout)
  if (definition && assets.sequence?.bindings.includes(PLAYER_PROXY)) {
    assets.rigs.push(requestRig(runtime, assets, PLAYER_PROXY, definition.visuals, loadout))
  }
}

function requestRig(
  runtime: Runtime,
  { loader }: SceneAssets,
  binding: string,
  path: string,
  loadout: string | null,
): NeededRig {
  const role = loadout === null ? 'prop' : 'ship'
  return { binding, loadout, path, load: startLoad(runtime, path, () => loader.rig(path, role)) }
}

export function storiesOf(assets: SceneAssets): string[] {
  return waitsOf(assets).flatMap(({ story }) => story ?? [])
}

/** The files that a playback can do without. */
export function needsOf({ rigs, sounds, videos }: SceneAssets): Needed<unknown>[] {
  return [...rigs, ...sounds, ...videos]
}

function loadsOf(assets: SceneAssets): Load<unknown>[] {
  return [assets.sequenceLoad, ...needsOf(assets).map(({ load }) => load)].filter((load) => load !== null)
}

export function pendingFiles(assets: SceneAssets): string[] {
  const files = [{ path: assets.path, load: assets.sequenceLoad }, ...needsOf(assets)]
  return files.filter(({ load }) => load?.status === 'pending').map(({ path }) => path)
}

/** What a sequence needs is known only once it has come, so the sequence itself counts for a fixed share. */
const SEQUENCE_SHARE = 0.1

export function progressOf(assets: SceneAssets): number {
  const shareOf = (load: Load<unknown> | null): number => (load?.status === 'pending' ? load.progress || 0 : 1)
  if (!assets.sequence) return assets.sequenceLoad ? SEQUENCE_SHARE * shareOf(assets.sequenceLoad) : 0
  const needs = needsOf(assets)
  const arrived = needs.reduce((sum, { load }) => sum + shareOf(load), 0)
  return needs.length === 0 ? 1 : SEQUENCE_SHARE + ((1 - SEQUENCE_SHARE) * arrived) / needs.length
}

export function releaseNeed(runtime: Runtime, need: Needed<unknown>): void {
  const { load } = need
  need.load = null
  releaseLoad(runtime, need.path, load)
}

export function releaseLoads(runtime: Runtime, assets: SceneAssets): void {
  const { path, sequenceLoad, retranslated } = assets
  assets.sequenceLoad = null
  assets.retranslated = null
  for (const need of needsOf(assets)) releaseNeed(runtime, need)
  releaseLoad(runtime, path, sequenceLoad)
  releaseLoad(runtime, path, retranslated)
}

/** Releases everything, so that the next `requestAssets` starts afresh. */
export function releaseAssets(runtime: Runtime, assets: SceneAssets): void {
  releaseLoads(runtime, assets)
  Object.assign(assets, { sequence: null, rigs: [], sounds: [], videos: [] })
}
