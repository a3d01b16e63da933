import type { OnProgress } from '../../assets/loader-port.js'
import type { MediaFile } from './media-file.js'
import { openSound } from './sound-file.js'

/** As `openSound`. */
export type OpenSound = (url: string, signal: AbortSignal, onProgress?: OnProgress) => Promise<Blob | MediaFile>

interface Shared {
  readonly file: Promise<Blob | MediaFile>
  readonly lifetime: AbortController
  readonly users: Set<{ readonly onProgress?: OnProgress }>
  arrived: boolean
}

/** Opens each URL once for all who want it at one time, so that whoever plays a file gets what was fetched ahead. */
export function shareFiles(streamAbove: number): OpenSound {
  const open = new Map<string, Shared>()

  function forget(url: string, shared: Shared): void {
    if (open.get(url) === shared) open.delete(url)
  }

  function start(url: string): Shared {
    const lifetime = new AbortController()
    const file = openSound(url, streamAbove, lifetime.signal, (...progress) => {
      for (const { onProgress } of shared.users) onProgress?.(...progress)
    })
    const shared: Shared = { file, lifetime, users: new Set(), arrived: false }
    file.then(
      () => (shared.arrived = true),
      () => forget(url, shared),
    )
    open.set(url, shared)
    return shared
  }

  return async (url, signal, onProgress) => {
    signal.throwIfAborted()
    const shared = open.get(url) ?? start(url)
    const user = { onProgress }
    function closeIfUnused(): void {
      if (shared.users.size > 0) return
      forget(url, shared)
      shared.lifetime.abort()
    }
    shared.users.add(user)
    signal.addEventListener('abort', () => {
      shared.users.delete(user)
      // A scene that ends on a sound lets go of it within the tick that plays it.
      if (shared.arrived) queueMicrotask(closeIfUnused)
      else closeIfUnused()
    })
    const file = await shared.file
    signal.throwIfAborted()
    return file
  }
}
