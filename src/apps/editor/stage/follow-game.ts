import { effect } from '@preact/signals'
import type { GameLink } from '../../../adapters/editor/link.js'
import { workspace } from '../state/pack.js'
import { language } from '../state/view.js'
import { leaveField } from '../ui/field.js'
import { editorShown } from './game.js'
import { recording } from './recording.js'

/** What the editor does as it opens and closes over a game, whichever page it is on. */
export function followGame(game: GameLink): void {
  // The user's own choice stands until the game takes another language.
  let followed: string | null | undefined
  editorShown.subscribe((shown) => {
    if (!shown) return leaveField()
    const spoken = game.cradl.player.language
    if (spoken !== followed) language.choose(spoken)
    followed = spoken
  })
  effect(() => {
    if (editorShown.value || recording.value) return
    const unsaved = workspace.dirty.value.length > 0
    game.close(
      unsaved ? `The game plays without your unsaved edits. ${game.key ?? 'Click here'} to save them` : undefined,
    )
  })
}
