import { signal } from '@preact/signals'
import type { EditorFrame } from '../../../adapters/editor/link.js'

/** The running game that the editor has been opened over. Undefined under `cradl edit`. */
export const game = (globalThis.frameElement as EditorFrame | null)?.game

/** False while the editor is hidden, and the game is being played. */
export const editorShown = signal(game?.open ?? true)
game?.onToggle(() => (editorShown.value = game.open))
