import { batch } from '@preact/signals'
import { isLocked } from '../../../systems/dialogue/choices.js'
import { openAllFiles } from '../state/catalog.js'
import { notify } from '../state/notices.js'
import { showText } from '../state/view.js'
import { titlesIn } from '../story/titles.js'
import { faultOf } from './compile.js'
import { lookingFrom } from './figures.js'
import { INK_FILE, moveCaret, reroutes, showScript } from './place.js'
import { textsOf } from './scripts.js'
import { placeAfter } from './staged.js'
import { obstacle, prefer, restaging, rolling, staged } from './staging.js'

/** Opens the script view at the top of a knot. A story that came compiled has no script, and opens as text. */
export async function showKnot(story: string, knot?: string, cutscene?: string): Promise<void> {
  if (!INK_FILE.test(story)) return showText(story)
  await openAllFiles()
  const titles = [...textsOf(story)].flatMap(([file, text]) =>
    titlesIn(text ?? '').map((title) => ({ file, ...title })),
  )
  const { file = story, line = 1 } = titles.find(({ name }) => name === knot) ?? {}
  showScript({ file, line, cutscene })
}

export function toggleRolling(): void {
  if (!rolling.value && obstacle.value && !restaging.value) return
  batch(() => {
    lookingFrom.value = null
    rolling.value = !rolling.value
  })
}

/** Moves the caret to what the story shows next: by one of the choices on show, or else by itself. */
export function stepOn(choice?: number): void {
  const from = staged.value
  if (!from || (choice !== undefined && isLocked(from.choices[choice]))) return
  try {
    const next = placeAfter(from, choice)
    if (!next) notify('The scene ends there.')
    else
      batch(() => {
        if (choice !== undefined) prefer(from.choices, choice)
        reroutes.value++
        moveCaret(next)
      })
  } catch (error) {
    notify(`The story cannot go on: ${faultOf(error, from.request.target.file).cause}`, 'bad')
  }
}
