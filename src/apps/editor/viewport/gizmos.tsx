// biome-ignore-all lint/a11y/noStaticElementInteractions: whatever a handle does, the details panel does by keyboard.
import { computed } from '@preact/signals'
import type { Point } from 'cradl'
import type { JSX } from 'preact'
import { PLAYER, PLAYER_PROXY } from '../../../sequence/names.js'
import { numberOr, objectsIn } from '../json/tree.js'
import { findIn, findTrack, timeOf } from '../sequence/lists.js'
import { pointsOf, routeOf } from '../sequence/route.js'
import { trackValueAt } from '../sequence/values.js'
import {
  ASPECT,
  guides,
  type Lens,
  type Place,
  posed,
  toScreen,
  turned,
  VIEW_HEIGHT,
  viewMode,
  viewportSize,
} from '../stage/posed.js'
import { focusedBinding, sequence } from '../state/view.js'
import {
  activeCamera,
  addPathPoint,
  dragBinding,
  dragCamera,
  dragPathPoint,
  onWheel,
  panOverview,
  removePathPoint,
  sizeCamera,
  turnBinding,
} from './gestures.js'

const RING = 22
const TRAIL_STEPS = 120
/** More names than this would hide the picture, so they show only under the pointer. */
const MAX_NAMES = 12

const line = (points: readonly Point[], lens: Lens): string =>
  points
    .map((point) => toScreen(point, lens))
    .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
    .join(' ')

/** The way that the selected binding's x and y tracks take it. */
const trail = computed((): { way: Point[]; keys: Point[] } | undefined => {
  const [data, binding] = [sequence.value ?? {}, focusedBinding.value ?? '']
  const [x, y] = [findTrack(data, binding, 'x'), findTrack(data, binding, 'y')]
  if (!x || !y || findIn(data, 'cameras', binding)?.follow !== undefined) return undefined
  const at = (time: number): Point => ({ x: numberOr(trackValueAt(x, time), 0), y: numberOr(trackValueAt(y, time), 0) })
  const times = [...new Set([...objectsIn(x.keys), ...objectsIn(y.keys)].map(timeOf))].sort((a, b) => a - b)
  const between = Array.from(
    { length: TRAIL_STEPS },
    (_, step) => times[0] + ((times[times.length - 1] - times[0]) * step) / TRAIL_STEPS,
  )
  const keys = times.length > TRAIL_STEPS ? [] : times
  return { way: [...between, ...keys].sort((a, b) => a - b).map(at), keys: keys.map(at) }
})

function Route({ binding, lens }: { binding: string; lens: Lens }): JSX.Element {
  const path = findIn(sequence.value, 'paths', binding)
  const dots = trail.value?.keys
    .map((point) => toScreen(point, lens))
    .map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`)
  return (
    <g class="route">
      <polyline points={line(path ? routeOf(path) : (trail.value?.way ?? []), lens)} />
      <path class="dots" d={dots?.join('')} />
      {path && (
        <polyline
          class="reach"
          points={line(routeOf(path), lens)}
          onPointerDown={(event) => event.stopPropagation()}
          onDblClick={(event) => addPathPoint(event, binding, path)}
        >
          <title>Double-click to add a point</title>
        </polyline>
      )}
    </g>
  )
}

function PathPoints({ binding, lens }: { binding: string; lens: Lens }): JSX.Element | null {
  const path = findIn(sequence.value, 'paths', binding)
  if (!path) return null
  return (
    <g>
      {pointsOf(path).map(([x, y], index) => {
        const point = toScreen({ x, y }, lens)
        return (
          <rect
            key={index}
            class="path-point"
            x={point.x - 4}
            y={point.y - 4}
            width={8}
            height={8}
            onPointerDown={(event) => dragPathPoint(event, binding, index)}
            onDblClick={() => removePathPoint(binding, path, index)}
          >
            <title>Drag to reshape the path. Double-click to delete the point</title>
          </rect>
        )
      })}
    </g>
  )
}

function Marker({
  binding,
  place,
  lens,
  named,
}: {
  binding: string
  place: Place
  lens: Lens
  named: boolean
}): JSX.Element | null {
  const { x, y } = toScreen(place, lens)
  const { width, height } = viewportSize.value
  if (!(x > -RING && y > -RING && x < width + RING && y < height + RING)) return null
  const chosen = focusedBinding.value === binding
  const turns = chosen && binding !== PLAYER && !findIn(sequence.value, 'paths', binding)?.orient
  const knob = turned({ x: RING + 16, y: 0 }, place.rotation - lens.roll)
  const classes = ['marker', chosen && 'chosen', named && 'named', binding === PLAYER && 'pawn']
    .filter(Boolean)
    .join(' ')
  return (
    <g class={classes} transform={`translate(${x.toFixed(1)} ${y.toFixed(1)})`}>
      <circle r={RING} data-binding={binding} onPointerDown={(event) => dragBinding(event, binding)} />
      <text y={binding === PLAYER ? -RING - 6 : RING + 14}>{binding}</text>
      {turns && (
        <circle class="knob" cx={knob.x} cy={knob.y} r={5} onPointerDown={(event) => turnBinding(event, binding)} />
      )}
    </g>
  )
}

/** What the player's camera sees, as a frame on the overview. */
function Frame({ camera, lens }: { camera: Lens; lens: Lens }): JSX.Element {
  const name = activeCamera()
  const half = VIEW_HEIGHT / 2 / camera.zoom
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([across, down]) => {
    const { x, y } = turned({ x: across * half * ASPECT, y: down * half }, camera.roll)
    return { x: camera.x + x, y: camera.y + y }
  })
  const [first, , third] = corners.map((corner) => toScreen(corner, lens))
  return (
    <g class="camera-frame">
      <polygon points={line(corners, lens)} onPointerDown={(event) => event.button === 0 && dragCamera(event, 1)} />
      <text x={first.x} y={first.y - 6}>
        {name ?? 'Game camera'}
      </text>
      {name !== undefined && (
        <rect x={third.x - 5} y={third.y - 5} width={10} height={10} onPointerDown={(event) => sizeCamera(event, name)}>
          <title>Drag to key the zoom</title>
        </rect>
      )}
    </g>
  )
}

/** The handles over the viewport. */
export function Gizmos(): JSX.Element {
  const { camera, view, places } = posed.value
  const free = viewMode.value === 'overview'
  const focused = focusedBinding.value
  const press = (event: PointerEvent): void => {
    if (free) panOverview(event)
    else if (event.button === 0) dragCamera(event, -1)
  }
  return (
    <svg class={guides.value ? 'gizmos' : 'gizmos quiet'} aria-label="Viewport" onPointerDown={press} onWheel={onWheel}>
      {free && <Frame camera={camera} lens={view} />}
      {focused !== undefined && <Route binding={focused} lens={view} />}
      {[...places].map(([binding, place]) => (
        <Marker
          key={binding}
          binding={binding}
          place={place}
          lens={view}
          named={places.size <= MAX_NAMES && binding !== PLAYER_PROXY}
        />
      ))}
      {focused !== undefined && <PathPoints binding={focused} lens={view} />}
    </svg>
  )
}
