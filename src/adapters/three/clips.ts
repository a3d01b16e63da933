import {
  type AnimationAction,
  type AnimationClip,
  AnimationMixer,
  LoopOnce,
  type Object3D,
  PropertyBinding,
  Vector3,
} from 'three'
import { ensure } from '../../common/maps.js'
import { noSuchClip } from '../../rig/missing-clip.js'
import type { Edits } from '../host/edits.js'
import type { ClipLayer, Clips } from '../host/puppet.js'
import { isInScene } from './hierarchy.js'
import { measurePace } from './pace.js'

const scale = new Vector3()

export interface ClipOptions {
  /** What a scene's clips may name, such as a glTF's `animations`. Default: the object's own `animations`. */
  readonly clips?: readonly AnimationClip[]
  /** The names of those that stay on their last frame. The rest loop. */
  readonly once?: readonly string[]
  /** The way that the model faces. Default: `+z`, as glTF says. */
  readonly front?: '+z' | '-z'
}

/**
 * Scrubs an object's clips through a mixer of its own, so that the game's mixer keeps its actions, weights and times.
 * An action notes the pose that it finds when it starts, fades from that, and puts it back when it stops.
 */
export class ModelClips implements Clips {
  readonly blends = true
  options: ClipOptions = {}
  readonly #object: Object3D
  readonly #paces = new WeakMap<AnimationClip, number>()
  #mixer: AnimationMixer | undefined
  #names: readonly string[] = []

  constructor(object: Object3D) {
    this.#object = object
  }

  /** 1 if the model faces +z, and -1 if -z. */
  get forward(): number {
    return this.options.front === '-z' ? -1 : 1
  }

  names(): readonly string[] {
    const clips = this.#clips
    const names = this.#names
    if (names.length !== clips.length || clips.some(({ name }, index) => name !== names[index]))
      this.#names = clips.map(({ name }) => name)
    return this.#names
  }

  whyNot(name: string): string | undefined {
    if (this.#find(name)) return undefined
    if (this.#clips.length > 0) return noSuchClip('it', name, this.names())
    return `it has no clip "${name}". Give its clips with bind(object, name, { clips: gltf.animations })`
  }

  secondsOf(name: string): number | undefined {
    return this.#find(name)?.duration
  }

  paceOf(name: string): number | undefined {
    const clip = this.#find(name)
    if (!clip) return undefined
    const pace = ensure(this.#paces, clip, () => measurePace(this.#object, clip, this.forward) ?? 0)
    return pace * Math.abs(this.#object.getWorldScale(scale).z) || undefined
  }

  show(layers: readonly ClipLayer[], edits: Edits): void {
    for (const { name, time, weight } of layers) {
      const action = this.#actionOf(name)
      if (!action) continue
      const { duration } = action.getClip()
      action.play().weight = weight
      action.time = action.loop === LoopOnce || duration === 0 ? Math.min(time, duration) : time % duration
    }
    this.#mixer?.update(0)
    edits.onUndo(this.#stop)
  }

  /** The game's mixer is not ours to start, so the object is left in the clip's last pose. */
  keep(name: string): () => boolean {
    const { tracks = [], duration = 0 } = this.#find(name) ?? {}
    const bindings = (tracks as (AnimationClip['tracks'][number] & Interpolated)[]).map((track) => {
      const binding = PropertyBinding.create(this.#object, track.name) as unknown as Accessor
      binding.setValue(track.createInterpolant().evaluate(duration), 0)
      return binding
    })
    const pose = (): unknown[] => {
      const values: unknown[] = []
      for (const binding of bindings) binding.getValue(values, values.length)
      return values
    }
    const left = pose()
    return () => isInScene(this.#object) && pose().every((value, index) => value === left[index])
  }

  get #clips(): readonly AnimationClip[] {
    return this.options.clips ?? this.#object.animations
  }

  readonly #stop = (): void => void this.#mixer?.stopAllAction()

  #find(name: string): AnimationClip | undefined {
    return this.#clips.find((clip) => clip.name === name)
  }

  #actionOf(name: string): AnimationAction | undefined {
    const clip = this.#find(name)
    if (!clip) return undefined
    this.#mixer ??= new AnimationMixer(this.#object)
    const action = this.#mixer.clipAction(clip)
    return this.options.once?.includes(name) ? action.setLoop(LoopOnce, 1) : action
  }
}

/** three's types leave these methods out. */
interface Interpolated {
  createInterpolant(): { evaluate(time: number): ArrayLike<number> }
}

interface Accessor {
  getValue(into: unknown[], offset: number): void
  setValue(values: ArrayLike<number>, offset: number): void
}
