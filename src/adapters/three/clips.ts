import { type AnimationAction, type AnimationClip, AnimationMixer, LoopOnce, type Object3D } from 'three'
import type { BindingPose } from '../../sequence/types.js'
import type { Driver } from '../host/drivers.js'

export interface ClipOptions {
  /** What a sequence's `clips` may name, such as a glTF's `animations`. Default: the object's own `animations`. */
  readonly clips?: readonly AnimationClip[]
  /** The names of those that stay on their last frame. The rest loop. */
  readonly once?: readonly string[]
}

/**
 * Scrubs a binding's clips through a mixer of its own, so that the game's mixer keeps its actions, weights and times.
 * An action notes the pose that it finds when it starts, and puts it back when it stops.
 */
export class ClipDriver implements Driver {
  readonly #object: Object3D
  readonly #values: BindingPose
  readonly #options: ClipOptions
  readonly #report: (message: string) => void
  #mixer: AnimationMixer | undefined
  #clip: string | null = null
  #action: AnimationAction | undefined

  constructor(object: Object3D, values: BindingPose, options: ClipOptions, report: (message: string) => void) {
    this.#object = object
    this.#values = values
    this.#options = options
    this.#report = report
  }

  apply(): void {
    const { clip } = this.#values
    if (clip !== this.#clip) this.#action = clip === null ? undefined : this.#find(clip)
    this.#clip = clip
    const action = this.#action
    if (!action) return
    const { clipTime } = this.#values
    const { duration } = action.getClip()
    action.play().time = action.loop === LoopOnce || duration === 0 ? Math.min(clipTime, duration) : clipTime % duration
    action.getMixer().update(0)
  }

  restore(): void {
    this.#action?.stop()
  }

  #find(name: string): AnimationAction | undefined {
    const { clips = this.#object.animations, once } = this.#options
    const clip = clips.find((candidate) => candidate.name === name)
    if (!clip) {
      const known =
        clips.length > 0
          ? `its clips are ${clips.map((other) => `"${other.name}"`).join(', ')}`
          : 'give its clips with bind(object, name, { clips: gltf.animations })'
      this.#report(`"${this.#values.binding}" has no clip "${name}": ${known}`)
      return undefined
    }
    this.#mixer ??= new AnimationMixer(this.#object)
    const action = this.#mixer.clipAction(clip)
    return once?.includes(name) ? action.setLoop(LoopOnce, 1) : action
  }
}
