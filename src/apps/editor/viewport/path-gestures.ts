import type { Place, Point } from 'cradl'
import { type JsonObject, listIn } from '../../../assets/json-edit/tree.js'
import { PLAYER_PROXY } from '../../../sequence/names.js'
import { fromOrigin } from '../commands/keys.js'
import { findIn } from '../sequence/lists.js'
import { pointsOf, slotNearest } from '../sequence/route.js'
import { posed } from '../stage/posed.js'
import { edit } from '../state/editing.js'
import { notify } from '../state/notices.js'
import { dragEdit, freezeView } from './drag-edit.js'
import { draggedPlace, pointerPoint, toScreen, toWorld } from './projection.js'

/** A point that is dropped this near to where a binding stands becomes its name. */
const SNAP_PIXELS = 10

function editPoints(data: JsonObject, binding: string): unknown[] {
  return listIn(findIn(data, 'paths', binding) ?? {}, 'points')
}

function spelled(data: JsonObject, place: Place): [number, number] {
  const { x, y } = fromOrigin(data, place)
  return [x, y]
}

function markAt(place: Place): string | undefined {
  const target = toScreen(place)
  const isNear = ([name, home]: [string, Place]): boolean => {
    const point = name === PLAYER_PROXY ? null : toScreen(home)
    return Boolean(target && point && Math.hypot(point.x - target.x, point.y - target.y) <= SNAP_PIXELS)
  }
  return [...posed.value.homes].find(isNear)?.[0]
}

/** `from` is the point's place in the world. Alt keeps it from becoming a mark. */
export function dragPathPoint(down: PointerEvent, binding: string, index: number, from: Point): void {
  freezeView()
  dragEdit(down, 'Move path point', (data, { dx, dy, event }) => {
    const to = draggedPlace(from, dx, dy)
    editPoints(data, binding)[index] = (event.altKey ? undefined : markAt(to)) ?? spelled(data, to)
  })
}

/** `path` is in the world's coordinates. */
export function addPathPoint(event: MouseEvent, binding: string, path: JsonObject): void {
  const point = toWorld(pointerPoint(event))
  edit(
    'Add path point',
    (data) => void editPoints(data, binding).splice(slotNearest(path, point), 0, spelled(data, point)),
  )
}

export function removePathPoint(binding: string, path: JsonObject, index: number): void {
  if (pointsOf(path).length <= 2) notify('A path needs two points.')
  else edit('Delete path point', (data) => void editPoints(data, binding).splice(index, 1))
}
