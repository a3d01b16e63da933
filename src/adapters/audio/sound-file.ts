import { readBody } from '../../assets/loader/body.js'
import type { OnProgress } from '../../assets/loader-port.js'
import { type MediaFile, openMediaFile } from './media-file.js'

export const UNDECODABLE = 'it is not audio that this browser can decode'

/** No long sound is this small, so such a file is not asked its length. */
const SMALL_BYTES = 256_000
/** A file of up to this size is likely to be short, so it goes on arriving while it is asked. */
const MEDIUM_BYTES = 2_000_000
/** 128 kbit/s, for a file that does not state its length. */
const TYPICAL_BYTES_PER_SECOND = 16_000

/**
 * Gives the bytes of a short sound, or a stream of one that lasts more than `streamAbove` seconds. Aborting frees
 * either. A failure's message is its cause, worded to follow the file's name.
 */
export async function openSound(
  url: string,
  streamAbove: number,
  signal: AbortSignal,
  onProgress?: OnProgress,
): Promise<Blob | MediaFile> {
  const [download, probe] = [childOf(signal), childOf(signal)]
  const response = await fetchSound(url, download.signal)
  const read = (whole: Response): Promise<Blob> => readBody(whole, onProgress).catch(notFetched)
  const size = Number(response.headers.get('Content-Length')) || Number.POSITIVE_INFINITY
  if (size <= SMALL_BYTES || streamAbove === Number.POSITIVE_INFINITY) return read(response)

  // The browser's cache makes a second request for a file wait on the first, so a large download must end here.
  const body = size <= MEDIUM_BYTES ? read(response) : download.abort()
  body?.catch(() => {})
  const stream = await openMediaFile('audio', url, probe.signal, body ? undefined : onProgress).catch(() => undefined)
  if (stream && (Number.isFinite(stream.duration) ? stream.duration : size / TYPICAL_BYTES_PER_SECOND) > streamAbove) {
    download.abort()
    return stream
  }
  probe.abort()
  return body ?? read(await fetchSound(url, signal))
}

/** Opens the first of the files that plays. The error names each file with its cause. */
export async function firstPlayable<Value>(
  paths: readonly string[],
  open: (path: string) => Promise<Value>,
): Promise<Value> {
  const causes: string[] = []
  for (const path of paths) {
    try {
      return await open(path)
    } catch (error) {
      causes.push(`${path}: ${(error as Error).message}`)
    }
  }
  throw new Error(causes.join('; nor '))
}

function childOf(signal: AbortSignal): AbortController {
  signal.throwIfAborted()
  const child = new AbortController()
  signal.addEventListener('abort', () => child.abort(), { signal: child.signal })
  return child
}

function notFetched(): never {
  throw new Error('it could not be fetched')
}

async function fetchSound(url: string, signal: AbortSignal): Promise<Response> {
  const response = await fetch(url, { signal }).catch(notFetched)
  if (!response.ok) throw new Error(`the server answered ${response.status}`)
  return response
}
