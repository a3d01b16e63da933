import type Phaser from 'phaser'
import { ensure } from '../../common/maps.js'
import type { Playback } from '../../components/playback-view.js'
import type { CradlCore } from '../../cradl.js'
import { createCradl } from '../../create.js'
import { FOR_PHASER } from '../../defaults.js'
import type { Place } from '../../sequence/types.js'
import { connectEngine, type Page } from '../host/connect-page.js'
import { Driver } from '../host/driver.js'
import { installOptions } from '../host/engine-options.js'
import { actorNamed, findByPath } from '../host/find-child.js'
import { engineVolumes } from '../host/game-volume.js'
import { provideImage } from '../host/images.js'
import { SpriteClips } from './animation.js'
import { SuspendedBodies } from './bodies.js'
import { mainCameraOf, poseOfCamera } from './camera.js'
import { childrenOf, findObject, isDrawn } from './find-object.js'
import { type Drawable, isGameObject, type PhaserActor, type PhaserOptions } from './options.js'
import { ObjectPuppet } from './puppet.js'
import { Stage } from './stage.js'
import { PhaserView } from './view.js'

const SCENE_PAUSED = 'Phaser.ScenePaused'

const isRunning = ({ sys }: Phaser.Scene): boolean => sys.isActive()

/** The one install that a game's scenes share, which is why music and stories outlast any of them. */
export class GameInstall {
  readonly cradl: CradlCore<PhaserActor>
  readonly page: Page
  readonly view: PhaserView
  readonly #options: PhaserOptions
  readonly #driver: Driver<PhaserActor>
  readonly #puppets = new WeakMap<Drawable, [ObjectPuppet]>()
  readonly #scenes: Phaser.Scenes.SceneManager
  readonly #bodies: SuspendedBodies
  /** The scene that each playback pauses and ends with. */
  readonly #owners = new Map<Playback<PhaserActor>, Phaser.Scene>()
  /** Every running scene that has taken the stage, the latest last. */
  readonly #claims: Phaser.Scene[] = []
  /** Those still fading out after their scene shut down, which the next scene must not adopt. */
  readonly #stopped = new WeakSet<Playback<PhaserActor>>()
  #stage: Stage | null = null
  #steppedAt = Infinity
  #pausedHold: { release(): void } | null = null

