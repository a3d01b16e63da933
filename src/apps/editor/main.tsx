import { effect } from '@preact/signals'
import { render } from 'preact'

const root = document.getElementById('editor') as HTMLElement

/** The page's modules read the pack and start the renderer as they load, so either can fail here. */
async function start(): Promise<void> {
  const [{ App }, { listenForShortcuts }, { checkContinually }, { followOutsideChanges, packInfo, workspace }] =
    await Promise.all([
      import('./shell/app.js'),
      import('./shell/shortcuts.js'),
      import('./state/faults.js'),
      import('./state/pack.js'),
      document.fonts.load('600 16px Oxanium'),
    ])
  followOutsideChanges()
  checkContinually()
  listenForShortcuts()
  effect(() => {
    document.title = `${workspace.dirty.value.length > 0 ? '• ' : ''}${packInfo.folder} · CRADL editor`
  })
  render(<App />, root)
}

start().catch((error: Error) => render(<p class="empty">The editor could not start: {error.message}</p>, root))
