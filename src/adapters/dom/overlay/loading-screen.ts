import type { CradlCore } from '../../../cradl.js'
import { make, setAttribute, setShown, setText, setVariable } from '../layer.js'
import type { OverlayText } from './text.js'

/** Shows the level's name, and how much of it has arrived. Returns its sync. */
export function createLoadingScreen(cradl: CradlCore, layer: HTMLElement): (text: OverlayText) => void {
  const screen = make('cradl-loading', layer)
  screen.role = 'status'
  make('cradl-loading-orbit', screen)
  const name = make('cradl-loading-level', screen)
  const words = make('cradl-loading-text', screen)
  const bar = make('cradl-loading-bar', screen)
  bar.role = 'progressbar'
  return (text) => {
    const { loading, progress } = cradl.screen
    setShown(screen, loading)
    if (!loading) return
    const { level } = cradl.player
    setText(name, level === null ? '' : (cradl.content.levels[level]?.name ?? level))
    setText(words, text.loading)
    setAttribute(bar, 'aria-valuenow', String(Math.round(progress * 100)))
    setAttribute(bar, 'aria-label', text.loading)
    setVariable(bar, '--cradl-loading-progress', progress)
  }
}
