import { type AnimatedSprite, type Container, Sprite, type Texture } from 'pixi.js'
import type { Load, Loader } from '../../assets/loader-port.js'
import { FileRig } from '../../rig/file-rig.js'
import { missingClip, noSuchClip } from '../../rig/missing-clip.js'
import type { Rig } from '../../rig/port.js'
import type { BindingPose } from '../../sequence/types.js'
import type { Report, ReportClip } from './report.js'
import { type Animations, frameAt, listsOf, ownFrames, spriteTextureOf, TextureSwap } from './sprite-clips.js'

/** Where an attached container's clips come from: a rig, a Pixi sheet or lists of frames, or a sheet's path in the pack. */
export type ClipSource = Rig | Animations | string

export interface ClipContext {
  readonly loader: Loader
  readonly report: Report
  readonly reportClip: ReportClip
}

function isRig(source: ClipSource | undefined): source is Rig {
  return typeof (source as Rig | undefined)?.advance === 'function'
}

export function checkClipSource(container: Container, source: ClipSource | undefined): void {
  if (!source || isRig(source) || container instanceof Sprite) return
  throw new TypeError('a sheet’s clips need a Sprite or an AnimatedSprite to play on')
}

/** Plays a binding's clips on one of the host's containers. */
export class ClipPlayer {
  readonly #sprite: Sprite | null
  readonly #swap: TextureSwap | null
  readonly #context: ClipContext
  readonly #animations: Animations | undefined
  readonly #load: Load<Rig> | undefined
  #rig: Rig | undefined
  #texture: Texture | undefined
  #playing = false
  #broken = false

  /** Null for a container with nothing to play clips from. */
  static for(container: Container, source: ClipSource | undefined, context: ClipContext): ClipPlayer | null {
    return source || 'gotoAndStop' in container ? new ClipPlayer(container, source, context) : null
  }

  private constructor(container: Container, source: ClipSource | undefined, context: ClipContext) {
    this.#sprite = container instanceof Sprite ? container : null
    this.#swap = this.#sprite && new TextureSwap(this.#sprite)
    this.#context = context
    if (isRig(source)) this.#rig = source
    else if (typeof source === 'string') this.#load = context.loader.rig(source, 'prop')
    else this.#animations = source
  }

  /** Poses it under the binding's clip, or with no clip hands it back to the host. `time` is that of its idling. */
  update(values: BindingPose | undefined, time: number): void {
    this.#texture = undefined
    if (this.#broken) return
    try {
      if (this.#load?.error) throw new Error(this.#load.error)
      this.#rig ??= this.#load?.value
      const wasPlaying = this.#playing
      this.#playing = Boolean(values?.clip)
      if (values?.clip) this.#play(values, values.clip, time)
      else if (wasPlaying) this.#rig?.advance(0)
    } catch (error) {
      this.#broken = true
      this.#context.report(`An attached ${this.#load ? 'sheet failed' : 'rig threw'}, and plays no more clips`, error)
    }
  }

  apply(): void {
    if (this.#texture) this.#swap?.show(this.#texture)
  }

  restore(): void {
    this.#swap?.restore()
  }

  destroy(): void {
    this.restore()
    this.update(undefined, 0)
    this.#load?.release()
  }

  #play(values: BindingPose, clip: string, time: number): void {
    const rig = this.#rig
    const sprite = this.#sprite
    let cause: string | undefined
    if (rig) {
      cause = missingClip(rig, clip)
      rig.scrub?.(time, clip, values.clipTime)
      if (sprite && !cause && rig instanceof FileRig) this.#texture = spriteTextureOf(rig)
    } else if (sprite && !this.#load) {
      const lists = this.#animations ? listsOf(this.#animations) : { [clip]: ownFrames(sprite as AnimatedSprite) }
      if (Object.hasOwn(lists, clip) && lists[clip].length > 0)
        this.#texture = frameAt(sprite, lists[clip], values.clipTime)
      else cause = noSuchClip('its sprite', clip, Object.keys(lists))
    }
    if (cause) this.#context.reportClip(values, cause)
  }
}
