import type { EditorFrame, GameLink } from './link.js'
import { EDITOR_ROUTE } from './protocol.js'

const ON_TOP = 'all: initial; position: fixed; z-index: 2147483647;'

/** A frame keeps the editor's styles, keys and focus apart from the game's. It lies outside the body, which is scaled. */
export function createFrame(game: GameLink): EditorFrame {
  const frame = Object.assign(document.createElement('iframe'), { src: EDITOR_ROUTE, title: 'CRADL editor', game })
  // A frame is see-through only while its colour scheme is that of the page in it.
  frame.style.cssText = `${ON_TOP} inset: 0; width: 100%; height: 100%; color-scheme: dark;`
  return document.documentElement.appendChild(frame)
}

export function createReminder(text: string, onClick: () => void): HTMLElement {
  const button = Object.assign(document.createElement('button'), { textContent: text, onclick: onClick })
  button.style.cssText = `${ON_TOP} top: 12px; left: 50%; translate: -50%; padding: 7px 16px; cursor: pointer;
    border: 1px solid #ff5d6c; border-radius: 16px; background: #33151fee; color: #fff; font: 600 13px system-ui, sans-serif;`
  return document.documentElement.appendChild(button)
}
