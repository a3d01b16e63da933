import type { MediaProvider } from '../../assets/loader-port.js'
import { type MediaFile, openMediaFile } from '../audio/media-file.js'
import type { VideoFile } from './video-file.js'

export interface LoadedVideo extends VideoFile, MediaFile<HTMLVideoElement> {
  /** The element of each of a playback's `videos` that has a frame to draw. */
  readonly drawable: WeakMap<object, HTMLVideoElement>
}

export const provideVideo: MediaProvider = (url, onProgress) => {
  const lifetime = new AbortController()
  const drawable = new WeakMap<object, HTMLVideoElement>()
  const lease = {
    bytes: 0,
    value: openMediaFile('video', url, lifetime.signal, onProgress).then((file): LoadedVideo => {
      lease.bytes = file.bytes
      return { ...file, drawable, elementOf: (video) => drawable.get(video) }
    }),
    release: () => lifetime.abort(),
  }
  return lease
}

/** What a host's own loader gives for a video may be anything. */
export function isLoadedVideo(value: unknown): value is LoadedVideo {
  return (value as Partial<LoadedVideo> | undefined)?.drawable instanceof WeakMap
}
