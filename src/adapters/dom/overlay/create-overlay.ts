import type { Cradl } from '../../../cradl.js'
import { make, mountLayer, setShown, setText } from '../layer.js'
import { OVERLAY_CSS } from './overlay-css.js'
import { createSkipPrompt } from './skip-prompt.js'
import { ENGLISH, type OverlayText } from './text.js'

/** Each part is shown unless it is false. */
export interface OverlayOptions {
  readonly loading?: boolean
  readonly subtitles?: boolean
  readonly skip?: boolean
  readonly text?: Partial<OverlayText>
}

export interface Overlay {
  /** The player's setting. It may be changed at any time. */
  subtitles: boolean
  /** Brings the overlay into line with the install. Call it after every tick. */
  sync(): void
  /** Removes its elements and styles. Disposing of the install does this too. */
  dispose(): void
}

/** Lays a loading screen, subtitles and a skip prompt over the element, or over its parent if it is a canvas. */
export function createOverlay(cradl: Cradl, element: HTMLElement, options: OverlayOptions = {}): Overlay {
  if (cradl.disposed) throw new Error('createOverlay was given an install that has been disposed.')
  const { loading = true, subtitles = true, skip = true } = options
  const text = { ...ENGLISH, ...options.text }
  const mounted = new AbortController()
  const layer = mountLayer(element, 'cradl-overlay', OVERLAY_CSS, mounted.signal)
  const syncSubtitle = createSubtitle(cradl, layer)
  const syncSkip = skip ? createSkipPrompt(cradl, layer, text) : null
  const syncLoading = loading ? createLoadingScreen(cradl, layer, text) : null
  const overlay: Overlay = {
    subtitles,
    sync() {
      if (mounted.signal.aborted) return
      syncSubtitle(overlay.subtitles)
      syncSkip?.()
      syncLoading?.()
    },
    dispose() {
      forget()
      mounted.abort()
    },
  }
  const forget = cradl.onDispose(overlay.dispose)
  overlay.sync()
  return overlay
}

function createSubtitle(cradl: Cradl, layer: HTMLElement): (wanted: boolean) => void {
  // A live region has to be in the page before its text is, so the line inside it is what hides.
  const region = make('cradl-subtitles', layer)
  region.ariaLive = 'polite'
  region.ariaAtomic = 'true'
  const line = make('cradl-subtitle', region)
  const speaker = make('cradl-subtitle-speaker', line)
  const words = make('cradl-subtitle-text', line)
  line.dir = 'auto'
  return (wanted) => {
    const subtitle = wanted && !cradl.screen.loading ? cradl.screen.subtitle : null
    setShown(line, subtitle !== null)
    setShown(speaker, Boolean(subtitle?.speaker))
    setText(speaker, subtitle?.speaker ?? '')
    setText(words, subtitle?.text ?? '')
  }
}

function createLoadingScreen(cradl: Cradl, layer: HTMLElement, text: OverlayText): () => void {
  const screen = make('cradl-loading', layer)
  screen.role = 'status'
  make('cradl-loading-orbit', screen)
  const name = make('cradl-loading-level', screen)
  make('cradl-loading-text', screen).textContent = text.loading
  return () => {
    setShown(screen, cradl.screen.loading)
    if (!cradl.screen.loading) return
    const { level } = cradl.player
    setText(name, level === null ? '' : (cradl.content.levels[level]?.name ?? level))
  }
}
