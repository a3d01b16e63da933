import type { CradlCore } from '../../cradl.js'
import type { Project } from '../dom/anchor.js'
import { createDomInput, type DomInput, type DomInputOptions } from '../dom/create-dom-input.js'
import { createEmotes } from '../dom/emotes/create-emotes.js'
import { createOverlay, type Overlay, type OverlayOptions } from '../dom/overlay/create-overlay.js'
import { coverCanvas } from './cover-canvas.js'

/** Anything that is brought into line with the instance after each tick, such as audio, video or the dialogue box. */
export interface Extra {
  sync(): void
}

export interface PageOptions<Actor> {
  /** Makes the optional parts. `element` lies exactly over the canvas. What is not made here is not in the bundle. */
  readonly extras?: (cradl: CradlCore<Actor>, element: HTMLElement, project: Project<Actor>) => readonly Extra[]
  /** Finds an actor on the screen, for speech bubbles and emotes. The engines' adapters bring their own. */
  readonly project?: Project<Actor>
  readonly input?: Omit<DomInputOptions, 'element'>
  /** Every part is shown unless it is false, the fade and the letterbox too. */
  readonly overlay?: OverlayOptions
  /** Hears each `problem` event. Default: `console.error`. */
  readonly onProblem?: (message: string) => void
}

/** An instance's input, overlay and extras in one page. Disposing of the instance removes them all. */
export interface Page {
  /** Lies over the canvas, and holds the overlay. */
  readonly element: HTMLElement
  readonly input: DomInput
  readonly overlay: Overlay
  /** Polls the input, ticks the instance, and syncs the overlay and the extras. It is the one line of a game's loop. */
  update(seconds: number): void
}

/** Gives a game that draws on `canvas` all that a cutscene needs besides its picture. */
export function connectPage<Actor>(
  cradl: CradlCore<Actor>,
  canvas: HTMLCanvasElement,
  options: PageOptions<Actor> = {},
): Page {
  return connectEngine(cradl, canvas, options, () => {})
}

/** `afterTick` brings the engine's objects up to date, before the page asks where they are. */
export function connectEngine<Actor>(
  cradl: CradlCore<Actor>,
  canvas: HTMLCanvasElement,
  options: PageOptions<Actor>,
  afterTick: () => void,
): Page {
  const cover = coverCanvas(canvas)
  const { element } = cover
  const { onProblem = (message) => console.error(`CRADL: ${message}`) } = options
  cradl.onDispose(cover.remove)
  cradl.on('problem', ({ message }) => onProblem(message))
  // Games cancel their keys on the window, as Phaser does the arrows and Space, and a cancelled key would be no skip.
  const input = createDomInput(cradl, { keyboard: document.documentElement, ...options.input, element: canvas })
  const project: Project<Actor> = (actor) => {
    const anchor = options.project?.(actor)
    return anchor && { ...anchor, x: anchor.x - cover.inset.x, y: anchor.y - cover.inset.y }
  }
  const emotes = options.project && createEmotes(cradl, element, project)
  const overlay = createOverlay(cradl, element, { fade: true, letterbox: true, ...options.overlay })
  const extras = options.extras?.(cradl, element, project) ?? []
  if (!Array.isArray(extras) || extras.some((extra) => typeof extra?.sync !== 'function')) {
    throw new TypeError('extras must return a list of things that have a sync(), such as [createAudio(cradl)].')
  }
  return {
    element,
    input,
    overlay,
    update(seconds) {
      if (cradl.disposed) return
      cover.follow()
      input.poll()
      // A first frame can be stamped earlier than the clock that the game started from.
      cradl.tick(Math.max(0, seconds))
      if (cradl.disposed) return
      afterTick()
      emotes?.sync()
      overlay.sync()
      for (let index = 0; index < extras.length; index++) extras[index].sync()
    },
  }
}
