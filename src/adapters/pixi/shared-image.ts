import { Rectangle, Texture, type TextureSource } from 'pixi.js'
import type { MediaProvider } from '../../assets/loader-port.js'
import type { Rect } from '../../rig/definition.js'
import { readImage } from './read-image.js'

// The one piece of module state: installs on a page share images, and the counts are what makes that safe.
const inUse = new Map<string, SharedImage>()

/** One image file's texture, which lives for as long as any load or display holds it. */
export class SharedImage {
  readonly url: string
  readonly loaded: Promise<SharedImage>
  readonly #abort = new AbortController()
  readonly #frames = new Map<string, Texture>()
  #source: TextureSource | null = null
  #holders = 0

  constructor(url: string) {
    this.url = url
    this.loaded = readImage(url, this.#abort.signal).then((source) => {
      this.#source = source
      if (this.#holders === 0) this.#free()
      return this
    })
    // A failure is not remembered, so the next load tries again.
    this.loaded.catch(() => this.#forget())
  }

  /** Null until it has loaded, and once it is freed. */
  get source(): TextureSource | null {
    return this.#source
  }

  /** Keeps the image until the returned function is called. */
  hold(): () => void {
    this.#holders++
    let held = true
    return () => {
      if (!held) return
      held = false
      if (--this.#holders === 0) this.#free()
    }
  }

  /** A part of the image, or all of it. */
  frame(rect: Rect | null): Texture {
    const key = `${rect}`
    let texture = this.#frames.get(key)
    if (!texture) {
      texture = new Texture({ source: this.#source ?? undefined, frame: rect ? new Rectangle(...rect) : undefined })
      this.#frames.set(key, texture)
    }
    return texture
  }

  #forget(): void {
    if (inUse.get(this.url) === this) inUse.delete(this.url)
  }

  #free(): void {
    this.#forget()
    this.#abort.abort()
    for (const texture of this.#frames.values()) texture.destroy()
    this.#frames.clear()
    this.#source?.destroy()
    this.#source = null
  }
}

export const provideImage: MediaProvider = (url) => {
  const image = inUse.get(url) ?? new SharedImage(url)
  inUse.set(url, image)
  return { value: image.loaded, release: image.hold() }
}

export function countImagesInUse(): number {
  return inUse.size
}
