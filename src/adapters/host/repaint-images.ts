import type { Media } from '../../assets/loader-port.js'
import { inUse } from './images.js'
import { readImage } from './read-image.js'

const withoutVersion = (url: string): string => url.split('?')[0]

/**
 * For tools: shows a saved picture on the rigs that are already loaded, such as the game's own ship, until the returned
 * function is called. A picture that has changed its size, or cannot be read, is left for the next load to deal with.
 */
export function repaintChangedImages(media: Media): () => void {
  const reads = new Map<string, AbortController>()
  const stop = media.onChange?.((path) => {
    if (path === undefined) return
    const url = media.url(path)
    const held = [...inUse.values()].filter((image) => withoutVersion(image.url) === withoutVersion(url))
    if (held.length === 0) return
    const read = new AbortController()
    reads.get(path)?.abort()
    reads.set(path, read)
    readImage(url, read.signal).then(
      ({ element, width, height }) => {
        for (const image of held) {
          if (read.signal.aborted || image.freed || image.width !== width || image.height !== height) continue
          image.element = element
          for (const repaint of image.onRepaint) repaint()
        }
      },
      () => {},
    )
  })
  return () => stop?.()
}
