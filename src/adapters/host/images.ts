import type { MediaProvider, OnProgress } from '../../assets/loader-port.js'
import { ensure } from '../../common/maps.js'
import type { FileRig } from '../../rig/file-rig.js'
import { type DecodedImage, readImage } from './read-image.js'

// The one piece of module state: installs on a page share images, and the counts are what makes that safe.
export const inUse = new Map<string, SharedImage>()

/** One image file's pixels, which live for as long as any load or display holds them. Each renderer makes its own textures. */
export class SharedImage implements DecodedImage {
  // These four are set before `loaded` resolves.
  element!: ImageBitmap | HTMLCanvasElement
  width = 0
  height = 0
  resolution = 1
  readonly url: string
  readonly loaded: Promise<SharedImage>
  /** Each is called once `element` has been replaced by the file's newer pixels, of the same size. */
  readonly onRepaint: (() => void)[] = []
  readonly #abort = new AbortController()
  /** Each hears how much of the file has arrived, if it wants to. */
  readonly #holders = new Set<{ onProgress?: OnProgress }>()

  constructor(url: string) {
    this.url = url
    const report: OnProgress = (...progress) => {
      for (const { onProgress } of this.#holders) onProgress?.(...progress)
    }
    this.loaded = readImage(url, this.#abort.signal, report).then((decoded) => Object.assign(this, decoded))
    // A failure is not remembered, so the next load tries again.
    this.loaded.catch(() => this.#forget())
  }

  get freed(): boolean {
    return this.#abort.signal.aborted
  }

  /** Keeps the image until the returned function is called. */
  hold(onProgress?: OnProgress): () => void {
    const holder = { onProgress }
    this.#holders.add(holder)
    return () => {
      if (!this.#holders.delete(holder) || this.#holders.size > 0) return
      this.#forget()
      this.#abort.abort()
    }
  }

  /** For destroying the textures made from it. */
  onFree(listener: () => void): void {
    this.#abort.signal.addEventListener('abort', listener)
  }

  #forget(): void {
    if (inUse.get(this.url) === this) inUse.delete(this.url)
  }
}

/** The `image` provider of every adapter, so that any of them can draw a rig that another had loaded. */
export const provideImage: MediaProvider = (url, onProgress) => {
  const image = ensure(inUse, url, () => new SharedImage(url))
  const lease = {
    value: image.loaded,
    release: image.hold(onProgress),
    get bytes(): number {
      return image.width * image.height * image.resolution ** 2 * 4
    },
  }
  return lease
}

/** Throws if the rig was loaded without it. */
export function imageOf(rig: FileRig, path: string): SharedImage {
  const image = rig.images.get(path)
  if (image instanceof SharedImage && !image.freed) return image
  const cause = image ? 'its load has been released' : 'the rig was loaded before its view was made'
  throw new Error(`${rig.definition.file}: ${path} is not in memory, because ${cause}`)
}

export function countImagesInUse(): number {
  return inUse.size
}
