import type { CradlCore } from '../../cradl.js'
import type { StageView } from '../host/stage-view.js'
import type { GameLink } from './link.js'
import { scalePage } from './scale-page.js'

const REASON = 'Cinematic.Editor'

export interface TakeOver extends Pick<GameLink, 'rehearse' | 'showIn'> {
  release(): void
}

/** Holds the game for the editor. All that is changed here is changed back by `release`, whatever the editor does. */
export function takeOver(cradl: CradlCore<unknown>, view: StageView): TakeOver {
  const hold = cradl.hold({ input: true, hud: true, ambience: true, reason: REASON, outlastsTravel: true })
  const page = scalePage()
  const paused = new Set<ReturnType<GameLink['rehearse']>>()
  let rehearsal: ReturnType<GameLink['rehearse']> | undefined

  // The game may start a scene of its own meanwhile. It must not play out unseen.
  const pauseOthers = (): void => {
    for (const playback of cradl.playbacks) {
      // A part pauses with its whole, which may be the rehearsal.
      if (playback === rehearsal || playback.partOf || paused.has(playback)) continue
      playback.pause(REASON)
      paused.add(playback)
    }
  }
  const stopPausing = cradl.tap(({ kind }) => kind === 'tick' && pauseOthers())
  pauseOthers()

  return {
    rehearse(...args) {
      rehearsal?.stop()
      rehearsal = cradl.rehearse(...args)
      return rehearsal
    },
    showIn: (box) => page.fit(view.canvas, box),
    release() {
      stopPausing()
      page.restore()
      if (cradl.disposed) return
      view.freeCamera = null
      rehearsal?.stop()
      for (const playback of paused) playback.resume(REASON)
      hold.release()
    },
  }
}
