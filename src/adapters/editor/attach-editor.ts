import type { CradlCore } from '../../cradl.js'
import type { StageView } from '../host/stage-view.js'
import { createFrame, createReminder } from './elements.js'
import type { EditorFrame, GameLink } from './link.js'
import { followSavedFiles } from './saved-files.js'
import { type TakeOver, takeOver } from './take-over.js'

export interface AttachEditorOptions {
  /** The `KeyboardEvent.code` that opens and closes the editor, or null for none. Default: `F8`. */
  readonly toggleKey?: string | null
}

/** The editor over one instance. */
export interface AttachedEditor {
  open: boolean
  /** Closes and removes it. Disposing of the instance does this too. */
  dispose(): void
}

/** A scene's `create` runs again with each restart, and may hold the host's line. */
const attached = new WeakMap<StageView, AttachedEditor>()

/**
 * Lets a key open the editor over the running game, and shows each saved file of the pack without a reload. It needs
 * the dev server of `cradl/vite`. `view` is the adapter's, and defaults to `cradl.view`. A second call gives the first's editor.
 */
export function attachEditor<Actor>(
  install: CradlCore<Actor>,
  view: StageView | undefined = (install as { view?: StageView }).view,
  { toggleKey = 'F8' }: AttachEditorOptions = {},
): AttachedEditor {
  if (install.disposed) throw new Error('attachEditor was given an install that has been disposed.')
  if (!view) throw new TypeError('attachEditor needs the view of the adapter that draws the game, after the install.')
  const editor = attached.get(view) ?? createEditor(install as CradlCore<unknown>, view, toggleKey)
  attached.set(view, editor)
  return editor
}

function createEditor(cradl: CradlCore<unknown>, view: StageView, toggleKey: string | null): AttachedEditor {
  const listening = new AbortController()
  const listeners: (() => void)[] = []
  let frame: EditorFrame | undefined
  let reminder: HTMLElement | undefined
  let held: TakeOver | undefined
  let focused: Element | null = null

  const link: GameLink = {
    cradl,
    view,
    key: toggleKey,
    get open() {
      return held !== undefined
    },
    onToggle: (listener) => void listeners.push(listener),
    rehearse(...args) {
      if (!held) throw new Error('The editor is closed.')
      return held.rehearse(...args)
    },
    showIn: (box) => held?.showIn(box),
    close(text) {
      setOpen(false)
      if (text !== undefined) reminder = createReminder(text, () => setOpen(true))
    },
  }

  function setOpen(wanted: boolean): void {
    reminder?.remove()
    if (wanted === link.open || listening.signal.aborted) return
    held?.release()
    held = wanted ? takeOver(cradl, view) : undefined
    if (wanted) focused = document.activeElement
    // Once made, the frame stays, and with it the history of edits.
    frame ??= load()
    frame.style.visibility = wanted ? 'visible' : 'hidden'
    if (wanted) frame.focus()
    else {
      frame.blur()
      window.focus()
      if (focused instanceof HTMLElement) focused.focus({ preventScroll: true })
    }
    for (const listener of listeners) listener()
  }

  function load(): EditorFrame {
    const made = createFrame(link)
    made.onload = () => made.contentWindow && listenForKey(made.contentWindow)
    return made
  }

  function listenForKey(target: Window): void {
    const toggle = (event: KeyboardEvent): void => {
      if (event.code !== toggleKey || event.repeat) return
      event.preventDefault()
      event.stopImmediatePropagation()
      setOpen(!link.open)
    }
    target.addEventListener('keydown', toggle, { capture: true, signal: listening.signal })
  }

  function dispose(): void {
    setOpen(false)
    reminder?.remove()
    listening.abort()
    attached.delete(view)
    frame?.remove()
    for (const stop of stops.splice(0)) stop()
  }

  const stops = [cradl.onDispose(dispose), followSavedFiles(cradl)]
  listenForKey(window)
  return {
    get open() {
      return link.open
    },
    set open(wanted) {
      setOpen(wanted)
    },
    dispose,
  }
}
