import { isPicture } from '../../../assets/rig/source.js'
import type { Dialogue } from '../../../components/conversation.js'
import type { Rig } from '../../../rig/port.js'
import { make, makeTag, setAttribute, setShown } from '../layer.js'
import type { DialogueSource } from './source.js'

/** Draws a speaker's rig. `createPortrait` of `cradl/portrait` makes one. */
export interface LivePortrait {
  readonly canvas: HTMLCanvasElement
  show(subject: Rig | null): void
  draw(): void
}

/** Shows a picture as it is, and any other portrait through `live`. Returns its sync. */
export function createPortraitFrame(
  cradl: DialogueSource,
  parent: HTMLElement,
  live: LivePortrait | undefined,
): (dialogue: Dialogue | null) => void {
  const frame = make('cradl-dialogue-portrait', parent)
  frame.ariaHidden = 'true'
  const picture = makeTag('img', '', frame)
  picture.alt = ''
  picture.draggable = false
  if (live) frame.append(live.canvas)
  let broken: string | null = null
  let drawn: Rig | null = null
  picture.addEventListener('error', () => (broken = picture.getAttribute('src')))
  picture.addEventListener('load', () => {
    // Enlarged twice or more, it is pixel art.
    setAttribute(picture, 'data-pixels', picture.naturalWidth <= 64 && !picture.src.includes('.svg') ? '' : null)
  })

  return (dialogue) => {
    const speaker = dialogue && !dialogue.onHud ? dialogue.speaker : null
    const path = speaker === null ? undefined : cradl.content.speakers?.[speaker]?.portrait
    const url = path !== undefined && isPicture(path) ? cradl.loader.media?.url(path) : undefined
    const isLive = live !== undefined && path !== undefined && !url
    const rig = isLive ? (dialogue?.portrait ?? null) : null
    if (url) setAttribute(picture, 'src', url)
    setShown(picture, Boolean(url))
    // The frame stands while a rig loads, so that the text does not move when it comes.
    setShown(frame, isLive || (url !== undefined && url !== broken))
    if (!live) return
    setShown(live.canvas, rig !== null)
    if (rig !== drawn) live.show(rig)
    drawn = rig
    if (rig) live.draw()
  }
}
