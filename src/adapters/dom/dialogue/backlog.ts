import type { Dialogue } from '../../../components/conversation.js'
import { make, makeTag, setAttribute, setText } from '../layer.js'
import { drawText } from '../styled-text.js'
import { paintSpeaker } from './line.js'
import type { DialogueSource } from './source.js'
import { type DialogueText, directionOf } from './text.js'
import { createTool } from './tool.js'

const PAUSE_REASON = 'backlog'
/** How much of its height the list scrolls for one press. */
const SCROLL_SHARE = 0.4

export interface Backlog {
  readonly isOpen: boolean
  open(): void
  close(): void
  /** Up is -1, and down is 1. */
  scroll(direction: number): void
  sync(dialogue: Dialogue | null, text: DialogueText): void
}

/** What has been said and chosen. The conversation is paused while it is open. */
export function createBacklog(cradl: DialogueSource, layer: HTMLElement): Backlog {
  const panel = make('cradl-backlog', layer)
  panel.hidden = true
  panel.role = 'dialog'
  const header = make('cradl-backlog-header', panel)
  const title = make('cradl-backlog-title', header)
  const closer = createTool(cradl, header, 'backlog', close)
  const list = makeTag('ol', 'cradl-backlog-lines', panel)
  list.tabIndex = 0
  let paused: Dialogue['playback'] | null = null

  // Escape would otherwise open the game's pause menu over this.
  panel.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape') return
    event.preventDefault()
    close()
  })

  function open(): void {
    if (paused || !cradl.dialogue || cradl.dialogue.background) return
    paused = cradl.dialogue.playback
    paused.pause(PAUSE_REASON)
    for (const { speaker, name, text, spans, choice } of cradl.backlog) {
      const entry = makeTag('li', 'cradl-backlog-line', list)
      entry.dir = directionOf(text) ?? ''
      entry.toggleAttribute('data-choice', choice)
      if (name) makeTag('bdi', 'cradl-dialogue-name', entry).textContent = name
      paintSpeaker(cradl, entry, speaker)
      drawText(make('cradl-backlog-text', entry), text, spans)
    }
    panel.hidden = false
    list.scrollTop = list.scrollHeight
    list.focus({ preventScroll: true })
  }

  function close(): void {
    if (!paused) return
    if (!cradl.disposed) paused.resume(PAUSE_REASON)
    paused = null
    panel.hidden = true
    list.replaceChildren()
  }

  return {
    get isOpen() {
      return paused !== null
    },
    open,
    close,
    scroll: (direction) => list.scrollBy(0, direction * list.clientHeight * SCROLL_SHARE),
    sync(dialogue, text) {
      if (dialogue?.playback !== paused) close()
      if (!paused) return
      setText(title, text.backlog)
      setAttribute(panel, 'aria-label', text.backlog)
      closer.sync(text.close, text)
    },
  }
}
