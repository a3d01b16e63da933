import { type JsonObject, numberOr } from '../../../assets/json-edit/tree.js'
import { keyTime, originOf, writePosition, writeValue } from '../commands/keys.js'
import { select, selectBinding } from '../commands/selection.js'
import { aimCamera, standCamera } from '../commands/use-view.js'
import { findIn, tidy } from '../sequence/lists.js'
import { propertyAt } from '../sequence/values.js'
import { overview, posed, viewMode, viewportSize } from '../stage/posed.js'
import { edit } from '../state/editing.js'
import { notify } from '../state/notices.js'
import { playhead, sequence } from '../state/view.js'
import { drag } from '../ui/drag.js'
import { type DragStep, dragEdit } from './drag-edit.js'
import type { Carry } from './handle.js'
import { dollied, orbited, slid } from './orbit.js'
import { currentShift, is3d, pointerPoint, shownCamera, toScreen } from './projection.js'
import { activeCamera, type Shot } from './shot.js'

/** Why the camera at the playhead cannot be dragged, if it cannot. */
function cameraRefusal(camera: string | undefined, weight: number): string | undefined {
  if (camera === undefined) return 'The game’s camera has the view here. Add a shot to take it over.'
  if (is3d()) return `${camera} is a 3D camera. Drag it in the Overview, or frame a view there and use it.`
  return weight > 0.99 ? `${camera} is locked on what it looks at. Lower its look weight to move it.` : undefined
}

/** `direction` is -1 when the picture is dragged, and 1 when the camera's frame is. */
export function dragCamera(down: PointerEvent, direction: 1 | -1): void {
  const [file, name] = [sequence.value ?? {}, activeCamera()]
  const binding = name ?? ''
  const at = (property: string): number => numberOr(propertyAt(file, binding, property, playhead.value), 0)
  const { lookAt, follow } = findIn(file, 'cameras', binding) ?? {}
  const weight = lookAt === undefined ? 0 : at('lookWeight')
  const refusal = cameraRefusal(name, weight)
  const onClick = (): void => (name === undefined ? select([]) : selectBinding(name))
  if (refusal) {
    drag(down, { move: () => notify(refusal), end: (moved) => moved || onClick() })
    return
  }
  const origin = originOf(follow === undefined ? file : {})
  const from = findIn(file, 'paths', binding) ? posed.value.camera : { x: origin.x + at('x'), y: origin.y + at('y') }
  const [gain, shiftOf] = [direction / (1 - weight), currentShift()]
  dragEdit(
    down,
    `Move ${binding}`,
    (data, { time, dx, dy }) => {
      const shift = shiftOf(dx * gain, dy * gain)
      return writePosition(data, binding, time, { x: from.x + shift.x, y: from.y + shift.y })
    },
    onClick,
  )
}

/** Drags a 3D camera, or what it looks at. */
export function dragShot(down: PointerEvent, { binding, pose }: Shot, part: 'camera' | 'target', carry: Carry): void {
  const change = (data: JsonObject, { time, dx, dy }: DragStep): void => {
    const camera = findIn(data, 'cameras', binding) as JsonObject
    if (part === 'camera') standCamera(data, camera, time, carry(dx, dy))
    else aimCamera(data, camera, time, pose, carry(dx, dy))
  }
  dragEdit(down, `${part === 'camera' ? 'Move' : 'Aim'} ${binding}`, change, () => selectBinding(binding))
}

function keyZoom(data: JsonObject, camera: string, time: number, factor: number): JsonObject[] {
  const zoom = numberOr(propertyAt(data, camera, 'zoom', time), 1) * factor
  return writeValue(data, camera, 'zoom', time, tidy(Math.min(50, Math.max(0.02, zoom)), 3))
}

/** Drags a corner of the camera's frame. */
export function sizeCamera(down: PointerEvent, camera: string): void {
  const centre = toScreen(posed.value.camera)
  if (!centre) return
  const reach = (event: MouseEvent): number =>
    Math.max(1, Math.hypot(pointerPoint(event).x - centre.x, pointerPoint(event).y - centre.y))
  dragEdit(down, `Zoom ${camera}`, (data, { time, event }) => keyZoom(data, camera, time, reach(down) / reach(event)))
}

export function panOverview(down: PointerEvent): void {
  const [from, shiftOf] = [overview.value, currentShift()]
  drag(down, {
    move(dx, dy) {
      const [shift, { height }] = [shiftOf(dx, dy), viewportSize.value]
      if (from.z === undefined) overview.value = { ...from, x: from.x - shift.x, y: from.y - shift.y }
      else
        overview.value =
          down.shiftKey || down.button !== 0 ? slid(from, dx / height, dy / height) : orbited(from, dx, dy)
    },
    end: (moved) => moved || select([]),
  })
}

/** Keeps the point under the pointer where it is. */
function zoomOverview(event: WheelEvent, factor: number): void {
  const [from, { x, y }, { width, height }] = [overview.value, pointerPoint(event), viewportSize.value]
  const zoom = Math.min(8, Math.max(0.01, from.zoom * factor))
  // The wheel may turn again before the view that it last asked for is drawn.
  const gain = shownCamera().zoom * (1 / from.zoom - 1 / zoom)
  const shift = currentShift()((x - width / 2) * gain, (y - height / 2) * gain)
  overview.value = { ...from, zoom, x: from.x + shift.x, y: from.y + shift.y }
}

export function onWheel(event: WheelEvent): void {
  event.preventDefault()
  const factor = Math.exp(-event.deltaY / 600)
  const camera = activeCamera()
  if (viewMode.value === 'overview' && is3d()) overview.value = dollied(overview.value, factor)
  else if (viewMode.value === 'overview') zoomOverview(event, factor)
  else if ((event.ctrlKey || event.metaKey) && camera !== undefined) {
    const time = keyTime()
    // Every notch at one time is the same step to undo.
    edit(`Zoom ${camera} at ${time} s`, (data) => keyZoom(data, camera, time, factor), undefined, true)
  }
}
