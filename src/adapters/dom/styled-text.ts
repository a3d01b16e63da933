import { graphemeStarts } from '../../common/graphemes.js'
import type { Span } from '../../common/markup.js'
import { makeTag } from './layer.js'

const MOVING = ['wave', 'shake']

/** Shows a drawn text up to an offset, and gives the last piece that shows. */
export type Reveal = (end: number) => HTMLElement | undefined

interface Piece {
  readonly start: number
  readonly end: number
  readonly shown: HTMLElement
  readonly rest: HTMLElement
}

/**
 * Fills the element with a text in its styles. What has not appeared is laid out but not seen, and every piece stays
 * inline, so no word moves as it appears, and letters still join and break as they would in plain text.
 */
export function drawText(element: HTMLElement, text: string, spans: readonly Span[] = []): Reveal {
  const pieces: Piece[] = []
  const readings: [end: number, reading: HTMLElement][] = []
  const edges = [...new Set([0, text.length, ...spans.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b)
  let parent = element

  function addPiece(holder: HTMLElement, start: number, end: number): void {
    const shown = makeTag('span', 'cradl-shown', holder)
    shown.textContent = text.slice(start, end)
    pieces.push({ start, end, shown, rest: makeTag('span', 'cradl-rest', holder) })
  }

  element.replaceChildren()
  edges.slice(1).forEach((end, index) => {
    const start = edges[index]
    const over = spans.filter((span) => span.start <= start && end <= span.end)
    const ruby = over.find(({ style }) => style === 'ruby')
    const color = over.findLast(({ style }) => style === 'color')
    if (ruby && parent === element) parent = makeTag('ruby', '', element)
    const run = makeTag('span', '', parent)
    run.dataset.style = over.map(({ style }) => style).join(' ')
    if (color) run.style.setProperty('--_color', String(color.value))
    if (over.some(({ style }) => MOVING.includes(style))) {
      // A screen reader would spell out the letters, so it gets the run whole, from the style sheet.
      run.dataset.text = text.slice(start, end)
      graphemeStarts(run.dataset.text).forEach((at, place, starts) => {
        const letter = makeTag('span', 'cradl-letter', run)
        letter.ariaHidden = 'true'
        letter.style.setProperty('--_place', String(pieces.length))
        addPiece(letter, start + at, start + (starts[place + 1] ?? end - start))
      })
    } else addPiece(run, start, end)
    if (ruby?.end !== end) return
    const reading = makeTag('rt', '', parent)
    reading.ariaHidden = 'true'
    reading.textContent = String(ruby.value)
    readings.push([end, reading])
    parent = element
  })

  return (upTo) => {
    for (const { start, end, shown, rest } of pieces) {
      const cut = Math.max(start, Math.min(end, upTo))
      if (rest.textContent?.length === end - cut) continue
      shown.textContent = text.slice(start, cut)
      rest.textContent = text.slice(cut, end)
    }
    for (const [end, reading] of readings) reading.className = upTo < end ? 'cradl-rest' : ''
    return pieces.findLast(({ start }) => start < upTo)?.shown
  }
}
