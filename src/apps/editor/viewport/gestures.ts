import type { Point } from 'cradl'
import { PLAYER } from '../../../sequence/names.js'
import { keyTime } from '../commands/keys.js'
import { select, selectBinding } from '../commands/selection.js'
import { type JsonObject, listIn, numberOr, objectsIn } from '../json/tree.js'
import { setKey, setKeyOn } from '../sequence/edits.js'
import { findIn, tidy, timeOf } from '../sequence/lists.js'
import { pointsOf, progressNearest, slotNearest } from '../sequence/route.js'
import { propertyAt } from '../sequence/values.js'
import {
  frozenView,
  type Lens,
  overview,
  posed,
  standInSpots,
  toScreen,
  toWorld,
  viewMode,
  worldShift,
} from '../stage/posed.js'
import { renderer } from '../stage/renderer.js'
import { beginGesture, edit, type Gesture } from '../state/editing.js'
import { notify } from '../state/notices.js'
import { playhead, sequence } from '../state/view.js'
import { drag } from '../ui/drag.js'

export function screenPoint({ clientX, clientY }: MouseEvent): Point {
  const { left, top } = renderer.canvas.getBoundingClientRect()
  return { x: clientX - left, y: clientY - top }
}

/** The camera of this file's shot at the playhead. */
export function activeCamera(): string | undefined {
  const begun = objectsIn(sequence.value?.shots).filter((shot) => timeOf(shot) <= playhead.value)
  const { camera } = begun.sort((a, b) => timeOf(a) - timeOf(b)).at(-1) ?? {}
  return typeof camera === 'string' ? camera : undefined
}

/** Drags out one undoable edit. `shift` is how far the pointer has gone in the world, along one axis with Shift. */
function dragEdit(
  down: PointerEvent,
  label: string,
  change: (data: JsonObject, time: number, shift: Point, event: PointerEvent) => unknown,
  onClick?: () => void,
): void {
  const { view } = posed.value
  let gesture: Gesture | undefined
  let time = 0
  const finish = (how: 'end' | 'cancel') => (): void => {
    frozenView.value = null
    if (gesture) gesture[how]()
    else onClick?.()
  }
  drag(down, {
    move(dx, dy, event) {
      if (!gesture) time = keyTime()
      gesture ??= beginGesture(label)
      const level = Math.abs(dx) > Math.abs(dy)
      const shift = event.shiftKey ? worldShift(level ? dx : 0, level ? 0 : dy, view) : worldShift(dx, dy, view)
      gesture.update((data) => change(data, time, shift, event))
    },
    end: finish('end'),
    cancel: finish('cancel'),
  })
}

function keyPosition(data: JsonObject, binding: string, time: number, { x, y }: Point): JsonObject[] {
  const path = findIn(data, 'paths', binding)
  if (path) return [setKeyOn(path, time, progressNearest(path, { x, y }))]
  return [setKey(data, binding, 'x', time, tidy(x, 0)), setKey(data, binding, 'y', time, tidy(y, 0))]
}

/** Keys a binding where it is dropped. The pawn, and a stand-in with Alt, only change where the editor stands them. */
export function dragBinding(down: PointerEvent, binding: string): void {
  const { places, view } = posed.value
  const from = places.get(binding)
  if (down.button !== 0 || !from) return
  selectBinding(binding)
  frozenView.value = view
  if (binding !== PLAYER && !down.altKey) {
    dragEdit(down, `Move ${binding}`, (data, time, shift) =>
      keyPosition(data, binding, time, { x: from.x + shift.x, y: from.y + shift.y }),
    )
    return
  }
  const others = standInSpots.value.filter(([name]) => name !== binding)
  drag(down, {
    move(dx, dy) {
      const shift = worldShift(dx, dy, view)
      standInSpots.value = [...others, [binding, { x: Math.round(from.x + shift.x), y: Math.round(from.y + shift.y) }]]
    },
    end: () => (frozenView.value = null),
  })
}

export function turnBinding(down: PointerEvent, binding: string): void {
  const { places, view } = posed.value
  const from = places.get(binding)
  if (!from) return
  let rotation = from.rotation
  dragEdit(down, `Turn ${binding}`, (data, time, _shift, event) => {
    const { x, y } = toWorld(screenPoint(event), view)
    const heading = (Math.atan2(y - from.y, x - from.x) * 180) / Math.PI
    // The nearest equal angle, so that a full circle keys 360 and not 0.
    rotation = heading + 360 * Math.round((rotation - heading) / 360)
    return [
      setKey(data, binding, 'rotation', time, event.shiftKey ? 15 * Math.round(rotation / 15) : tidy(rotation, 0)),
    ]
  })
}

