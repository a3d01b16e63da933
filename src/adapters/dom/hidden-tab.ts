import type { Cradl } from '../../cradl.js'

const REASON = 'Page.Hidden'

/** Pauses the playback while the tab is hidden. Call the result each frame, for a playback that begins meanwhile. */
export function pauseWhileHidden(cradl: Cradl, signal: AbortSignal): () => void {
  function sync(): void {
    const hidden = document.hidden && !signal.aborted
    if (cradl.disposed || !cradl.playback || cradl.playback.pauses.has(REASON) === hidden) return
    if (hidden) cradl.pause(REASON)
    else cradl.resume(REASON)
  }
  document.addEventListener('visibilitychange', sync, { signal })
  signal.addEventListener('abort', sync, { once: true })
  return sync
}
