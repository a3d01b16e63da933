import { Container, type DestroyOptions, Sprite, type Texture } from 'pixi.js'
import type { PilotPreviewOptions, PortraitSettings } from '../options.js'
import { type Cover, createOffline, createPlaceholder } from './covers.js'
import type { PortraitInstall } from './install.js'
import { showsPortrait } from './shows-portrait.js'

/** The portrait on the HUD: only a view of the capture, so there may be any number, made and destroyed at any time. */
export class PilotPreview extends Container {
  readonly #cradl: PortraitInstall
  readonly #options: PilotPreviewOptions
  readonly #content = new Container()
  readonly #picture: Sprite
  readonly #placeholder = new Container({ label: 'placeholder' })
  readonly #offline = new Container({ label: 'offline' })
  #builtIn: { readonly placeholder?: Cover; readonly offline?: Cover } = {}
  #paintedFor = { width: 0, height: 0, resolution: 0 }
  #blockedAt = -Infinity
  #wasOnStage = false

  constructor(
    cradl: PortraitInstall,
    texture: Texture,
    options: PilotPreviewOptions,
    onTap: (x: number, y: number) => void,
  ) {
    super({ label: 'cradl pilot preview' })
    this.#cradl = cradl
    this.#options = options
    this.#picture = new Sprite({ texture, label: 'picture' })
    this.addChild(this.#content).addChild(this.#picture, this.#placeholder, this.#offline)
    if (options.placeholder) this.#placeholder.addChild(options.placeholder)
    if (options.offline) this.#offline.addChild(options.offline)
    this.#picture.cursor = 'pointer'
    // Pixi listens on the canvas ahead of the game's input, so a poke fires no shot.
    this.#picture.on('pointerdown', ({ nativeEvent }) => (nativeEvent as Event).stopImmediatePropagation())
    this.#picture.on('pointertap', (event) => {
      const { x, y } = event.getLocalPosition(this.#picture)
      onTap(x / texture.width, y / texture.height)
    })
    this.refresh(false)
  }

  /** Whether a player could see it: it has a parent, and neither it nor anything above it is hidden. */
  isOnScreen(): boolean {
    let root: Container = this
    for (let node: Container | null = this; node; node = node.parent) {
      if (!node.visible || !node.renderable || node.alpha <= 0) return false
      root = node
    }
    // Pixi makes a render group of whatever it renders, so a root that is none has since been taken off the stage.
    this.#wasOnStage ||= root.isRenderGroup
    return root !== this && (root.isRenderGroup || !this.#wasOnStage)
  }

  refresh(still: boolean): void {
    const { preview, screen, time } = this.#cradl
    const blocked = preview.blocked.length > 0
    const showing = showsPortrait(this.#cradl)
    this.#paintCovers()
    this.#content.visible = screen.hud
    this.#picture.visible = showing
    this.#placeholder.visible = !showing
    this.#offline.visible = blocked
    // With no picture to watch there is nothing for the overlay to wait for.
    if (!blocked) this.#blockedAt = time
    else if (!showing) this.#blockedAt = -Infinity
    if (!showing) this.#builtIn.placeholder?.animate(time, still)
    if (blocked) this.#builtIn.offline?.animate(time - this.#blockedAt, still)
  }

  takeTaps(taking: boolean): void {
    this.#picture.eventMode = taking ? 'static' : 'passive'
  }

  /** The texture takes a new size only with its next capture. Until then, the old picture is stretched to it. */
  fit({ width, height }: PortraitSettings): void {
    const { source } = this.#picture.texture
    const behind = Math.abs(source.width - width) >= 1 || Math.abs(source.height - height) >= 1
    this.#content.scale.set(behind ? width / source.width : 1, behind ? height / source.height : 1)
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return
    this.#dropCovers()
    // Taken out first, so that no option can reach the capture's texture or the host's own covers.
    for (const own of [this.#picture, this.#placeholder, this.#offline, this.#content]) own.destroy()
    super.destroy(options)
  }

  #paintCovers(): void {
    const { width, height, resolution } = this.#picture.texture.source
    const painted = this.#paintedFor
    if (width === painted.width && height === painted.height && resolution === painted.resolution) return
    this.#paintedFor = { width, height, resolution }
    this.#dropCovers()
    const { labels = {}, fontFamily = 'system-ui, sans-serif', placeholder, offline } = this.#options
    const style = { width, height, resolution, fontFamily }
    this.#builtIn = {
      placeholder:
        placeholder === undefined ? createPlaceholder({ ...style, label: labels.placeholder ?? 'LINKING' }) : undefined,
      offline: offline === undefined ? createOffline({ ...style, label: labels.offline ?? 'FEED OFFLINE' }) : undefined,
    }
    if (this.#builtIn.placeholder) this.#placeholder.addChild(this.#builtIn.placeholder.container)
    if (this.#builtIn.offline) this.#offline.addChild(this.#builtIn.offline.container)
  }

  #dropCovers(): void {
    this.#builtIn.placeholder?.container.destroy(true)
    this.#builtIn.offline?.container.destroy(true)
  }
}
