import { type Container, DEG_TO_RAD, Matrix, type Renderer } from 'pixi.js'
import type { Screen } from '../../components/screen.js'
import type { CameraPose } from '../../sequence/types.js'
import type { Edits } from '../host/edits.js'

/** The game's own camera: the world point at the centre of the screen, with a zoom (default 1) and a roll in degrees. */
export type HostCamera = Pick<CameraPose, 'x' | 'y'> & Partial<Pick<CameraPose, 'zoom' | 'roll'>>

/** Frames the host's world containers, whose parents are in screen space. */
export class Camera {
  viewHeight: number | undefined
  reducedMotion = false
  free: CameraPose | null = null
  readonly #screen: () => Readonly<Screen>
  readonly #renderer: Renderer
  readonly #worlds = new Set<Container>()
  /** The world of a host that frames it through `frame`. */
  #framed: Container | undefined
  #given: HostCamera | undefined

  constructor(screen: () => Readonly<Screen>, renderer: Renderer) {
    this.#screen = screen
    this.#renderer = renderer
  }

  attach(world: Container): () => void {
    const detach = (): void => void this.#worlds.delete(world.off('destroyed', detach))
    this.#worlds.add(world.on('destroyed', detach))
    return detach
  }

  readonly isWorld = (container: Container): boolean => container === this.#framed || this.#worlds.has(container)

  frame(world: Container, hostCamera: HostCamera): void {
    this.#framed = world
    this.#given = hostCamera
    this.#frame(world, this.#scripted() ?? hostCamera)
  }

  /** The camera last given, or else the one that the first attached world's own transform amounts to. */
  host(): CameraPose | undefined {
    if (this.#given) return poseOf(this.#given)
    const [world] = this.#worlds
    if (!world) return undefined
    const { width, height } = this.#renderer.screen
    world.updateLocalTransform()
    const { x, y } = world.localTransform.applyInverse({ x: width / 2, y: height / 2 })
    return { x, y, zoom: world.scale.y / this.#fit, roll: 0 - world.angle }
  }

  shown(): CameraPose {
    const { width, height } = this.#renderer.screen
    return poseOf(this.#scripted() ?? this.host() ?? { x: width / 2, y: height / 2, zoom: 1 / this.#fit })
  }

  /** From the world to CSS pixels on the canvas. */
  toCss(): Matrix {
    const { x, y, zoom, roll } = this.shown()
    const { screen, canvas } = this.#renderer
    const { clientWidth, clientHeight } = canvas as HTMLCanvasElement
    const scale = zoom * this.#fit
    return new Matrix()
      .setTransform(screen.width / 2, screen.height / 2, x, y, scale, scale, -roll * DEG_TO_RAD, 0, 0)
      .scale(clientWidth / screen.width || 1, clientHeight / screen.height || 1)
  }

  show(edits: Edits): void {
    const camera = this.#worlds.size > 0 && this.#scripted()
    if (!camera) return
    for (const world of this.#worlds) {
      for (const point of [world.pivot, world.position, world.scale]) {
        edits.set(point, 'x', point.x)
        edits.set(point, 'y', point.y)
      }
      edits.set(world, 'rotation', world.rotation)
      this.#frame(world, camera)
    }
  }

  /** Screen units for each world unit at zoom 1. */
  get #fit(): number {
    return this.viewHeight === undefined ? 1 : this.#renderer.screen.height / this.viewHeight
  }

  #scripted(): HostCamera | null {
    const { camera } = this.#screen()
    return this.free ?? (camera && this.reducedMotion ? withoutShake(camera) : camera)
  }

  /** Moves the world so that the camera sees it. */
  #frame(world: Container, { x, y, zoom = 1, roll = 0 }: HostCamera): void {
    const { width, height } = this.#renderer.screen
    world.pivot.set(x, y)
    world.position.set(width / 2, height / 2)
    world.scale.set(zoom * this.#fit)
    // A camera that rolls clockwise sees the world turn the other way.
    world.angle = -roll
  }
}

function poseOf({ x, y, zoom = 1, roll = 0 }: HostCamera): CameraPose {
  return { x, y, zoom, roll }
}

function withoutShake(camera: CameraPose): HostCamera {
  const { x, y, zoom, roll, shake } = camera
  return shake ? { x: x - shake.x, y: y - shake.y, zoom, roll: roll - shake.roll } : camera
}
