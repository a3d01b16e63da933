import type { World } from 'bitecs'
import { type Object3D, PropertyBinding, type Scene } from 'three'
import { ensure } from '../../common/maps.js'
import type { CradlCore } from '../../cradl.js'
import { createCradl } from '../../create.js'
import { FOR_THREE } from '../../defaults.js'
import type { BindingPose, Place, PropertyValue } from '../../sequence/types.js'
import { Driver, type Engine } from '../host/driver.js'
import { type Edits, FOR_GOOD, Journal } from '../host/edits.js'
import { type EngineOptions, installOptions } from '../host/engine-options.js'
import { actorNamed, findByPath, isWithin } from '../host/find-child.js'
import { Props } from '../host/props.js'
import { reportOnce } from '../host/report-once.js'
import type { TroupeOptions } from '../host/troupe.js'
import { playbackGiving } from '../host/troupe.js'
import { ATTACH_TO, ride } from './attach.js'
import { type GameCamera, poseOfCamera, showCamera } from './camera.js'
import type { Cast } from './cast.js'
import { isInScene } from './hierarchy.js'
import { propsIn } from './props.js'
import { ObjectPuppet } from './puppet.js'
import { ThreeView } from './view.js'

export interface StageOptions<Actor> extends EngineOptions<Actor>, TroupeOptions {
  readonly scene: Scene
  readonly camera: GameCamera
  readonly world?: World
}

/** An install whose actors are drawn by a scene's objects, and whose values show while that scene renders. It needs no page. */
export class Stage<Actor> {
  readonly cradl: CradlCore<Actor>
  readonly cast: Cast<Actor>
  readonly view: ThreeView
  readonly driver: Driver<Actor>
  camera: GameCamera
  readonly #scene: Scene
  readonly #report: CradlCore['reportProblem']
  readonly #props: Props<Actor, Object3D>
  readonly #puppets = new WeakMap<Object3D, [ObjectPuppet]>()

