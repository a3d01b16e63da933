import type { CradlCore } from '../../cradl.js'

const REASON = 'Page.Hidden'

/** Pauses every playback while the tab is hidden. Call the result each frame, for a playback that begins meanwhile. */
export function pauseWhileHidden(cradl: CradlCore, signal: AbortSignal): () => void {
  let wasHidden = false
  function sync(): void {
    const hidden = document.hidden && !signal.aborted
    if (cradl.disposed || !(hidden || wasHidden)) return
    wasHidden = hidden
    for (const playback of cradl.playbacks) {
      if (playback.pauses.has(REASON) === hidden) continue
      if (hidden) playback.pause(REASON)
      else playback.resume(REASON)
    }
  }
  document.addEventListener('visibilitychange', sync, { signal })
  signal.addEventListener('abort', sync, { once: true })
  return sync
}
