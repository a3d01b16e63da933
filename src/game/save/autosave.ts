import type { Game } from '../flow/game.js'
import type { Progress } from '../sim/progress.js'
import type { Slot } from './slot.js'

const INTERVAL_SECONDS = 1

export interface Autosave {
  /** Saves now and then. */
  sync(): void
  flush(): void
}

/** Writes only what has changed, so that a tab left on the title never overwrites the run of another. */
export function createAutosave({ cradl, progress }: Game, slot: Slot<Progress>): Autosave {
  let saved = JSON.stringify(progress)
  let due = 0
  function flush(): void {
    due = cradl.time + INTERVAL_SECONDS
    const current = JSON.stringify(progress)
    if (current !== saved) slot.save(progress)
    saved = current
  }
  return {
    flush,
    sync() {
      if (cradl.time >= due) flush()
    },
  }
}
