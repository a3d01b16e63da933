import type { Dialogue } from '../../../components/conversation.js'
import { createKeyed } from '../keyed.js'
import { make } from '../layer.js'
import type { DialogueText } from './text.js'

/** Reads out each line once and whole, then its choices, then each choice that is moved to. Returns its sync. */
export function createAnnouncer(layer: HTMLElement): (dialogues: readonly Dialogue[], text: DialogueText) => void {
  const region = make('cradl-dialogue-announcer cradl-unseen', layer)
  region.ariaLive = 'polite'
  const lines = createKeyed(() => ({ element: make('', region), said: false, selected: -1 }))

  return (dialogues, text) => {
    for (const { line, name, text: words, choices, choiceLocked, selected } of dialogues) {
      const heard = lines.use(`${line} ${words}`)
      const announce = (message: string): void => {
        make('', heard.element).textContent = message
      }
      if (words && !heard.said) announce(name ? `${name}: ${words}` : words)
      heard.said = true
      if (choices.length === 0 || heard.selected === selected) continue
      const numbered = (index: number): string =>
        `${index + 1}/${choices.length}: ${choices[index]}${choiceLocked[index] ? ` (${text.locked})` : ''}`
      if (heard.selected >= 0) announce(numbered(selected))
      else announce(`${text.choices}. ${choices.map((_, index) => numbered(index)).join(' ')}`)
      heard.selected = selected
    }
    lines.sweep()
  }
}
