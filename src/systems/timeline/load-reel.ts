import type { Load, Loader } from '../../assets/loader-port.js'
import { splitSoundFiles } from '../../assets/sound-files.js'
import { NeedsPawn, PlaybackLoad } from '../../components/playback.js'
import { Sandboxed } from '../../components/sandboxed.js'
import { PLAYER, PLAYER_PROXY } from '../../sequence/names.js'
import type { Sequence, SequenceSound } from '../../sequence/types.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import { spokenIn, translatedVoice } from '../language/language.js'
import { type Need, need, Unwatched } from '../scene/files.js'
import { whyNoRunner } from '../scene/prepare.js'
import { runnerFor } from '../scene/presets.js'
import { isAttended } from '../scene/state.js'
import { type NeededRig, Reel } from '../stage/reel.js'

/** Asks for the sequence, and once that has come for its proxy, props, sounds, videos and stories. */
export function loadReel(core: Core, scene: number, { sequence: path }: { readonly sequence: string }): boolean {
  const { ecs } = core
  const reel = ecs.get(scene, Reel) ?? startReel(core, scene, path)
  if (!reel.sequence && reel.file.load?.value) askForMedia(core, reel, reel.file.load.value)
  const { sequence } = reel
  if (!sequence) return false
  if (ecs.has(scene, PlaybackLoad) && !ecs.has(scene, Unwatched)) checkFit(core, scene, path, sequence)
  let askedForAll = true
  for (const wait of sequence.waits) {
    const runner = runnerFor(core, wait)
    if (!runner) throw new Error(whyNoRunner(path, wait))
    if (runner.load?.(core, scene, wait) === false) askedForAll = false
  }
  return askedForAll
}

function startReel(core: Core, entity: number, path: string): Reel {
  const subtitleFiles = spokenIn(core, entity)?.language?.files
  const file = need(core, entity, { path, vital: true }, (loader) => loadSequence(loader, path, subtitleFiles))
  const nothingYet = { sequence: null, retranslated: null, rigs: [], sounds: [], videos: [], staged: null }
  return core.ecs.add(Reel, { entity, file, subtitleFiles, ...nothingYet })
}

export function loadSequence(loader: Loader, path: string, subtitleFiles: Reel['subtitleFiles']): Load<Sequence> {
  return subtitleFiles ? loader.sequence(path, subtitleFiles) : loader.sequence(path)
}

/** A cutscene waits for a pawn only if it names one. */
function checkFit(core: Core, scene: number, path: string, { bindings, fadesScreen }: Sequence): void {
  const { ecs } = core
  const namesProxy = bindings.includes(PLAYER_PROXY)
  if ((namesProxy || fadesScreen) && !isAttended(core, scene)) {
    const what = namesProxy ? `name ${PLAYER_PROXY}` : 'fade the screen'
    throw new Error(`${path}: a cutscene in the background may not ${what}. Add "input" to its holds`)
  }
  if ((namesProxy || bindings.includes(PLAYER)) && !ecs.has(scene, NeedsPawn) && !ecs.has(scene, Sandboxed)) {
    ecs.add(NeedsPawn, { entity: scene, beforeLoading: false })
  }
}

function askForMedia(core: Core, reel: Reel, sequence: Sequence): void {
  const scene = reel.entity
  reel.sequence = sequence
  if (core.ecs.has(scene, Unwatched)) return
  askForProxy(core, reel)
  for (const { binding, rig } of sequence.props) reel.rigs.push(askForRig(core, scene, binding, rig, null))
  for (const sound of sequence.sounds) {
    reel.sounds.push(askForSound(core, scene, sound, (loader, path, others) => loader.sound(path, others)))
  }
  for (const video of sequence.videos) {
    reel.videos.push(
      askForSound(core, scene, video, (loader, path, others) => {
        if (!loader.video) throw new Error('it cannot load a video')
        return loader.video(path, others)
      }),
    )
  }
}

function askForSound<Item extends SequenceSound>(
  core: Core,
  scene: number,
  item: Item,
  load: (loader: Loader, path: string, fallbacks: readonly string[] | undefined) => Load<unknown>,
): Item & Need {
  const voice = translatedVoice(spokenIn(core, scene), item.id)
  const { path, fallbacks } = voice === undefined ? item : splitSoundFiles(voice)
  return need(core, scene, { ...item, path, fallbacks }, (loader) => load(loader, path, fallbacks))
}

export function askForProxy(core: Core, { entity, sequence, rigs }: Reel): void {
  const { loadout } = core.player
  const definition = sequence?.bindings.includes(PLAYER_PROXY) && lookUp(core.content.loadouts, loadout)
  if (definition) rigs.push(askForRig(core, entity, PLAYER_PROXY, definition.visuals, loadout))
}

function askForRig(core: Core, scene: number, binding: string, path: string, loadout: string | null): NeededRig {
  return need(core, scene, { binding, loadout, path }, (loader) => loader.rig(path, loadout === null ? 'prop' : 'ship'))
}
