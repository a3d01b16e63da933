import { Tags } from '../../../common/tags.js'
import type { Cradl } from '../../../cradl.js'
import { deviceOf } from '../controls.js'
import { controlFor, controlLabel, type KeyLayout, loadKeyLayout } from '../labels.js'
import { make, setShown, setText } from '../layer.js'
import type { OverlayText } from './text.js'

/** Shows the skip control of the device last used, and how much of a hold is done. Returns its sync. */
export function createSkipPrompt(cradl: Cradl, layer: HTMLElement, text: OverlayText): () => void {
  const prompt = make('cradl-skip', layer)
  const key = make('cradl-skip-control', prompt)
  const words = make('cradl-skip-text', prompt)
  let layout: KeyLayout | undefined
  loadKeyLayout().then((loaded) => (layout = loaded))

  function skipControl(): string | undefined {
    const { canSkip, context, map } = cradl.input
    if (!canSkip || context === null) return undefined
    // A cutscene with no context of its own borrows the intro's.
    return controlFor(cradl, Object.hasOwn(map, context) ? context : Tags.LevelIntro, 'skip')
  }

  return () => {
    const control = skipControl()
    setShown(prompt, control !== undefined)
    if (control === undefined) return
    const hold = cradl.settings.holdToSkipSeconds > 0
    const label = hold && control === 'touch:skip' ? 'Touch' : controlLabel(control, layout)
    setText(key, text.control(control, label))
    setText(words, hold ? text.holdToSkip : text.skip)
    if (key.dataset.device !== deviceOf(control)) key.dataset.device = deviceOf(control)
    prompt.style.setProperty('--cradl-skip-progress', String(cradl.input.skipProgress))
  }
}
