import type { CradlCore } from '../../../cradl.js'
import { make, setShown, setVariable } from '../layer.js'

export function createFade(cradl: CradlCore, layer: HTMLElement): () => void {
  return createEffect('cradl-fade', layer, () => cradl.screen.fade)
}

export function createLetterbox(cradl: CradlCore, layer: HTMLElement): () => void {
  return createEffect('cradl-letterbox', layer, () => cradl.screen.letterbox)
}

function createEffect(className: string, layer: HTMLElement, amount: () => number): () => void {
  const element = make(className, layer)
  return () => {
    setShown(element, amount() > 0)
    setVariable(element, `--${className}`, amount())
  }
}
