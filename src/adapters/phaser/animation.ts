import type Phaser from 'phaser'
import type { Edits } from '../host/edits.js'
import type { ClipLayer, Clips, Keeping } from '../host/puppet.js'
import type { Drawable } from './options.js'
import { type Animation, ownAnimations, stateOf, withoutFlippedTwins } from './own-animations.js'

/** One pass, there and back if it has `yoyo`. */
function lapOf({ frames, yoyo }: Animation): Animation['frames'] {
  return yoyo ? [...frames, ...frames.slice(1, -1).reverse()] : frames
}

function millisecondsOf(animation: Animation): number {
  return lapOf(animation).reduce((sum, { duration }) => sum + (duration || animation.msPerFrame), 0)
}

/** The frame that the animation shows `seconds` after it starts, with its frames' durations, yoyo and repeats. */
export function frameAt(animation: Animation, seconds: number): Phaser.Animations.AnimationFrame {
  const { frames, msPerFrame, yoyo, repeat, repeatDelay } = animation
  const lap = millisecondsOf(animation) + repeatDelay
  // The nudge keeps a time on a frame's edge from rounding down into the frame before.
  const elapsed = Math.max(0, seconds * 1000) + 1e-6
  let left = repeat >= 0 && elapsed >= lap * (repeat + 1) ? Infinity : elapsed % lap
  for (const frame of lapOf(animation)) {
    left -= frame.duration || msPerFrame
    if (left < 0) return frame
  }
  return frames[yoyo ? 0 : frames.length - 1]
}

/** Shows a clip's frame on a sprite. Its own animation runs on underneath, and raises its events as ever. */
export class SpriteClips implements Clips {
  readonly #sprite: Drawable
  #own = new Map<string, Animation>()
  #names: readonly string[] = []
  #listedFor = ''

  constructor(sprite: Drawable) {
    this.#sprite = sprite
  }

  names(): readonly string[] {
    const state = stateOf(this.#sprite)
    if (state === this.#listedFor) return this.#names
    this.#own = ownAnimations(this.#sprite)
    this.#names = withoutFlippedTwins(this.#own)
    this.#listedFor = state
    return this.#names
  }

  whyNot(name: string): string | undefined {
    return this.#find(name) ? undefined : `no animation has the key "${name}" or "${this.#sprite.texture.key}-${name}"`
  }

  secondsOf(name: string): number | undefined {
    const animation = this.#find(name)
    return animation && millisecondsOf(animation) / 1000
  }

  playing(): string | undefined {
    const { currentAnim } = this.#sprite.anims
    return this.names().find((name) => this.#own.get(name) === currentAnim)
  }

  /** The size is written plainly, since Phaser's ways to set it also resize an Arcade body or the pointer's hit area. */
  show([{ name, time }]: readonly ClipLayer[], edits: Edits): void {
    const sprite = this.#sprite
    const { frame: own, originX, originY } = sprite
    const { frame } = frameAt(this.#find(name) as Animation, time)
    edits.onUndo(() => sprite.scene && sprite.setFrame(own, false, false).setOrigin(originX, originY))
    edits.set(sprite, 'width', frame.realWidth)
    edits.set(sprite, 'height', frame.realHeight)
    sprite.setFrame(frame, false, true)
  }

  keep(name: string, how: Keeping): undefined {
    const animation = this.#find(name) as Animation
    const repeat = how === 'loop' ? -1 : animation.repeat
    const { anims } = this.#sprite.play({ key: animation.key, repeat }, how === 'own')
    if (how === 'still' || repeat >= 0) anims.stop()
    if (how === 'own' && repeat >= 0) anims.setCurrentFrame(frameAt(animation, Infinity))
  }

  #find(name: string): Animation | undefined {
    this.names()
    const found = this.#own.get(name) ?? this.#sprite.scene.sys.anims.get(name)
    return found?.frames.length ? found : undefined
  }
}
