import { Howler } from 'howler'
import type { MediaProvider, OnProgress } from '../../assets/loader-port.js'
import { ensure } from '../../common/maps.js'
import type { MediaFile } from './media-file.js'
import { UNDECODABLE } from './sound-file.js'

/** A short sound, decoded, or a long one that streams. */
export type Sound = AudioBuffer | MediaFile

const decoded = new WeakMap<Blob, Promise<AudioBuffer>>()

/** A file that is shared is decoded once. */
export async function decode(file: Blob | MediaFile): Promise<Sound> {
  if (!(file instanceof Blob)) return file
  return ensure(decoded, file, async () =>
    Howler.ctx.decodeAudioData(await file.arrayBuffer()).catch(() => {
      throw new Error(UNDECODABLE)
    }),
  )
}

/** What a host's own loader gives for a sound may be anything. */
export function isSound(value: unknown): value is Sound {
  return value instanceof AudioBuffer || typeof (value as Partial<MediaFile> | undefined)?.take === 'function'
}

function bytesOf(sound: Sound | Blob): number {
  if (sound instanceof Blob) return sound.size
  return sound instanceof AudioBuffer ? sound.length * sound.numberOfChannels * 4 : sound.bytes
}

/** Loads sounds for a loader, which shares and caches them by what they cost. */
export function providerOf(
  load: (url: string, signal: AbortSignal, onProgress?: OnProgress) => Promise<Sound | Blob>,
): MediaProvider {
  return (url, onProgress) => {
    const lifetime = new AbortController()
    const lease = {
      bytes: 0,
      value: load(url, lifetime.signal, onProgress).then((sound): Sound | Blob => {
        lease.bytes = bytesOf(sound)
        return sound
      }),
      release: () => lifetime.abort(),
    }
    return lease
  }
}
