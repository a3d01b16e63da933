import type { Dialogue } from '../../../components/conversation.js'
import type { Point } from '../../../sequence/types.js'
import type { Anchor, Project } from '../anchor.js'
import { createChoices } from '../dialogue/choices.js'
import { isUnderMenu } from '../dialogue/elements.js'
import { createLine, paintSpeaker } from '../dialogue/line.js'
import type { DialogueSource, SpeechBubbles } from '../dialogue/source.js'
import { createKeyed } from '../keyed.js'
import { make, makeSvg, setAttribute, setVariable } from '../layer.js'
import { BUBBLE_CSS } from './bubble-css.js'
import { layOut, type Rect, tailOf } from './layout.js'

/** No screen has room for more, and each costs its layout on every frame. Speakers in view come first. */
const MOST_BUBBLES = 16
const OBSTACLES = `.cradl-dialogue-panel, .cradl-dialogue > .cradl-dialogue-choices, .cradl-dialogue-tool, .cradl-subtitle,
  .cradl-skip, .cradl-touch-button, .cradl-emote, [data-cradl-avoid]`

interface Speech {
  readonly dialogue: Dialogue
  readonly anchor: Required<Anchor>
}

/** For the box's option `bubbles`: shows each line that asks for one in a bubble, which points at its speaker. */
export function speechBubbles<HostActor>(project: Project<HostActor>): SpeechBubbles {
  if (typeof project !== 'function') {
    throw new TypeError(`speechBubbles needs a function that finds an actor on the screen, but was given ${project}.`)
  }
  return { css: BUBBLE_CSS, mount: (cradl, layer) => mountBubbles(cradl, layer, project as Project) }
}

function mountBubbles(cradl: DialogueSource, layer: HTMLElement, project: Project): ReturnType<SpeechBubbles['mount']> {
  const all = make('cradl-bubbles', layer)
  const bubbles = createKeyed(() => createBubble(cradl, all))
  let speeches: (Speech & { readonly bubble: ReturnType<typeof createBubble> })[] = []

  function speechOf(dialogue: Dialogue): Speech[] {
    const { bubble: name, playback } = dialogue
    if (!name) return []
    const props = cradl.actors.filter(({ binding }) => binding === name)
    const actor = props.find((prop) => prop.playback === playback) ?? playback.actorOf(name) ?? props[0]
    const { x = Number.NaN, y = 0, height = 0 } = (actor === undefined ? null : project(actor)) ?? {}
    return Number.isFinite(x + y + height) ? [{ dialogue, anchor: { x, y, height } }] : []
  }

  /** In the layer's own pixels, which differ from the window's in a page that is scaled. */
  function findObstacles(): (Rect & { readonly isEmote: boolean })[] {
    const origin = layer.getBoundingClientRect()
    const scale = layer.offsetWidth / origin.width
    return [...(layer.getRootNode() as Document).querySelectorAll(OBSTACLES)].flatMap((element) => {
      const { left, top, width, height } = element.getBoundingClientRect()
      if (width === 0 || getComputedStyle(element).visibility !== 'visible') return []
      const [x, y] = [(left - origin.left) * scale, (top - origin.top) * scale]
      return { x, y, width: width * scale, height: height * scale, isEmote: element.matches('.cradl-emote') }
    })
  }

  return {
    take(dialogues, text) {
      const asked = dialogues.flatMap(speechOf)
      const rank = ({ dialogue, anchor: { x, y, height } }: Speech): number => {
        const inView = x >= 0 && x <= layer.offsetWidth && y + height >= 0 && y <= layer.offsetHeight
        return dialogue.background ? (inView ? 1 : 2) : 0
      }
      // The older of two keeps its place.
      asked.sort((one, other) => rank(one) - rank(other) || one.dialogue.line - other.dialogue.line)
      speeches = asked
        .slice(0, MOST_BUBBLES)
        .map((speech) => ({ ...speech, bubble: bubbles.use(speech.dialogue.playback) }))
      bubbles.sweep()
      for (const { bubble, dialogue } of speeches) {
        paintSpeaker(cradl, bubble.element, dialogue.speaker)
        setAttribute(bubble.body, 'data-background', dialogue.background ? '' : null)
        setAttribute(bubble.body, 'inert', isUnderMenu(cradl, dialogue) ? '' : null)
        bubble.syncLine(dialogue, text)
        bubble.syncChoices(dialogue, text)
      }
      return asked.map(({ dialogue }) => dialogue)
    },
    place() {
      if (speeches.length === 0) return
      const screen = { width: layer.offsetWidth, height: layer.offsetHeight }
      const obstacles = findObstacles()
      const emotes = obstacles.filter(({ isEmote }) => isEmote)
      const requests = speeches.map(({ dialogue, anchor, bubble: { body, offset } }) => ({
        anchor: overEmote(anchor, emotes),
        width: body.offsetWidth,
        height: body.offsetHeight,
        offset,
        needed: !dialogue.background,
      }))
      layOut(screen, obstacles, requests).forEach((place, index) => {
        const { anchor } = requests[index]
        const { bubble } = speeches[index]
        setAttribute(bubble.element, 'data-crowded', place ? null : '')
        bubble.offset = place ? { x: place.x - anchor.x, y: place.y - anchor.y } : undefined
        if (!place) return
        // Text on a fraction of a pixel is blurred.
        const [x, y] = [place.x, place.y].map((at) => Math.round(at * devicePixelRatio) / devicePixelRatio)
        setVariable(bubble.body, 'translate', `${x}px ${y}px`)
        const corners = tailOf(screen, { ...place, x, y }, anchor)
        setAttribute(bubble.tail, 'points', corners.map((corner) => `${corner.x},${corner.y}`).join(' '))
      })
    },
  }
}

function createBubble(cradl: DialogueSource, parent: HTMLElement) {
  const element = make('cradl-speech', parent)
  const tail = makeSvg('polygon', makeSvg('svg', element, { class: 'cradl-bubble-tail', 'aria-hidden': 'true' }))
  const body = make('cradl-bubble', element)
  const syncLine = createLine(cradl, make('cradl-bubble-line', body))
  return {
    element,
    tail,
    body,
    syncLine,
    syncChoices: createChoices(cradl, body),
    offset: undefined as Point | undefined,
  }
}

/** An emote over the speaker counts as a part of it, so that no tail runs through it. */
function overEmote(anchor: Required<Anchor>, emotes: readonly Rect[]): Required<Anchor> {
  const emote = emotes.find(
    ({ x, y, width, height }) => Math.hypot(x + width / 2 - anchor.x, y + height - anchor.y) < 4,
  )
  return emote ? { x: anchor.x, y: emote.y, height: anchor.height + emote.height } : anchor
}
