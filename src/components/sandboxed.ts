import { defineComponent, type Row } from './define.js'
import type { CradlEvent } from './events.js'
import type { Playback } from './playback-view.js'

/** On a scene that the game never hears of, and that no save holds. It has the screen to itself, over paused ones. */
export interface Sandboxed extends Row {
  /** Hears its events, in place of the game. */
  audience(event: CradlEvent, playback: Playback | undefined): void
}

export const Sandboxed = defineComponent<Sandboxed>('Sandboxed', { opaque: true })
