import { Tags } from '../../../common/tags.js'
import { CONVERSATION_INPUT } from '../../../systems/dialogue/default-controls.js'
import { deviceOf } from '../controls.js'
import { controlLabel, currentDevice, type KeyLayout, loadKeyLayout } from '../labels.js'
import { makeTag, setAttribute, setShown, setText } from '../layer.js'
import { makeButton } from './elements.js'
import type { DialogueSource } from './source.js'
import type { DialogueText } from './text.js'

export interface Tool {
  readonly button: HTMLElement
  sync(label: string, text: DialogueText): void
}

/** A button that also shows the key or gamepad button of its action, on the device last used. */
export function createTool(cradl: DialogueSource, parent: HTMLElement, action: string, act: () => void): Tool {
  const button = makeButton('cradl-dialogue-tool', parent, () => action, act)
  button.dataset.action = action
  const key = makeTag('kbd', 'cradl-dialogue-key', button)
  key.ariaHidden = 'true'
  const words = makeTag('span', '', button)
  let layout: KeyLayout | undefined
  loadKeyLayout().then((loaded) => (layout = loaded))

  return {
    button,
    sync(label, text) {
      const device = currentDevice(cradl).replace('pointer', 'key')
      const actions = cradl.input.map[Tags.Conversation] ?? CONVERSATION_INPUT
      const control = actions[action]?.controls.find((name) => deviceOf(name) === device)
      setText(words, label)
      setShown(key, control !== undefined)
      if (control === undefined) return
      setText(key, text.control(control, controlLabel(control, layout)))
      setAttribute(key, 'data-device', device)
    },
  }
}
