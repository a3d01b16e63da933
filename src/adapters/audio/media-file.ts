import type { OnProgress } from '../../assets/loader-port.js'
import { onGesture } from './gestures.js'
import { newMediaElement } from './granted-elements.js'

/** What the browser keeps of a file that it streams, roughly. */
const BUFFERED_BYTES = 8_000_000

/** A file that the browser fetches and decodes as it plays. Any number of players may use it at once. */
export interface MediaFile<Element extends HTMLMediaElement = HTMLMediaElement> {
  /** In seconds. Infinite where neither the file nor its server says. */
  readonly duration: number
  /** Its cost to a cache. */
  readonly bytes: number
  /** An element of the caller's own: the one that has loaded already, if that is free. */
  take(): Element
  giveBack(element: Element): void
}

/** A failure's message is its cause, worded to follow the file's name. */
export function whyUnplayable({ error, localName }: HTMLMediaElement): string {
  return error?.code === MediaError.MEDIA_ERR_NETWORK
    ? 'its download broke off'
    : `it is not ${localName} that this browser can decode`
}

/** Resolves once the file's length is known and, for a video, its start has arrived. Aborting frees it. */
export function openMediaFile<Tag extends 'audio' | 'video'>(
  tag: Tag,
  url: string,
  signal: AbortSignal,
  onProgress?: OnProgress,
): Promise<MediaFile<HTMLElementTagNameMap[Tag]>> {
  type Element = HTMLElementTagNameMap[Tag]
  signal.throwIfAborted()
  let spare: Element | undefined

  // One that opened before any gesture is granted sound in the next, by a play that never starts.
  onGesture(() => {
    spare?.play().catch(() => {})
    spare?.pause()
  }, signal)

  function create(): Element {
    const element = newMediaElement(tag)
    // Without this, another origin's file is silent in Web Audio and refused by WebGL.
    element.crossOrigin = 'anonymous'
    element.preload = tag === 'video' ? 'auto' : 'metadata'
    element.setAttribute('playsinline', '')
    element.src = url
    return element
  }

  function take(): Element {
    const element = spare ?? create()
    spare = undefined
    element.preload = 'auto'
    return element
  }

  function giveBack(element: Element): void {
    if (spare || signal.aborted || element.error) {
      unload(element)
      return
    }
    element.pause()
    element.loop = false
    element.currentTime = 0
    spare = element
  }

  return new Promise((resolve, reject) => {
    const first = create()
    spare = first
    first.onerror = () => reject(new Error(whyUnplayable(first)))
    // An element says when more has come, but not how much.
    let arrivals = 0
    first.onprogress = () => onProgress?.(0, undefined, ++arrivals)
    function settle(): void {
      if (first.readyState < first.HAVE_METADATA) return
      // Chromium plays the sound alone of a video whose picture it cannot decode.
      if ((first as HTMLVideoElement).videoWidth === 0) reject(new Error(whyUnplayable(first)))
      // A browser that saves data goes idle, and loads no more until it is asked to play.
      const started = first.readyState >= first.HAVE_FUTURE_DATA || first.networkState === first.NETWORK_IDLE
      if (tag === 'audio' || started) resolve({ duration: first.duration, bytes: BUFFERED_BYTES, take, giveBack })
    }
    first.onloadedmetadata = first.oncanplay = first.onsuspend = settle
    signal.addEventListener('abort', () => {
      if (spare) unload(spare)
      spare = undefined
      reject(signal.reason)
    })
  })
}

/** Only this makes a browser drop the connection and the decoder at once. */
function unload(element: HTMLMediaElement): void {
  element.removeAttribute('src')
  element.load()
}
