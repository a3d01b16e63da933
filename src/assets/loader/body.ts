import type { OnProgress } from '../loader-port.js'

/** Reads a response's body, and reports each part as it arrives. */
export async function readBody({ body, headers }: Response, onProgress?: OnProgress): Promise<Blob> {
  const total = Number(headers.get('content-length')) || undefined
  const parts: Uint8Array<ArrayBuffer>[] = []
  const reader = body?.getReader()
  let received = 0
  try {
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      parts.push(part.value)
      received += part.value.length
      // The length of a compressed response is less than what comes out of it.
      onProgress?.(total ? Math.min(1, received / total) : 0, total, received)
    }
  } finally {
    reader?.releaseLock()
  }
  return new Blob(parts, { type: headers.get('content-type') ?? '' })
}
