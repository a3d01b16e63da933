import { Howler } from 'howler'
import type { MediaProvider, OnProgress } from '../../assets/loader-port.js'
import type { MediaFile } from './media-file.js'
import { openSound, UNDECODABLE } from './sound-file.js'

/** A short sound, decoded, or a long one that streams. */
export type Sound = AudioBuffer | MediaFile

/** Fetches and decodes a file, unless it lasts more than `streamAbove` seconds. Aborting cancels or frees it. */
export async function loadSound(
  url: string,
  streamAbove: number,
  signal: AbortSignal,
  onProgress?: OnProgress,
): Promise<Sound> {
  const file = await openSound(url, streamAbove, signal, onProgress)
  if (!(file instanceof Blob)) return file
  return Howler.ctx.decodeAudioData(await file.arrayBuffer()).catch(() => {
    throw new Error(UNDECODABLE)
  })
}

/** What a host's own loader gives for a sound may be anything. */
export function isSound(value: unknown): value is Sound {
  return value instanceof AudioBuffer || typeof (value as Partial<MediaFile> | undefined)?.take === 'function'
}

/** Loads sounds for a loader, which shares and caches them by what they cost. */
export function provideSound(streamAbove: number): MediaProvider {
  return (url, onProgress) => {
    const lifetime = new AbortController()
    const lease = {
      bytes: 0,
      value: loadSound(url, streamAbove, lifetime.signal, onProgress).then((sound): Sound => {
        lease.bytes = sound instanceof AudioBuffer ? sound.length * sound.numberOfChannels * 4 : sound.bytes
        return sound
      }),
      release: () => lifetime.abort(),
    }
    return lease
  }
}
