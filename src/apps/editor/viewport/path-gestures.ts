import type { Place } from 'cradl'
import { type JsonObject, listIn } from '../../../assets/json-edit/tree.js'
import { PLAYER_PROXY } from '../../../sequence/names.js'
import { fromOrigin } from '../commands/keys.js'
import { findIn } from '../sequence/lists.js'
import { distance, minus, numbersOf } from '../sequence/places.js'
import { onPath, pointsOf, routeOf, setPoint, slotNearest } from '../sequence/route.js'
import { posed } from '../stage/posed.js'
import { baseOf } from '../stage/world-path.js'
import { edit } from '../state/editing.js'
import { notify } from '../state/notices.js'
import { type DragStep, dragEdit, freezeView } from './drag-edit.js'
import type { Carry } from './handle.js'
import { is3d, pointerPoint, shownCamera, toScreen, toWorld } from './projection.js'

/** A point that is dropped this near to where a binding stands becomes its name. */
const SNAP_PIXELS = 10
/** And in 3D this near in the world, as a share of its distance from the eye. */
const SNAP_DEPTH = 0.1

const pathOf = (data: JsonObject, binding: string): JsonObject => findIn(data, 'paths', binding) ?? {}

function spelled(data: JsonObject, binding: string, place: Place): number[] {
  return numbersOf(fromOrigin({}, minus(onPath(pathOf(data, binding), place), baseOf(data, binding))))
}

function markAt(place: Place): string | undefined {
  const target = toScreen(place)
  const isNear = ([name, home]: [string, Place]): boolean => {
    // In 3D, a mark far behind the point may lie under the pointer.
    const isLevel = !is3d() || distance(home, place) < distance(place, shownCamera()) * SNAP_DEPTH
    const point = name !== PLAYER_PROXY && isLevel ? toScreen(home) : null
    return Boolean(target && point && distance(point, target) <= SNAP_PIXELS)
  }
  return [...posed.value.homes].find(isNear)?.[0]
}

/** A point that is dropped on a mark becomes its name, unless Alt is held or it is being lifted. */
export function dragPathPoint(down: PointerEvent, binding: string, index: number, carry: Carry, lifts: boolean): void {
  freezeView()
  const change = (data: JsonObject, { dx, dy, event }: DragStep): void => {
    const to = carry(dx, dy)
    const snaps = !event.altKey && !lifts && findIn(data, 'cameras', binding)?.follow === undefined
    setPoint(pathOf(data, binding), index, (snaps && markAt(to)) || spelled(data, binding, to))
  }
  dragEdit(down, 'Move path point', change)
}

/** `path` is in the world's coordinates. In 3D, the new point is as high as the curve is there. */
export function addPathPoint(event: MouseEvent, binding: string, path: JsonObject): void {
  const pointer = pointerPoint(event)
  const route = routeOf(path)
  const gaps = route.map(toScreen).map((point) => (point ? distance(point, pointer) : Infinity))
  const point = toWorld(pointer, route[gaps.indexOf(Math.min(...gaps))])
  edit('Add path point', (data) => {
    listIn(pathOf(data, binding), 'points').splice(slotNearest(path, point), 0, spelled(data, binding, point))
  })
}

export function removePathPoint(binding: string, path: JsonObject, index: number): void {
  if (pointsOf(path).length <= 2) notify('A path needs two points.')
  else edit('Delete path point', (data) => setPoint(pathOf(data, binding), index))
}
