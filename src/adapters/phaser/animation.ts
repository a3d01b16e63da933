import type Phaser from 'phaser'
import type { BindingPose } from '../../sequence/types.js'
import type { Driver } from '../host/drivers.js'
import type { Drawable } from './options.js'

type Animation = Phaser.Animations.Animation

/** The frame that the animation shows `seconds` after it starts, with its frames' durations, yoyo and repeats. */
export function frameAt(animation: Animation, seconds: number): Phaser.Animations.AnimationFrame {
  const { frames, msPerFrame, yoyo, repeat, repeatDelay } = animation
  const last = frames.length - 1
  const steps = yoyo && last > 0 ? 2 * last : last + 1
  let lap = repeatDelay
  for (let step = 0; step < steps; step++) lap += frames[last - Math.abs(last - step)].duration || msPerFrame
  // The nudge keeps a time on a frame's edge from rounding down into the frame before.
  const elapsed = Math.max(0, seconds * 1000) + 1e-6
  let left = repeat >= 0 && elapsed >= lap * (repeat + 1) ? Infinity : elapsed % lap
  for (let step = 0; step < steps; step++) {
    const frame = frames[last - Math.abs(last - step)]
    left -= frame.duration || msPerFrame
    if (left < 0) return frame
  }
  return frames[yoyo ? 0 : last]
}

/** Shows a clip's frame on a sprite. Its own animation runs on underneath, and raises its events as ever. */
export class AnimationDriver implements Driver {
  readonly #sprite: Drawable
  readonly #values: BindingPose
  readonly #report: (message: string) => void
  #clip: string | null = null
  #animation: Animation | undefined
  #own: Phaser.Textures.Frame | null = null
  #originX = 0.5
  #originY = 0.5
  #width = 0
  #height = 0

  constructor(sprite: Drawable, values: BindingPose, report: (message: string) => void) {
    this.#sprite = sprite
    this.#values = values
    this.#report = report
  }

  apply(): void {
    const sprite = this.#sprite
    const { clip } = this.#values
    if (clip !== this.#clip) this.#animation = clip === null ? undefined : this.#find(clip)
    this.#clip = clip
    if (!this.#animation) return
    this.#own = sprite.frame
    this.#originX = sprite.originX
    this.#originY = sprite.originY
    this.#width = sprite.width
    this.#height = sprite.height
    const { frame } = frameAt(this.#animation, this.#values.clipTime)
    this.#show(frame, frame.realWidth, frame.realHeight)
    if (frame.customPivot) sprite.setOrigin(frame.pivotX, frame.pivotY)
    else sprite.updateDisplayOrigin()
  }

  restore(): void {
    if (!this.#own) return
    this.#show(this.#own, this.#width, this.#height).setOrigin(this.#originX, this.#originY)
    this.#own = null
  }

  /** The size is written plainly, since Phaser's ways to set it also resize an Arcade body or the pointer's hit area. */
  #show(frame: Phaser.Textures.Frame, width: number, height: number): Drawable {
    const sprite = this.#sprite.setFrame(frame, false, false)
    sprite.width = width
    sprite.height = height
    return sprite
  }

  #find(clip: string): Animation | undefined {
    const { anims, scene, texture } = this.#sprite
    const prefixed = `${texture?.key}-${clip}`
    const found = anims && (anims.get(clip) ?? scene.sys.anims.get(prefixed) ?? scene.sys.anims.get(clip))
    if (found?.frames.length > 0) return found
    const cause = anims ? `no animation has the key "${clip}" or "${prefixed}"` : 'it is not a Sprite'
    this.#report(`"${this.#values.binding}" cannot play the clip "${clip}": ${cause}`)
    return undefined
  }
}
