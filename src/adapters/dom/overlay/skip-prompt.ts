import type { CradlCore } from '../../../cradl.js'
import { deviceOf } from '../controls.js'
import { controlLabel, currentDevice, type KeyLayout, loadKeyLayout, onCurrentDevice } from '../labels.js'
import { make, setAttribute, setShown, setText, setVariable } from '../layer.js'
import { onPress } from '../on-press.js'
import type { OverlayText } from './text.js'

/** Shows the skip control of the device last used, and how much of a hold is done. Returns its sync. */
export function createSkipPrompt(cradl: CradlCore, layer: HTMLElement): (text: OverlayText) => void {
  const prompt = make('cradl-skip', layer)
  const key = make('cradl-skip-control', prompt)
  const words = make('cradl-skip-text', prompt)
  let layout: KeyLayout | undefined
  loadKeyLayout().then((loaded) => (layout = loaded))
  onPress(
    prompt,
    () => cradl.input.target,
    () => cradl.skip(),
  )

  return (text) => {
    // Nothing is left to skip in an exit, and after a conversation the prompt would name another key for that moment.
    const isLeaving = cradl.playback?.phase === 'fadingOut' || cradl.playback?.phase === 'blendingOut'
    const control = cradl.input.canSkip && !isLeaving ? onCurrentDevice(cradl, cradl.input.skipControls) : undefined
    setShown(prompt, control !== undefined)
    if (control === undefined) return
    // In a conversation a tap goes on, so between its lines the prompt itself is a touch screen's only way to skip.
    const isButton = currentDevice(cradl) === 'touch' && deviceOf(control) !== 'touch'
    setAttribute(prompt, 'role', isButton ? 'button' : null)
    setShown(key, !isButton)
    const hold = cradl.settings.holdToSkipSeconds > 0 && !isButton
    const label = hold && control === 'touch:skip' ? 'Touch' : controlLabel(control, layout)
    setText(key, text.control(control, label))
    setText(words, hold ? text.holdToSkip : text.skip)
    setAttribute(key, 'data-device', deviceOf(control))
    setVariable(prompt, '--cradl-skip-progress', cradl.input.skipProgress)
  }
}
