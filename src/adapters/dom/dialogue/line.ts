import { graphemeStarts } from '../../../common/graphemes.js'
import type { Dialogue } from '../../../components/conversation.js'
import { make, setShown, setText } from '../layer.js'
import { makeTag } from './elements.js'

/** The speaker's name, and the text as far as it has appeared. Returns its sync. */
export function createLine(parent: HTMLElement): (dialogue: Dialogue) => void {
  const body = make('cradl-dialogue-body', parent)
  // Screen readers get the whole line at once, from the announcer.
  body.ariaHidden = 'true'
  const name = makeTag('bdi', 'cradl-dialogue-name', body)
  const words = make('cradl-dialogue-text', body)
  const shown = makeTag('span', 'cradl-dialogue-shown', words)
  // The rest is laid out but not seen, so that no word moves as it appears.
  const rest = makeTag('span', 'cradl-dialogue-rest', words)
  let text: string | undefined
  let starts: number[] = []
  let cut = -1

  return (dialogue) => {
    setShown(name, Boolean(dialogue.name))
    setText(name, dialogue.name ?? '')
    if (text !== dialogue.text) {
      text = dialogue.text
      starts = graphemeStarts(text)
      cut = -1
      words.scrollTop = 0
    }
    const end = dialogue.complete ? text.length : (starts[dialogue.shown] ?? text.length)
    if (end === cut) return
    cut = end
    shown.textContent = text.slice(0, end)
    rest.textContent = text.slice(end)
    // A line too long for the box scrolls as it appears. One that is shown at once is read from its top.
    if (!dialogue.complete) words.scrollTop = shown.offsetTop + shown.offsetHeight - words.clientHeight
  }
}
