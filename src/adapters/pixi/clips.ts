import { type AnimatedSprite, type Container, Sprite, type Texture } from 'pixi.js'
import type { Load, Loader } from '../../assets/loader-port.js'
import { FileRig } from '../../rig/file-rig.js'
import { noSuchClip } from '../../rig/missing-clip.js'
import type { Rig } from '../../rig/port.js'
import type { Edits } from '../host/edits.js'
import type { ClipLayer, Clips, Keeping } from '../host/puppet.js'
import { rigClips } from '../host/rig-clips.js'
import type { Report } from './report.js'
import {
  type Animations,
  frameAt,
  listsOf,
  ownFrames,
  secondsOf,
  showTexture,
  spriteTextureOf,
} from './sprite-clips.js'

/** Where an attached container's clips come from: a rig, a Pixi sheet or lists of frames, or a sheet's path in the pack. */
export type ClipSource = Rig | Animations | string

/** A load from the pack, or a rig that is ready. */
export type Sheet = Partial<Load<Rig>>

export interface ClipContext {
  readonly loader: Loader
  readonly report: Report
  /** The serial of the rehearsal that has the screen, if one has. */
  rehearsal(): number | undefined
  /** The time of a rig's idling. */
  idleTime(): number
}

const NO_NAMES: readonly string[] = []

function isRig(source: ClipSource | undefined): source is Rig {
  return typeof (source as Rig | undefined)?.advance === 'function'
}

/** Undefined for a container with nothing to play clips from. */
export function clipsOf(
  container: Container,
  source: ClipSource | undefined,
  context: ClipContext,
): (Clips & { readonly sheet?: Sheet; release?(): void }) | undefined {
  if (isRig(source)) return new RigClips(container, { value: source }, context)
  if (source && !(container instanceof Sprite))
    throw new TypeError('a sheet’s clips need a Sprite or an AnimatedSprite to play on')
  if (typeof source === 'string') return new RigClips(container, context.loader.rig(source, 'prop'), context)
  return source || 'gotoAndStop' in container ? frameClips(container as AnimatedSprite, source) : undefined
}

/** Lists of frames, by name. With none, any name is an `AnimatedSprite`'s present frames. */
function frameClips(sprite: AnimatedSprite, animations: Animations | undefined): Clips {
  const lists = animations && listsOf(animations)
  const names = lists ? Object.keys(lists).filter((name) => lists[name].length > 0) : NO_NAMES
  const framesOf = (name: string): ReturnType<typeof ownFrames> => (lists ? lists[name] : ownFrames(sprite))
  const has = (name: string): boolean => !lists || names.includes(name)
  const textureOf = (name: string): Texture => frameAt(sprite, framesOf(name), 0)
  return {
    names: () => names,
    whyNot: (name) => (has(name) ? undefined : noSuchClip('its sprite', name, names)),
    secondsOf: (name) => (has(name) ? secondsOf(sprite, framesOf(name)) : undefined),
    show: ([{ name, time }], edits) => showTexture(sprite, frameAt(sprite, framesOf(name), time), edits),
    playing: () => names.find((name) => textureOf(name) === (sprite.textures?.[0] ?? sprite.texture)),
    keep(name, how) {
      if (!sprite.gotoAndStop) {
        sprite.texture = textureOf(name)
        return () => !sprite.destroyed && sprite.texture === textureOf(name)
      }
      sprite.textures = [...framesOf(name)] as Texture[]
      sprite.loop ||= how === 'loop'
      if (how !== 'still') sprite.gotoAndPlay(sprite.loop ? 0 : sprite.totalFrames - 1)
    },
  }
}

/**
 * A rig's clips, or those of a sheet that may still be loading. One that fails or throws plays no more: in the game, or
 * in the one rehearsal where that happened.
 */
class RigClips implements Clips {
  readonly sheet: Sheet
  readonly #sprite: Sprite | undefined
  readonly #context: ClipContext
  #clips: Clips | undefined
  /** By the serials of rehearsals, and as undefined for the game. */
  readonly #brokenIn = new Set<number | undefined>()
  #own: Texture | undefined
  #kept: { readonly name: string; readonly texture: Texture } | undefined

  constructor(container: Container, sheet: Sheet, context: ClipContext) {
    this.#sprite = container instanceof Sprite ? container : undefined
    this.sheet = sheet
    this.#context = context
  }

  names(): readonly string[] {
    return this.#loaded()?.names() ?? NO_NAMES
  }

  whyNot(name: string): string | undefined {
    return this.#loaded()?.whyNot(name)
  }

  secondsOf(name: string): number | undefined {
    return this.#loaded()?.secondsOf(name)
  }

  playing(): string | undefined {
    return this.#kept?.texture === this.#sprite?.texture ? this.#kept?.name : undefined
  }

  show(layers: readonly ClipLayer[], edits: Edits): void {
    const rig = this.sheet.value
    if (!this.#loaded() || !rig) return
    const rehearsal = this.#context.rehearsal()
    this.#guard(rehearsal, () => this.#clips?.show(layers, edits))
    edits.onUndo(() => this.#guard(rehearsal, () => rig.advance(0)))
    const texture = rig instanceof FileRig && spriteTextureOf(rig)
    if (texture && this.#sprite) showTexture(this.#sprite, texture, edits)
  }

  /** A sprite cannot play a sheet of ours by itself, so it is left on one frame. */
  keep(name: string, how: Keeping): (() => boolean) | undefined {
    const rig = this.sheet.value
    if (!this.#sprite || !(rig instanceof FileRig)) return
    const { loop = true, duration = 0 } = rig.definition.clips.get(name) ?? {}
    rig.scrub(0, name, how !== 'own' || loop ? 0 : duration)
    const texture = spriteTextureOf(rig)
    rig.advance(0)
    if (!texture) return
    ;(this.#sprite as { stop?(): void }).stop?.()
    this.#own ??= this.#sprite.texture
    this.#sprite.texture = texture
    this.#kept = { name, texture }
    return () => this.playing() === name
  }

  /** The sheet's textures go with its load, so a sprite that was left on one gets its own back. */
  release(): void {
    if (this.#own && this.playing() && this.#sprite?.destroyed === false) this.#sprite.texture = this.#own
    this.sheet.release?.()
  }

  #loaded(): Clips | undefined {
    const { value, error } = this.sheet
    if (error) this.#break(this.#context.rehearsal(), 'sheet failed', error)
    if (value) this.#clips ??= rigClips(value, this.#context.idleTime)
    return this.#brokenIn.size > 0 && this.#brokenIn.has(this.#context.rehearsal()) ? undefined : this.#clips
  }

  #guard(rehearsal: number | undefined, work: () => void): void {
    try {
      if (!this.#brokenIn.has(rehearsal)) work()
    } catch (error) {
      this.#break(rehearsal, 'rig threw', error)
    }
  }

  #break(rehearsal: number | undefined, what: string, error: unknown): void {
    if (this.#brokenIn.has(rehearsal)) return
    this.#brokenIn.add(rehearsal)
    this.#context.report(`An attached ${what}, and plays no more clips`, error, rehearsal)
  }
}
