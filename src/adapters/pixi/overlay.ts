import { Container, type Rectangle, Sprite, Texture } from 'pixi.js'
import type { Screen } from '../../components/screen.js'

/** The fade and the letterbox bars, in screen space. */
export class Overlay {
  readonly container = new Container({ label: 'cradl overlay', eventMode: 'none' })
  readonly #barShare: number
  readonly #fade = this.#addBlack('fade')
  readonly #top = this.#addBlack('top bar')
  readonly #bottom = this.#addBlack('bottom bar')

  constructor(barShare: number) {
    this.#barShare = barShare
  }

  update({ fade, letterbox }: Pick<Screen, 'fade' | 'letterbox'>, { width, height }: Rectangle): void {
    if (this.container.destroyed) return
    const bar = Math.round(height * this.#barShare * letterbox)
    this.#fade.alpha = fade
    cover(this.#fade, 0, width, fade > 0 ? height : 0)
    cover(this.#top, 0, width, bar)
    cover(this.#bottom, height - bar, width, bar)
  }

  destroy(): void {
    this.container.destroy({ children: true })
  }

  #addBlack(label: string): Sprite {
    return this.container.addChild(new Sprite({ label, texture: Texture.WHITE, tint: 0, visible: false }))
  }
}

function cover(sprite: Sprite, y: number, width: number, height: number): void {
  sprite.visible = height > 0
  if (!sprite.visible) return
  sprite.y = y
  sprite.setSize(width, height)
}
