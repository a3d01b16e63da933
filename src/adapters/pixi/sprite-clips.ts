import { type AnimatedSprite, type FrameObject, Rectangle, type Sprite, type Spritesheet, Texture } from 'pixi.js'
import type { Picture } from '../../rig/definition.js'
import type { FileRig } from '../../rig/file-rig.js'
import type { Edits } from '../host/edits.js'
import { textureOf } from './textures.js'

/** A Pixi sprite sheet, or lists of frames by the name of their clip. */
export type Animations =
  Pick<Spritesheet, 'animations'> | Readonly<Record<string, readonly Texture[] | readonly FrameObject[]>>

type Frames = readonly (Texture | FrameObject)[]

/** At an `animationSpeed` of 1, Pixi shows 60 frames a second. */
const PIXI_FRAME_MS = 1000 / 60
const DEFAULT_FRAME_MS = 100
const ROUNDING = 1e-6

const pointOf = ({ x, y }: { x: number; y: number }): { x: number; y: number } => ({ x, y })

const spriteTextures = new WeakMap<Texture, Map<Picture, Texture>>()

export function listsOf(animations: Animations): Readonly<Record<string, Frames>> {
  const { animations: nested } = animations
  return (nested && !Array.isArray(nested) ? nested : animations) as Record<string, Frames>
}

/** An `AnimatedSprite`'s own frames, with their times if it was given any. */
export function ownFrames(sprite: AnimatedSprite): Frames {
  const textures = sprite.textures as Texture[]
  // Pixi has no public way to read the times back.
  const times = (sprite as unknown as { _durations: number[] | null })._durations
  return times ? textures.map((texture, index) => ({ texture, time: times[index] })) : textures
}

function millisecondsOf(sprite: Sprite | AnimatedSprite, frame: Frames[number]): number {
  if (!(frame instanceof Texture)) return frame.time
  return 'animationSpeed' in sprite ? PIXI_FRAME_MS : DEFAULT_FRAME_MS
}

const speedOf = (sprite: Sprite | AnimatedSprite): number =>
  'animationSpeed' in sprite ? Math.abs(sprite.animationSpeed) : 1

/** One pass, at the sprite's own speed. Undefined if that is 0. */
export function secondsOf(sprite: Sprite | AnimatedSprite, frames: Frames): number | undefined {
  const seconds = frames.reduce((sum, frame) => sum + millisecondsOf(sprite, frame), 0) / 1000 / speedOf(sprite)
  return Number.isFinite(seconds) ? seconds : undefined
}

/** The frame that the sprite would show, at its own speed, this long after it started on these. */
export function frameAt(sprite: Sprite | AnimatedSprite, frames: Frames, seconds: number): Texture {
  const lengthOf = (frame: Frames[number]): number => millisecondsOf(sprite, frame)
  let left = seconds * 1000 * speedOf(sprite) + ROUNDING
  if (!('loop' in sprite) || sprite.loop) left %= frames.reduce((sum, frame) => sum + lengthOf(frame), 0)
  let index = 0
  for (; index < frames.length - 1 && left >= lengthOf(frames[index]); index++) left -= lengthOf(frames[index])
  const frame = frames[index]
  return frame instanceof Texture ? frame : frame.texture
}

/** The frame of a sheet, with the size, trim and anchor that Pixi's own `Spritesheet` gives it. */
export function spriteTextureOf(rig: FileRig): Texture | undefined {
  const { frame } = rig
  if (!frame) return undefined
  const cut = textureOf(rig, frame)
  const { trim, pivot, density = 1 } = frame
  if (!trim) return cut
  const made = spriteTextures.get(cut) ?? new Map<Picture, Texture>()
  if (!made.has(frame)) {
    const area = (...sides: number[]): Rectangle => new Rectangle(...sides.map((side) => side / density))
    const texture = new Texture({
      source: cut.source,
      orig: area(0, 0, trim.width, trim.height),
      trim: area(trim.x, trim.y, cut.width, cut.height),
      defaultAnchor: pivot ? { x: pivot[0] / trim.width, y: pivot[1] / trim.height } : undefined,
    })
    spriteTextures.set(cut, made.set(frame, texture))
  }
  return made.get(frame)
}

/** Shows another texture on a host's sprite. */
export function showTexture(sprite: Sprite | AnimatedSprite, texture: Texture, edits: Edits): void {
  // A sprite that was given a width rescales itself to each texture.
  const own = { texture: sprite.texture, anchor: pointOf(sprite.anchor), scale: pointOf(sprite.scale) }
  edits.onUndo(() => sprite.destroyed || Object.assign(sprite, own))
  sprite.texture = texture
  if ('updateAnchor' in sprite && sprite.updateAnchor && texture.defaultAnchor) sprite.anchor = texture.defaultAnchor
}
