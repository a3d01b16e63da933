import type { OnProgress } from '../loader-port.js'

/** Reads a response's body, and reports how much of it has arrived. */
export function readBody(response: Response, onProgress?: OnProgress): Promise<Blob> {
  const { body, headers } = response
  const total = Number(headers.get('content-length'))
  if (!body || !total || !onProgress) return response.blob()
  let arrived = 0
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      arrived += chunk.length
      // The length of a compressed response is less than what comes out of it.
      onProgress(Math.min(1, arrived / total), total)
      stream.enqueue(chunk)
    },
  })
  return new Response(body.pipeThrough(counter), { headers }).blob()
}
