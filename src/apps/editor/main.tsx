import { computed, effect } from '@preact/signals'
import { render } from 'preact'
import { App } from './shell/app.js'
import { listenForShortcuts } from './shell/shortcuts.js'
import { followGame } from './stage/follow-game.js'
import { game } from './stage/game.js'
import { startRenderer } from './stage/renderer.js'
import { openAllFiles } from './state/catalog.js'
import { followSelectionThroughOutsideChanges } from './state/editing.js'
import { checkContinually } from './state/faults.js'
import { attempt } from './state/notices.js'
import { followOutsideChanges, openPack, packEntries, packInfo, workspace } from './state/pack.js'
import { rememberUnder } from './state/remembered.js'
import { setRoot } from './ui/root.js'

/** If the pack cannot be opened, the element says why. */
async function startEditor(element: HTMLElement): Promise<void> {
  setRoot(element)
  try {
    await Promise.all([startRenderer(), openPack(new URL('.', location.href)), document.fonts.load('600 16px Oxanium')])
  } catch (error) {
    render(<p class="empty">The editor could not start: {(error as Error).message}</p>, element)
    return
  }
  rememberUnder(packInfo.id)
  followSelectionThroughOutsideChanges()
  // An edit to a line reaches into every language, and must know which other files share its translation.
  const hasLanguages = computed(() => packEntries('languages').length > 0)
  hasLanguages.subscribe((has) => has && attempt(openAllFiles()))
  followOutsideChanges()
  if (game) followGame(game)
  checkContinually()
  listenForShortcuts()
  effect(() => {
    document.title = `${workspace.dirty.value.length > 0 ? '• ' : ''}${packInfo.folder} · CRADL editor`
  })
  render(<App />, element)
}

void startEditor(document.getElementById('editor') as HTMLElement)
