import type { Place } from 'cradl'
import { PLAYER } from '../../../sequence/names.js'
import { writePosition, writeValue } from '../commands/keys.js'
import { selectBinding } from '../commands/selection.js'
import { findIn, findTrack, tidy } from '../sequence/lists.js'
import { compiled } from '../stage/content.js'
import { game } from '../stage/game.js'
import { frozenView, posed } from '../stage/posed.js'
import { moveSpot } from '../stage/spots.js'
import { notify } from '../state/notices.js'
import { sequence } from '../state/view.js'
import { drag } from '../ui/drag.js'
import { dragEdit, freezeView } from './drag-edit.js'
import { draggedPlace, pointerPoint, toWorld } from './projection.js'

/** True for a binding that the sequence only measures from or walks to. */
export function isMark(binding: string): boolean {
  const data = sequence.value ?? {}
  const moved = findIn(data, 'paths', binding) ?? findTrack(data, binding, 'x') ?? findTrack(data, binding, 'y')
  return !moved && compiled.value?.marks?.includes(binding) === true
}

/** Tries the scene with a binding standing elsewhere. No file changes, and nor does the game. */
function dragSpot(down: PointerEvent, binding: string, from: Place): void {
  drag(down, {
    move(dx, dy) {
      const { x, y, z } = draggedPlace(from, dx, dy)
      moveSpot(binding, z === undefined ? { x: Math.round(x), y: Math.round(y) } : { x, y, z })
    },
    end(moved) {
      frozenView.value = null
      if (moved && game) notify(`This only tries the scene with ${binding} there. Your game says where it stands.`)
    },
  })
}

/** Keys a binding where it is dropped. The pawn, a mark, and a stand-in with Alt only change where the editor stands them. */
export function dragBinding(down: PointerEvent, binding: string): void {
  const { places, homes } = posed.value
  const [from, home] = [places.get(binding), homes.get(binding)]
  if (down.button !== 0 || !from) return
  selectBinding(binding)
  const measuredFrom = compiled.value?.marks?.includes(binding)
  if (game && binding === PLAYER && !measuredFrom) {
    drag(down, { move: () => notify('A scene never moves the real pawn. Add PlayerProxy to move the player.') })
    return
  }
  if (game && home && down.altKey && !measuredFrom) {
    drag(down, { move: () => notify(`Your game says where ${binding} stands. Drag without Alt to key it.`) })
    return
  }
  freezeView()
  if (home && (binding === PLAYER || isMark(binding) || down.altKey)) {
    dragSpot(down, binding, home)
    return
  }
  dragEdit(down, `Move ${binding}`, (data, { time, dx, dy }) =>
    writePosition(data, binding, time, draggedPlace(from, dx, dy)),
  )
}

export function turnBinding(down: PointerEvent, binding: string): void {
  const from = posed.value.places.get(binding)
  if (!from) return
  let rotation = from.rotation
  dragEdit(down, `Turn ${binding}`, (data, { time, event }) => {
    const { x, y } = toWorld(pointerPoint(event))
    const heading = (Math.atan2(y - from.y, x - from.x) * 180) / Math.PI
    // The nearest equal angle, so that a full circle keys 360 and not 0.
    rotation = heading + 360 * Math.round((rotation - heading) / 360)
    const value = event.shiftKey ? 15 * Math.round(rotation / 15) : tidy(rotation, 0)
    return writeValue(data, binding, 'rotation', time, value)
  })
}
