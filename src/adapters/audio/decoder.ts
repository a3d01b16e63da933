import { Howler } from 'howler'
import { fetchSound, UNDECODABLE } from './fetch-sound.js'

export interface Lease {
  readonly value: Promise<AudioBuffer>
  release(): void
}

interface Download {
  readonly value: Promise<AudioBuffer>
  readonly abort: AbortController
  leases: number
}

/** Fetches and decodes a file once for all who hold it. The last release cancels the request. */
export function createDecoder(): (url: string) => Lease {
  const downloads = new Map<string, Download>()
  return (url) => {
    const download = downloads.get(url) ?? startDownload(url)
    downloads.set(url, download)
    download.leases++
    let held = true
    return {
      value: download.value,
      release() {
        if (!held) return
        held = false
        if (--download.leases > 0) return
        downloads.delete(url)
        download.abort.abort()
      },
    }
  }
}

function startDownload(url: string): Download {
  const abort = new AbortController()
  const value = fetchAndDecode(url, abort.signal)
  // A cancelled download rejects when nobody is left to hear it.
  value.catch(() => {})
  return { value, abort, leases: 0 }
}

async function fetchAndDecode(url: string, signal: AbortSignal): Promise<AudioBuffer> {
  const bytes = await (await fetchSound(url, signal)).arrayBuffer()
  return Howler.ctx.decodeAudioData(bytes).catch(() => {
    throw new Error(UNDECODABLE)
  })
}
