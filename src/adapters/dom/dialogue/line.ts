import { graphemeStarts } from '../../../common/graphemes.js'
import type { Dialogue } from '../../../components/conversation.js'
import { make, makeTag, setAttribute, setShown, setText, setVariable } from '../layer.js'
import { onPress } from '../on-press.js'
import { drawText, type Reveal } from '../styled-text.js'
import { markOverflow } from './elements.js'
import type { DialogueSource } from './source.js'
import { type DialogueText, directionOf } from './text.js'

export function paintSpeaker(cradl: DialogueSource, element: HTMLElement | SVGElement, speaker: string | null): void {
  setAttribute(element, 'data-speaker', speaker)
  setVariable(element, '--_speaker', cradl.content.speakers?.[speaker ?? '']?.color ?? '')
}

/** Fills a panel with the speaker's name, the text as far as it has appeared, and the mark to go on. Returns its sync. */
export function createLine(
  cradl: DialogueSource,
  panel: HTMLElement,
): (dialogue: Dialogue, text: DialogueText) => void {
  const body = make('cradl-dialogue-body', panel)
  // Screen readers get the whole line at once, from the announcer.
  body.ariaHidden = 'true'
  const name = makeTag('bdi', 'cradl-dialogue-name', body)
  const words = make('cradl-dialogue-text', body)
  const mark = makeTag('button', 'cradl-dialogue-next', panel)
  mark.type = 'button'
  let drawn: Dialogue | undefined
  let reveal: Reveal
  let starts: number[] = []
  let cut = -1

  onPress(
    panel,
    () => cradl.dialogue?.line,
    () => cradl.advance(),
  )

  return (dialogue, { next }) => {
    const { text, complete } = dialogue
    paintSpeaker(cradl, panel, dialogue.speaker)
    setShown(name, Boolean(dialogue.name))
    setText(name, dialogue.name ?? '')
    setShown(mark, !dialogue.background && dialogue.choices.length === 0)
    setAttribute(mark, 'aria-label', next)
    setAttribute(mark, 'data-waiting', complete ? '' : null)
    if (drawn?.line !== dialogue.line || drawn.text !== text) {
      drawn = dialogue
      reveal = drawText(words, text, dialogue.spans)
      starts = graphemeStarts(text)
      cut = -1
      words.scrollTop = 0
      setAttribute(panel, 'dir', directionOf(text) ?? null)
    }
    const end = complete ? text.length : (starts[dialogue.shown] ?? text.length)
    const last = end === cut ? undefined : reveal(end)
    cut = end
    // A line too long for the box scrolls as it appears. One that is shown at once is read from its top.
    if (last && !complete) words.scrollTop += last.getBoundingClientRect().bottom - words.getBoundingClientRect().bottom
    if (complete) markOverflow(words)
    else words.removeAttribute('data-more-below')
  }
}
