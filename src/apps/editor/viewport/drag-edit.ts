import type { JsonObject } from '../../../assets/json-edit/tree.js'
import { keyTime } from '../commands/keys.js'
import { frozenView, posed } from '../stage/posed.js'
import { beginGesture, type Gesture } from '../state/editing.js'
import { drag } from '../ui/drag.js'

export interface DragStep {
  readonly time: number
  /** How far the pointer has gone on the screen, along one axis with Shift. */
  readonly dx: number
  readonly dy: number
  readonly event: PointerEvent
}

/** Holds the view where it is until the drag ends, since the camera may follow what is dragged. */
export function freezeView(): void {
  frozenView.value = posed.value.shown
}

/** Drags out one undoable edit. */
export function dragEdit(
  down: PointerEvent,
  label: string,
  change: (data: JsonObject, step: DragStep) => unknown,
  onClick?: () => void,
): void {
  let gesture: Gesture | undefined
  let time = 0
  const finish = (how: 'end' | 'cancel') => (): void => {
    frozenView.value = null
    if (gesture) gesture[how]()
    else onClick?.()
  }
  drag(down, {
    move(across, along, event) {
      if (!gesture) time = keyTime()
      gesture ??= beginGesture(label)
      const level = Math.abs(across) > Math.abs(along)
      const [dx, dy] = event.shiftKey ? [level ? across : 0, level ? 0 : along] : [across, along]
      gesture.update((data) => change(data, { time, dx, dy, event }))
    },
    end: finish('end'),
    cancel: finish('cancel'),
  })
}
