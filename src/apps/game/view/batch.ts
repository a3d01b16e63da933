import { type BLEND_MODES, type IParticle, ParticleContainer } from 'pixi.js'
import { WHITE } from './palette.js'
import type { Frame } from './sheet.js'

/** Sprites of one sheet, listed afresh on every frame and drawn in one call. No entity owns a display object. */
export class Batch {
  readonly container: ParticleContainer
  readonly #pool: IParticle[] = []
  #count = 0

  constructor(blendMode: BLEND_MODES = 'normal') {
    const dynamicProperties = { vertex: true, position: true, rotation: true, uvs: true, color: true }
    this.container = new ParticleContainer({ dynamicProperties, blendMode })
  }

  /** `stretch` multiplies the scale along the sprite's own x. */
  put(frame: Frame, x: number, y: number, angle = 0, scale = 1, tint = WHITE, alpha = 1, stretch = 1): void {
    if (alpha <= 0) return
    const { texture } = frame
    if (this.#count === this.#pool.length) {
      this.#pool.push({ x, y, scaleX: 1, scaleY: 1, anchorX: 0.5, anchorY: 0.5, rotation: 0, color: 0, texture })
    }
    const particle = this.#pool[this.#count]
    particle.texture = texture
    particle.x = x
    particle.y = y
    particle.rotation = angle
    particle.scaleY = scale * frame.scale
    particle.scaleX = particle.scaleY * stretch
    particle.color = ((Math.min(alpha, 1) * 255) << 24) | ((tint & 0xff) << 16) | (tint & 0xff00) | (tint >> 16)
    this.container.particleChildren[this.#count++] = particle
  }

  /** Ends this frame's list. */
  flush(): void {
    const { container } = this
    container.particleChildren.length = this.#count
    if (this.#count) container.texture = this.#pool[0].texture
    this.#count = 0
  }
}