  constructor(
    canvas: HTMLCanvasElement,
    options: StageOptions<Actor>,
    castOf: (cradl: CradlCore<Actor>) => Cast<Actor>,
  ) {
    const { scene, camera, world } = options
    const facts = {
      poseOf: (actor: Actor) => this.#poseOf(actor),
      cameraOf: () => poseOfCamera(this.#placedCamera()),
      findActor: (path: string) => {
        const object = findByPath(path, this.#boundAs, this.#find)
        return object && cast.actorOf(object)
      },
      isInGame: (actor: Actor) => isWithin(cast.objectOf(actor), scene),
      clipSeconds: (actor: Actor, clip: string) => this.driver.clipSeconds(actor, clip),
    }
    const cradl: CradlCore<Actor> = createCradl<Actor>({ ...installOptions(options, FOR_THREE), world, ...facts })
    const cast = castOf(cradl)
    this.cradl = cradl
    this.cast = cast
    this.camera = camera
    this.#scene = scene
    this.#report = reportOnce(cradl)
    this.#props = new Props(
      cradl,
      propsIn(scene, () => this.#objectOf(cradl.pawn)),
      options,
    )
    this.view = new ThreeView({
      canvas,
      scene,
      during: (look) => this.driver.during(() => look(this.#placedCamera())),
      clipsOf: (actor) => this.driver.clipsOf(actor as Actor),
      objectOf: (actor) => this.#props.displayOf(actor) ?? this.#objectOf(actor as Actor),
      actorOf: (object) => cast.actorOf(object),
    })
    const engine: Engine<Actor> = {
      puppetsOf: (actor) => this.puppetsOf(actor),
      parentOf: (actor) => cast.parentOf(actor),
      show: (edits) => this.#show(edits),
    }
    this.driver = new Driver(cradl, engine, options)
    this.driver.takeKeptValues()
    cradl.on('valueKept', ({ binding, property, value }, playback) => {
      if (property === ATTACH_TO)
        this.#attach(this.#objectOf(playback?.actorOf(binding)) ?? this.#named(binding), value, FOR_GOOD)
    })
    this.#hook(scene)
  }

  puppetsOf(actor: Actor): readonly ObjectPuppet[] {
    const object = this.cast.objectOf(actor)
    return object ? ensure(this.#puppets, object, newPuppets) : []
  }

  afterTick(): void {
    this.#props.update()
    this.driver.update()
    if (this.cradl.playbacks.length === 0) this.cast.takeBack?.(hasLeft)
  }

  #objectOf(actor: Actor | null | undefined): Object3D | undefined {
    return actor === null || actor === undefined ? undefined : this.cast.objectOf(actor)
  }

  #show(edits: Edits): void {
    const { overrides, actors, screen } = this.cradl
    for (const { actor, values } of overrides) this.#attach(this.#objectOf(actor), values.get(ATTACH_TO), edits, values)
    for (const prop of actors)
      this.#attach(this.#props.displayOf(prop), prop.values?.get(ATTACH_TO), edits, prop.values)
    const pose = this.view.freeCamera ?? screen.camera
    if (pose) showCamera(this.camera, pose, edits)
  }

  #attach(object: Object3D | undefined, to: PropertyValue | undefined, edits: Edits, from?: BindingPose): void {
    if (!object || typeof to !== 'string' || to === '') return
    const carrier = this.#named(to)
    if (!carrier || isWithin(carrier, object)) {
      this.#report(
        `"${object.name}" cannot be attached to "${to}", which ${carrier ? 'is a part of it' : 'is not there'}`,
        { playback: from && playbackGiving(this.cradl, from)?.serial },
      )
      return
    }
    // A puppet notes one transform, and this object's may have done so already.
    const puppet = new ObjectPuppet(object)
    puppet.begin(edits)
    ride(object, carrier, edits)
    puppet.end()
  }

  /** A carrier may be a prop too. */
  #named(path: string): Object3D | undefined {
    const propOf = (name: string): Object3D | undefined =>
      this.#props.displayOf(this.cradl.actors.find(({ binding }) => binding === name))
    return findByPath(path, (name) => this.#boundAs(name) ?? propOf(name), this.#find)
  }

  readonly #boundAs = (name: string): Object3D | undefined => this.#objectOf(actorNamed(this.cradl, name))

  #placedCamera(): GameCamera {
    this.camera.updateWorldMatrix(true, false)
    return this.camera
  }

  /** A game that sets an object's matrix itself leaves its position behind. */
  #poseOf(actor: Actor): Place | undefined {
    const object = this.cast.objectOf(actor)
    if (!object || object.matrixAutoUpdate) return this.driver.poseOf(actor)
    const journal = new Journal()
    new ObjectPuppet(object).begin(journal)
    const pose = this.driver.poseOf(actor)
    journal.undo()
    return pose
  }

  /** GLTFLoader takes the spaces and dots out of names, and a camera is often in no scene. */
  readonly #find = (name: string, within: Object3D = this.#scene): Object3D | undefined => {
    const found = within.getObjectByName(name)
    if (found || name.includes('/')) return found
    const isCamera = within === this.#scene && name === (this.camera.name || 'Camera')
    return within.getObjectByName(PropertyBinding.sanitizeNodeName(name)) ?? (isCamera ? this.camera : undefined)
  }

  #hook(scene: Scene): void {
    const { onBeforeRender, onAfterRender } = scene
    const before: Scene['onBeforeRender'] = (...args) => {
      onBeforeRender.apply(scene, args)
      this.driver.apply()
    }
    const after: Scene['onAfterRender'] = (...args) => {
      this.driver.restore()
      onAfterRender.apply(scene, args)
    }
    scene.onBeforeRender = before
    scene.onAfterRender = after
    this.cradl.onDispose(() => {
      this.driver.reset()
      this.#props.destroy()
      this.cast.takeBack?.(() => true)
      if (scene.onBeforeRender === before) scene.onBeforeRender = onBeforeRender
      if (scene.onAfterRender === after) scene.onAfterRender = onAfterRender
    })
  }
}

const hasLeft = (object: Object3D): boolean => !isInScene(object)
const newPuppets = (object: Object3D): [ObjectPuppet] => [new ObjectPuppet(object)]
