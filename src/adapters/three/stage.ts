import { type Object3D, PropertyBinding, type Scene } from 'three'
import { ensure } from '../../common/maps.js'
import type { CradlCore } from '../../cradl.js'
import { createCradl } from '../../create.js'
import { FOR_THREE } from '../../defaults.js'
import type { BindingPose, Place, PropertyValue } from '../../sequence/types.js'
import { Driver } from '../host/driver.js'
import { type Edits, FOR_GOOD, Journal } from '../host/edits.js'
import { type EngineOptions, installOptions } from '../host/engine-options.js'
import { findByPath } from '../host/find-child.js'
import { Props } from '../host/props.js'
import { reportOnce } from '../host/report-once.js'
import type { TroupeOptions } from '../host/troupe.js'
import { ATTACH_TO, isWithin, ride } from './attach.js'
import { type GameCamera, poseOfCamera, showCamera } from './camera.js'
import { propsIn } from './props.js'
import { ObjectPuppet } from './puppet.js'
import { ThreeView } from './view.js'

/** An install whose actors are a scene's objects, and whose values show while that scene renders. It needs no page. */
export class Stage {
  readonly cradl: CradlCore<Object3D>
  readonly view: ThreeView
  readonly driver: Driver<Object3D>
  camera: GameCamera
  readonly #scene: Scene
  readonly #report: (message: string) => void
  readonly #props: Props<Object3D, Object3D>
  readonly #puppets = new WeakMap<Object3D, [ObjectPuppet]>()

  constructor(
    canvas: HTMLCanvasElement,
    scene: Scene,
    camera: GameCamera,
    options: EngineOptions<Object3D> & TroupeOptions,
  ) {
    const facts = {
      poseOf: (object: Object3D) => this.#poseOf(object),
      cameraOf: () => poseOfCamera(this.#placedCamera()),
      findActor: (path: string) => findByPath(cradl, path, (name, within) => this.#find(name, within)),
      clipSeconds: (object: Object3D, clip: string) => this.driver.clipSeconds(object, clip),
    }
    const cradl: CradlCore<Object3D> = createCradl<Object3D>({ ...installOptions(options, FOR_THREE), ...facts })
    this.cradl = cradl
    this.camera = camera
    this.#scene = scene
    this.#props = new Props(
      cradl,
      propsIn(scene, () => cradl.pawn),
      options,
    )
    this.view = new ThreeView({
      canvas,
      scene,
      during: (look) => this.driver.during(() => look(this.#placedCamera())),
      clipsOf: (actor) => this.driver.clipsOf(actor as Object3D),
      objectOf: (actor) =>
        (actor as Object3D | null)?.isObject3D ? (actor as Object3D) : this.#props.displayOf(actor),
    })
    this.driver = new Driver(
      cradl,
      {
        puppetsOf: (object) => this.puppetsOf(object),
        show: (edits) => {
          for (const { actor, values } of cradl.overrides) this.#attach(actor, values.get(ATTACH_TO), edits)
          for (const prop of cradl.actors) this.#attach(this.#props.displayOf(prop), prop.values?.get(ATTACH_TO), edits)
          const pose = this.view.freeCamera ?? cradl.screen.camera
          if (pose) showCamera(this.camera, pose, edits)
        },
      },
      options,
    )
    this.driver.takeKeptValues()
    cradl.on('valueKept', ({ binding, property, value }, playback) => {
      if (property === ATTACH_TO) this.#attach(playback?.actorOf(binding) ?? this.#named(binding), value, FOR_GOOD)
    })
    this.#report = reportOnce(cradl)
    this.#hook(scene)
  }

  puppetsOf(object: Object3D): [ObjectPuppet] {
    return ensure(this.#puppets, object, newPuppets)
  }

  afterTick(): void {
    this.#props.update()
    this.driver.update()
  }

  #attach(object: Object3D | undefined, to: PropertyValue | undefined, edits: Edits): void {
    if (!object || typeof to !== 'string' || to === '') return
    const carrier = this.#named(to)
    if (!carrier || isWithin(carrier, object)) {
      this.#report(
        `"${object.name}" cannot be attached to "${to}", which ${carrier ? 'is a part of it' : 'is not there'}`,
      )
      return
    }
    // A puppet notes one transform, and this object's may have done so already.
    const puppet = new ObjectPuppet(object)
    puppet.begin(edits)
    ride(object, carrier, edits)
    puppet.end()
  }

  #named(path: string): Object3D | undefined {
    const { bound, actors, pawn } = this.cradl
    const cast = (name: string): Object3D | undefined =>
      (name === 'Player' ? pawn : bound.find((one) => one.name === name)?.actor) ??
      this.#props.displayOf(actors.find(({ binding }) => binding === name))
    return findByPath(this.cradl, path, (name, within) => (within ? undefined : cast(name)) ?? this.#find(name, within))
  }

  #placedCamera(): GameCamera {
    this.camera.updateWorldMatrix(true, false)
    return this.camera
  }

  /** A part of something that is driven, such as a walker's head, is where the scene has it. */
  #poseOf(object: Object3D): Place | undefined {
    const { cradl, driver } = this
    let carrier = object.parent
    while (carrier && !isDriven(cradl.overrideOf(carrier))) carrier = carrier.parent
    if (carrier && !cradl.overrideOf(object)?.properties.length) return driver.during(() => driver.poseOf(object))
    if (object.matrixAutoUpdate) return driver.poseOf(object)
    const journal = new Journal()
    new ObjectPuppet(object).begin(journal)
    const pose = driver.poseOf(object)
    journal.undo()
    return pose
  }

  /** GLTFLoader takes the spaces and dots out of names, and a camera is often in no scene. */
  #find(name: string, within: Object3D = this.#scene): Object3D | undefined {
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
      if (scene.onBeforeRender === before) scene.onBeforeRender = onBeforeRender
      if (scene.onAfterRender === after) scene.onAfterRender = onAfterRender
    })
  }
}

const isDriven = (values: BindingPose | undefined): boolean => Boolean(values?.properties.length || values?.clip)
const newPuppets = (object: Object3D): [ObjectPuppet] => [new ObjectPuppet(object)]
