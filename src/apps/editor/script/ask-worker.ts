import type { Draft, Outcome } from './compile.js'

/** It is kept, since ink's compiler is several times as fast once it has run a few times. */
let worker: Worker | undefined

/** Takes one draft at a time. Undefined if the worker cannot start, as while the server is away. */
export function askWorker(draft: Draft): Promise<Outcome | undefined> {
  return new Promise((answer) => {
    worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }: MessageEvent<Outcome>) => answer(data)
    worker.onerror = () => {
      worker = undefined
      answer(undefined)
    }
    worker.postMessage(draft)
  })
}
