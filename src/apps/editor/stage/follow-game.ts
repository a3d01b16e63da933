import { effect } from '@preact/signals'
import type { ConversationsApi } from 'cradl'
import type { GameLink } from '../../../adapters/editor/link.js'
import type { StoryLine } from '../../../assets/story/port.js'
import { INK_FILE, scriptPlace, showScript } from '../script/place.js'
import { workspace } from '../state/pack.js'
import { language, page } from '../state/view.js'
import { leaveField } from '../ui/field.js'
import { editorShown } from './game.js'
import { recording } from './recording.js'

/** The caret stays where the writer left it, until the game is at another line. */
let followedLine: StoryLine | undefined

/** Has the script view begin at the line that the game has on show. */
function followLine({ cradl }: GameLink): void {
  const { Line } = cradl.components as Partial<ConversationsApi['components']>
  const { source, choices = [] } = (cradl.playback && Line?.[cradl.playback.entity]) ?? {}
  const shown = source?.position ? source : choices.at(0)
  const { file = '', line } = shown?.position ?? {}
  // The game counts lines in the file as it was saved.
  const isSaved = !workspace.dirty.peek().some(({ path }) => path === file)
  if (shown !== followedLine && line !== undefined && INK_FILE.test(file) && isSaved) {
    if (page.peek() === 'script') showScript({ file, line, cutscene: cradl.playback?.id })
    else scriptPlace.value = { file, line }
  }
  followedLine = shown
}

/** What the editor does as it opens and closes over a game, whichever page it is on. */
export function followGame(game: GameLink): void {
  // The user's own choice stands until the game takes another language.
  let followed: string | null | undefined
  editorShown.subscribe((shown) => {
    if (!shown) return leaveField()
    const spoken = game.cradl.player.language
    if (spoken !== followed) language.choose(spoken)
    followed = spoken
    followLine(game)
  })
  effect(() => {
    if (editorShown.value || recording.value) return
    const unsaved = workspace.dirty.value.length > 0
    game.close(
      unsaved ? `The game plays without your unsaved edits. ${game.key ?? 'Click here'} to save them` : undefined,
    )
  })
}
