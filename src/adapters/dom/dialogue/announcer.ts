import type { Dialogue } from '../../../components/conversation.js'
import { make } from '../layer.js'
import type { DialogueText } from './text.js'

/** Reads out each line once and whole, then its choices, then each choice that is moved to. Returns its sync. */
export function createAnnouncer(layer: HTMLElement): (dialogue: Dialogue | null, text: DialogueText) => void {
  const region = make('cradl-dialogue-announcer', layer)
  region.ariaLive = 'polite'
  let line: number | undefined
  let words: string | undefined
  let selected: number | undefined

  const announce = (message: string): void => {
    make('', region).textContent = message
  }

  return (dialogue, text) => {
    if (line !== dialogue?.line || words !== dialogue?.text) {
      line = dialogue?.line
      words = dialogue?.text
      selected = undefined
      region.replaceChildren()
      if (words) announce(dialogue?.name ? `${dialogue.name}: ${words}` : words)
    }
    if (!dialogue?.choices.length || selected === dialogue.selected) return
    const { choices } = dialogue
    const numbered = (index: number): string => `${index + 1}/${choices.length}: ${choices[index]}`
    if (selected === undefined) announce(`${text.choices}. ${choices.map((_, index) => numbered(index)).join(' ')}`)
    else announce(numbered(dialogue.selected))
    selected = dialogue.selected
  }
}