  constructor(game: Phaser.Game, options: PhaserOptions) {
    const facts = {
      poseOf: (actor: PhaserActor) => (isGameObject(actor) ? driver.poseOf(actor) : (actor as Place)),
      cameraOf: () => {
        const camera = mainCameraOf(this.#scene)
        return camera && poseOfCamera(camera)
      },
      findActor: (path: string) =>
        findByPath(
          path,
          (name) => actorNamed(cradl, name),
          (name, within) => this.#find(name, within),
        ),
      isInGame: (actor: PhaserActor) => isGameObject(actor) && isDrawn(actor),
      clipSeconds: (actor: PhaserActor, clip: string) => driver.clipSeconds(actor, clip),
    }
    const cradl: CradlCore<PhaserActor> = createCradl<PhaserActor>({
      ...installOptions(options, FOR_PHASER),
      ...facts,
    })
    const engine = {
      puppetsOf: (actor: PhaserActor) => this.#puppetsOf(actor),
      parentOf: (actor: PhaserActor) => (actor as Drawable).parentContainer,
    }
    const driver: Driver<PhaserActor> = new Driver<PhaserActor>(cradl, engine, options)
    const withdrawImages = cradl.loader.media?.provide('image', provideImage)
    this.cradl = cradl
    this.view = new PhaserView(game, {
      shot: () => cradl.screen.camera,
      bounded: options.cameraBounds !== false,
      during: (look) => driver.during(look),
      clipsOf: (actor) => driver.clipsOf(actor as PhaserActor),
      displayOf: (actor) => this.#stage?.props.displayOf(actor),
    })
    this.#options = options
    this.#driver = driver
    this.#scenes = game.scene
    this.#bodies = new SuspendedBodies(cradl)
    driver.takeKeptValues()
    engineVolumes.set(cradl, () => (game.sound.mute ? 0 : game.sound.volume))
    const overlay = { ...options.overlay, fade: false, letterbox: false }
    const pageOptions = { project: this.view.project, ...options, overlay }
    this.page = connectEngine(cradl, game.canvas, pageOptions, () => this.#stage?.props.update())
    // After every scene's update and physics, so that a sequence sees this frame's positions.
    game.events.on('poststep', this.#step, this).once('destroy', cradl.dispose)
    game.events.on('prerender', driver.apply, driver).on('postrender', driver.restore, driver)
    cradl.onDispose(() => {
      game.events.off('prerender', driver.apply, driver).off('postrender', driver.restore, driver)
      driver.reset()
      game.events.off('poststep', this.#step, this).off('destroy', cradl.dispose)
      this.#bodies.resumeAll()
      this.#show(null)
      withdrawImages?.()
    })
  }

  get #scene(): Phaser.Scene | null {
    return this.#stage?.scene ?? null
  }

  /** Makes this the scene that cutscenes show in. Without `force`, only if no other that runs is. */
  claim(scene: Phaser.Scene, force: boolean): void {
    if (this.cradl.disposed || (!force && this.#claims.some(isRunning))) return
    if (this.#claims.includes(scene)) this.#claims.splice(this.#claims.indexOf(scene), 1)
    this.#claims.push(scene)
    this.#show(scene)
  }

  /** Takes the stage, and with it whatever has travelled here. */
  arriveIn(scene: Phaser.Scene, arrive: () => void): void {
    const travellers = this.cradl.playbacks.filter((playback) => playback.outlastsArrival)
    arrive()
    this.claim(scene, true)
    for (const playback of travellers) if (this.#owners.has(playback)) this.#owners.set(playback, scene)
  }

  /** Has the install forget a game object when it is destroyed. */
  watch(actor: PhaserActor): void {
    if (isGameObject(actor)) actor.off('destroy', this.#forget).once('destroy', this.#forget)
  }

  /** Gives a playback to the scene on stage, unless it has one. */
  adopt(playback: Playback<PhaserActor>): void {
    const scene = this.#scene
    if (!scene || !this.#claims.includes(scene) || this.#owners.has(playback)) return
    this.#owners.set(playback, scene)
    playback.ended.then(() => this.#owners.delete(playback))
  }

  shutDown(scene: Phaser.Scene): void {
    if (this.cradl.disposed) return
    for (const [playback, owner] of this.#owners) {
      if (owner !== scene) continue
      playback.resume(SCENE_PAUSED)
      this.#owners.delete(playback)
      // One that travels goes on in the next scene.
      if (playback.outlastsArrival) continue
      playback.stop()
      this.#stopped.add(playback)
    }
    if (this.#claims.includes(scene)) this.#claims.splice(this.#claims.indexOf(scene), 1)
    this.#show(this.#claims.at(-1) ?? null)
  }

  #find(name: string, within: PhaserActor | undefined): PhaserActor | undefined {
    const object = findObject(within ? childrenOf(within) : (this.#scene?.sys.displayList.list ?? []), name)
    if (object) this.watch(object)
    return object
  }

  #puppetsOf(actor: PhaserActor): readonly ObjectPuppet[] {
    if (!isGameObject(actor) || !actor.scene) return []
    return ensure(this.#puppets, actor, this.#newPuppets)
  }

  readonly #newPuppets = (object: Drawable): [ObjectPuppet] => {
    this.watch(object)
    return [new ObjectPuppet(object, this.#options.sortByY ?? false, object.anims && new SpriteClips(object))]
  }

  readonly #forget = (object: PhaserActor): void => {
    if (!this.cradl.disposed) this.cradl.forget(object)
  }

  #show(scene: Phaser.Scene | null): void {
    if (scene === this.#scene) return
    this.#stage?.destroy()
    this.view.scene = scene
    this.#stage = scene && new Stage(this.cradl, scene, this.view, this.#options)
  }

  #step(time: number, delta: number): void {
    const { cradl } = this
    // Phaser smooths its delta, and caps it just after boot and while blurred. Sound and video keep real time.
    const milliseconds = time > this.#steppedAt ? time - this.#steppedAt : delta
    this.#steppedAt = time
    this.#driver.reset()
    this.#chooseScene()
    this.#followScenes()
    this.#stage?.beforeTick()
    this.page.update(milliseconds / 1000)
    if (cradl.disposed) return
    this.#bodies.update()
    const { context } = cradl.input
    this.#stage?.holdInput(
      cradl.screen.loading || (context !== null && context !== 'gameplay' && context !== SCENE_PAUSED),
    )
  }

  /** Until a scene claims the stage, the first that runs has it, so that the editor has something to show. */
  #chooseScene(): void {
    if (this.#scene?.sys.isActive()) return
    const running = this.#claims.length > 0 ? this.#claims.findLast(isRunning) : this.#scenes.scenes.find(isRunning)
    if (running) this.#show(running)
  }

  #followScenes(): void {
    const { playbacks, playback: foreground } = this.cradl
    for (let index = 0; index < playbacks.length; index++) {
      const playback = playbacks[index]
      if (!this.#stopped.has(playback) && !playback.outlastsArrival) this.adopt(playback)
      const paused = !playback.outlastsArrival && this.#owners.get(playback)?.sys.isActive() === false
      if (paused === playback.pauses.has(SCENE_PAUSED)) continue
      if (paused) playback.pause(SCENE_PAUSED)
      else playback.resume(SCENE_PAUSED)
    }
    // The presses meant for a pause menu must not skip or advance what waits beneath it, nor its text cover the menu.
    const covered = foreground?.pauses.has(SCENE_PAUSED) ?? false
    if (covered === (this.#pausedHold !== null)) return
    this.page.element.style.visibility = covered ? 'hidden' : ''
    this.#pausedHold?.release()
    this.#pausedHold = covered ? this.cradl.hold({ input: true, reason: SCENE_PAUSED }) : null
  }
}
