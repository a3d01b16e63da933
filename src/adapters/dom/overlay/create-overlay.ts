import type { CradlCore } from '../../../cradl.js'
import { mountLayer } from '../layer.js'
import { createWords, type WordsOption } from '../words.js'
import { createLoadingScreen } from './loading-screen.js'
import { OVERLAY_CSS } from './overlay-css.js'
import { createFade, createLetterbox } from './screen-effects.js'
import { createSkipPrompt } from './skip-prompt.js'
import { createSubtitles, type SubtitleSettings } from './subtitles.js'
import { ENGLISH, type OverlayText } from './text.js'
import { createWaitingSign } from './waiting-sign.js'

export interface OverlayOptions extends Partial<Readonly<SubtitleSettings>> {
  /** Default: true. */
  readonly loading?: boolean
  /** Default: true. */
  readonly skip?: boolean
  /** Draws `screen.fade`, for a game that does not. Default: false. */
  readonly fade?: boolean
  /** Draws `screen.letterbox`, for a game that does not. Default: false. */
  readonly letterbox?: boolean
  /** Its own words. A function is asked again whenever the player's language changes. Default: English. */
  readonly text?: WordsOption<OverlayText>
}

export interface Overlay extends SubtitleSettings {
  /** Brings the overlay into line with the instance. Call it after every tick. */
  sync(): void
  /** Removes its elements and styles. Disposing of the instance does this too. */
  dispose(): void
}

/** Lays a loading screen, subtitles and a skip prompt over the element, or over its parent if it is a canvas. */
export function createOverlay(cradl: CradlCore, element: HTMLElement, options: OverlayOptions = {}): Overlay {
  if (cradl.disposed) throw new Error('createOverlay was given an install that has been disposed.')
  const { loading = true, skip = true, subtitles = true, subtitleScale = 1, subtitleBacking = 0.8 } = options
  const mounted = new AbortController()
  const layer = mountLayer(element, 'cradl-overlay', OVERLAY_CSS, mounted.signal)
  const words = createWords(cradl, ENGLISH, options.text)

  const overlay: Overlay = {
    subtitles,
    subtitleScale,
    subtitleBacking,
    sync() {
      if (mounted.signal.aborted) return
      const text = words()
      for (const syncPart of parts) if (syncPart) syncPart(text)
    },
    dispose() {
      forget()
      mounted.abort()
    },
  }
  // From the back to the front.
  const parts = [
    options.fade && createFade(cradl, layer),
    options.letterbox && createLetterbox(cradl, layer),
    createSubtitles(cradl, layer, overlay),
    skip && createSkipPrompt(cradl, layer),
    loading && createWaitingSign(cradl, layer),
    loading && createLoadingScreen(cradl, layer),
  ]
  const forget = cradl.onDispose(overlay.dispose)
  overlay.sync()
  return overlay
}
