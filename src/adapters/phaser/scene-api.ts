import type Phaser from 'phaser'
import type { CradlCore } from '../../cradl.js'
import type { ScriptsApi } from '../../systems/scripts/api.js'
import type { ConversationsApi } from '../../systems/story/api.js'
import type { Page } from '../host/connect-page.js'
import type { EngineView } from '../host/stage-view.js'
import { objectsIn } from './find-object.js'
import type { GameInstall } from './game-install.js'
import { isGameObject, type PhaserActor } from './options.js'
import { marksOf } from './tiled-marks.js'

/** A scene cannot see the plugin's options, so it is typed as if `extras` had added conversations and scripts. */
type Stories = Omit<ConversationsApi & ScriptsApi, 'components'>

/** The game's instance, as one scene has it. The scene's listeners, holds, marks and playbacks end with the scene. */
export interface PhaserCradl extends CradlCore<PhaserActor>, Stories {
  readonly view: EngineView
  readonly page: Page
  /** Binds the middle of each named object in the map's object layers, unless a game object has that name. */
  addMarks(map: Phaser.Tilemaps.Tilemap): void
}

/** Wraps the calls that tie something to the scene. Everything else is the install's own, by inheritance. */
export function createSceneApi(install: GameInstall, scene: Phaser.Scene): PhaserCradl {
  const { cradl, view, page } = install
  const cleanUps = new Set<() => void>()
  const marks = new Map<string, PhaserActor>()

  function untilShutdown(cleanUp: () => void): () => void {
    const once = (): void => {
      if (cleanUps.delete(once) && !cradl.disposed) cleanUp()
    }
    cleanUps.add(once)
    return once
  }

  function dropMark(name: string): void {
    const mark = marks.get(name)
    if (mark && !cradl.disposed) cradl.forget(mark)
    marks.delete(name)
  }

  function shutDown(): void {
    for (const cleanUp of cleanUps) cleanUp()
    for (const name of marks.keys()) dropMark(name)
    install.shutDown(scene)
  }

  const own: Partial<PhaserCradl> = {
    view,
    page,
    use(feature) {
      cradl.use(feature)
      return api as never
    },
    addMarks(map) {
      if (!Array.isArray(map?.objects))
        throw new TypeError('addMarks needs a tilemap, as from this.make.tilemap({ key }).')
      const taken = new Set(cradl.bound.flatMap(({ actor, name }) => (isGameObject(actor) ? [name] : [])))
      const drawn = new Set(objectsIn(scene.sys.displayList.list).map(({ name }) => name))
      for (const [name, place] of marksOf(map)) if (!taken.has(name) && !drawn.has(name)) api.bind(place, name)
    },
    bind(actor, name) {
      cradl.bind(actor, name)
      // Maps often name a spawn point after what spawns there.
      if (marks.get(name) !== actor) dropMark(name)
      if (!isGameObject(actor)) marks.set(name, actor)
      install.watch(actor)
      install.claim(scene, false)
    },
    possess(actor) {
      cradl.possess(actor)
      install.watch(actor)
      install.claim(scene, true)
    },
    arrive: (level, options) => install.arriveIn(scene, () => cradl.arrive(level, options)),
    play(id, options) {
      const playback = cradl.play(id, options)
      for (const actor of Object.values(options?.bindings ?? {})) install.watch(actor)
      install.claim(scene, false)
      install.adopt(playback)
      return playback
    },
    on: (type, listener) => untilShutdown(cradl.on(type, listener)),
    hold(options) {
      const hold = cradl.hold(options)
      return { release: untilShutdown(() => hold.release()) }
    },
  }
  const api: PhaserCradl = Object.create(cradl, Object.getOwnPropertyDescriptors(own))
  scene.sys.events.on('shutdown', shutDown).once('destroy', shutDown)
  return api
}
