import { type Object3D, type PerspectiveCamera, PropertyBinding, type Scene } from 'three'
import type { CradlCore } from '../../cradl.js'
import { createCradl } from '../../create.js'
import type { BindingPose } from '../../sequence/types.js'
import { Drivers } from '../host/drivers.js'
import { type EngineOptions, installOptions } from '../host/engine-options.js'
import { onKeptValue } from '../host/kept-values.js'
import { reportOnce } from '../host/report-once.js'
import { CameraDriver, poseOfCamera } from './camera.js'
import { ClipDriver, type ClipOptions } from './clips.js'
import { ObjectDriver } from './object-driver.js'
import { keepValue, poseOf } from './properties.js'
import { Props } from './props.js'
import { ThreeView } from './view.js'

/** An install whose actors are a scene's objects, and whose values show while that scene renders. It needs no page. */
export class Stage {
  readonly cradl: CradlCore<Object3D>
  readonly view: ThreeView
  readonly clipOptions = new WeakMap<Object3D, ClipOptions>()
  readonly #camera: PerspectiveCamera
  readonly #cameraDriver: CameraDriver
  readonly #drivers: Drivers<Object3D>
  readonly #props: Props
  #hiddenPawn: Object3D | null = null
  /** A mirror renders the scene again in the middle of a render. */
  #renders = 0

  constructor(canvas: HTMLCanvasElement, scene: Scene, camera: PerspectiveCamera, options: EngineOptions<Object3D>) {
    const cradl: CradlCore<Object3D> = createCradl<Object3D>({
      ...installOptions(options),
      poseOf: (object) => poseOf(object, cradl.overrideOf(object)),
      cameraOf() {
        camera.updateWorldMatrix(true, false)
        return poseOfCamera(camera.matrixWorld, camera.fov, camera.zoom)
      },
      findActor: (name) => findByName(scene, camera, name),
    })
    const report = reportOnce(cradl)
    const createDriver = (object: Object3D, values: BindingPose): ObjectDriver =>
      new ObjectDriver(object, values, new ClipDriver(object, values, this.clipOptions.get(object) ?? {}, report))
    this.cradl = cradl
    this.view = new ThreeView(canvas, scene)
    this.#camera = camera
    this.#cameraDriver = new CameraDriver(camera)
    this.#drivers = new Drivers(cradl, createDriver)
    this.#props = new Props(cradl, scene, createDriver, report)
    onKeptValue(cradl, keepValue)
    this.#hook(scene)
  }

  /** A render that threw never reached its end, so each frame starts with this too. */
  restore(): void {
    this.#renders = 0
    if (this.#hiddenPawn) this.#hiddenPawn.visible = true
    this.#hiddenPawn = null
    this.#cameraDriver.restore()
    this.#props.restore()
    this.#drivers.restore()
  }

  afterTick(): void {
    if (!this.cradl.disposed) this.#props.update()
  }

  #apply(): void {
    const { screen, pawn } = this.cradl
    this.#drivers.apply()
    this.#props.apply()
    if (pawn?.visible && !screen.pawnVisible) {
      pawn.visible = false
      this.#hiddenPawn = pawn
    }
    const pose = this.view.freeCamera ?? screen.camera
    if (pose) this.#cameraDriver.apply(pose)
    this.view.noteDrawn(this.#camera)
  }

  #hook(scene: Scene): void {
    const { onBeforeRender, onAfterRender } = scene
    const before: Scene['onBeforeRender'] = (...args) => {
      onBeforeRender.apply(scene, args)
      if (!this.cradl.disposed && this.#renders++ === 0) this.#apply()
    }
    const after: Scene['onAfterRender'] = (...args) => {
      if (--this.#renders <= 0) this.restore()
      onAfterRender.apply(scene, args)
    }
    scene.onBeforeRender = before
    scene.onAfterRender = after
    this.cradl.onDispose(() => {
      this.restore()
      this.#props.destroy()
      if (scene.onBeforeRender === before) scene.onBeforeRender = onBeforeRender
      if (scene.onAfterRender === after) scene.onAfterRender = onAfterRender
    })
  }
}

/** GLTFLoader takes the spaces and dots out of names, and a camera is often in no scene. */
function findByName(scene: Scene, camera: PerspectiveCamera, name: string): Object3D | undefined {
  const found = scene.getObjectByName(name) ?? scene.getObjectByName(PropertyBinding.sanitizeNodeName(name))
  return found ?? (name === (camera.name || 'Camera') ? camera : undefined)
}