/** Why the camera at the playhead cannot be dragged, if it cannot. */
function cameraRefusal(camera: string | undefined, weight: number): string | undefined {
  if (camera === undefined) return 'The game’s camera has the view here. Add a shot to take it over.'
  return weight > 0.99 ? `${camera} is locked on what it looks at. Lower its look weight to move it.` : undefined
}

/** `direction` is -1 when the picture is dragged, and 1 when the camera's frame is. */
export function dragCamera(down: PointerEvent, direction: 1 | -1): void {
  const [file, name] = [sequence.value ?? {}, activeCamera()]
  const binding = name ?? ''
  const at = (property: string): number => numberOr(propertyAt(file, binding, property, playhead.value), 0)
  const weight = findIn(file, 'cameras', binding)?.lookAt === undefined ? 0 : at('lookWeight')
  const refusal = cameraRefusal(name, weight)
  const onClick = (): void => (name === undefined ? select([]) : selectBinding(name))
  if (refusal) {
    drag(down, { move: () => notify(refusal), end: (moved) => moved || onClick() })
    return
  }
  const from = findIn(file, 'paths', binding) ? posed.value.camera : { x: at('x'), y: at('y') }
  const gain = direction / (1 - weight)
  dragEdit(
    down,
    `Move ${binding}`,
    (data, time, shift) => keyPosition(data, binding, time, { x: from.x + shift.x * gain, y: from.y + shift.y * gain }),
    onClick,
  )
}

function keyZoom(data: JsonObject, camera: string, time: number, factor: number): JsonObject[] {
  const zoom = numberOr(propertyAt(data, camera, 'zoom', time), 1) * factor
  return [setKey(data, camera, 'zoom', time, tidy(Math.min(50, Math.max(0.02, zoom)), 3))]
}

/** Drags a corner of the camera's frame. */
export function sizeCamera(down: PointerEvent, camera: string): void {
  const centre = toScreen(posed.value.camera, posed.value.view)
  const reach = (event: MouseEvent): number =>
    Math.max(1, Math.hypot(screenPoint(event).x - centre.x, screenPoint(event).y - centre.y))
  dragEdit(down, `Zoom ${camera}`, (data, time, _shift, event) =>
    keyZoom(data, camera, time, reach(down) / reach(event)),
  )
}

export function panOverview(down: PointerEvent): void {
  const from = overview.value
  drag(down, {
    move(dx, dy) {
      const shift = worldShift(dx, dy, from)
      overview.value = { ...from, x: from.x - shift.x, y: from.y - shift.y }
    },
    end: (moved) => moved || select([]),
  })
}

export function onWheel(event: WheelEvent): void {
  event.preventDefault()
  const factor = Math.exp(-event.deltaY / 600)
  const camera = activeCamera()
  if (viewMode.value === 'overview') {
    const from = overview.value
    const next: Lens = { ...from, zoom: Math.min(8, Math.max(0.01, from.zoom * factor)) }
    const [before, after] = [toWorld(screenPoint(event), from), toWorld(screenPoint(event), next)]
    overview.value = { ...next, x: next.x + before.x - after.x, y: next.y + before.y - after.y }
  } else if ((event.ctrlKey || event.metaKey) && camera !== undefined) {
    const time = keyTime()
    // Every notch at one time is the same step to undo.
    edit(`Zoom ${camera} at ${time} s`, (data) => keyZoom(data, camera, time, factor), undefined, true)
  }
}

function editPoints(data: JsonObject, binding: string): unknown[] {
  return listIn(findIn(data, 'paths', binding) ?? {}, 'points')
}

export function dragPathPoint(down: PointerEvent, binding: string, index: number): void {
  frozenView.value = posed.value.view
  dragEdit(down, 'Move path point', (data, _time, shift) => {
    const point = editPoints(data, binding)[index] as number[]
    point[0] = tidy(point[0] + shift.x, 0)
    point[1] = tidy(point[1] + shift.y, 0)
  })
}

export function addPathPoint(event: MouseEvent, binding: string, path: JsonObject): void {
  const point = toWorld(screenPoint(event), posed.value.view)
  edit(
    'Add path point',
    (data) => void editPoints(data, binding).splice(slotNearest(path, point), 0, [tidy(point.x, 0), tidy(point.y, 0)]),
  )
}

export function removePathPoint(binding: string, path: JsonObject, index: number): void {
  if (pointsOf(path).length <= 2) notify('A path needs two points.')
  else edit('Delete path point', (data) => void editPoints(data, binding).splice(index, 1))
}
