// biome-ignore-all lint/a11y/noStaticElementInteractions: whatever a handle does, the details panel does by keyboard.
import type { CameraPose, Point } from 'cradl'
import type { JSX } from 'preact'
import { objectsIn, textOr } from '../../../assets/json-edit/tree.js'
import { PLAYER, PLAYER_PROXY } from '../../../sequence/names.js'
import { findIn } from '../sequence/lists.js'
import { compiled } from '../stage/content.js'
import { guides, posed, viewMode, viewportSize } from '../stage/posed.js'
import { focusedBinding, sequence } from '../state/view.js'
import { dragBinding, isMark, turnBinding } from './binding-gestures.js'
import { dragCamera, onWheel, panOverview, sizeCamera } from './camera-gestures.js'
import { frameCorners } from './framing.js'
import { Frustum } from './frustum.js'
import { legibleNames } from './legible.js'
import { is3d, onScreen, polyline, toScreen, turned } from './projection.js'
import { PathPoints, Route } from './route.js'
import { activeCamera } from './shot.js'

const RING = 22
const MAX_PATHS = 8

interface Shown extends Point {
  readonly binding: string
  readonly rotation: number
}

function bindingsInView(): Shown[] {
  const { width, height } = viewportSize.value
  return [...posed.value.places].flatMap(([binding, place]) => {
    const { x, y } = toScreen(place) ?? { x: Number.NaN, y: Number.NaN }
    const inView = x > -RING && y > -RING && x < width + RING && y < height + RING
    return inView ? { binding, x, y, rotation: place.rotation } : []
  })
}

const dropOfName = (binding: string): number => (binding === PLAYER ? -RING - 6 : RING + 14)

function Marker({ binding, x, y, rotation, named }: Shown & { named: boolean }): JSX.Element {
  const chosen = focusedBinding.value === binding
  const mark = compiled.value?.marks?.includes(binding) && isMark(binding)
  const turns = chosen && binding !== PLAYER && !mark && !is3d() && !findIn(sequence.value, 'paths', binding)?.orient
  const knob = turned({ x: RING + 16, y: 0 }, rotation - posed.value.shown.roll)
  const classes = ['marker', chosen && 'chosen', named && 'named', binding === PLAYER && 'pawn', mark && 'mark']
  return (
    <g class={classes.filter(Boolean).join(' ')} transform={`translate(${x.toFixed(1)} ${y.toFixed(1)})`}>
      {mark && <path d="M0 -9 9 0 0 9 -9 0Z" />}
      <circle r={RING} data-binding={binding} onPointerDown={(event) => dragBinding(event, binding)} />
      <text y={dropOfName(binding)}>{binding}</text>
      {turns && (
        <circle class="knob" cx={knob.x} cy={knob.y} r={5} onPointerDown={(event) => turnBinding(event, binding)} />
      )}
    </g>
  )
}

/** The point from which the file's positions are measured. */
function Origin(): JSX.Element | null {
  const name = sequence.value?.origin
  const home = typeof name === 'string' ? posed.value.homes.get(name) : undefined
  const point = home && toScreen(home)
  if (!point) return null
  return (
    <g class="origin" transform={`translate(${point.x.toFixed(1)} ${point.y.toFixed(1)})`}>
      <path d="M0 44V0H44M39 -4 44 0 39 4M-4 39 0 44 4 39" transform={`rotate(${-posed.value.shown.roll})`} />
      <text x={48} y={4}>
        origin
      </text>
    </g>
  )
}

/** What the player's camera sees, as a frame on the overview. */
function Frame({ camera }: { camera: CameraPose }): JSX.Element | null {
  const [name, corners] = [activeCamera(), frameCorners(camera)]
  const [first, , third] = onScreen(corners)
  if (!third) return null
  return (
    <g class="camera-frame">
      <polygon points={polyline(corners)} onPointerDown={(event) => event.button === 0 && dragCamera(event, 1)} />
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

/** The selected one. A 3D overview shows every path while they are few, since their actors may be out of sight. */
function routedBindings(free: boolean): string[] {
  const all = free && is3d() ? objectsIn(sequence.value?.paths).map(({ binding }) => textOr(binding)) : []
  return [...new Set([...(all.length <= MAX_PATHS ? all : []), focusedBinding.value ?? []].flat())]
}

/** The handles over the viewport. */
export function Gizmos(): JSX.Element {
  const markers = bindingsInView()
  const free = viewMode.value === 'overview'
  const routed = routedBindings(free)
  // From afar, all that a 3D game has bound lies in a heap, so only the sequence's own are named.
  const isNamed = ({ binding }: Shown): boolean =>
    binding !== PLAYER_PROXY && !(free && is3d() && !compiled.value?.bindings.includes(binding))
  const labels = markers.filter(isNamed).map(({ binding, x, y }) => ({ name: binding, x, y: y + dropOfName(binding) }))
  // The chosen one's name always shows, so the others give way to it.
  const named = legibleNames(
    labels.sort((a, b) => Number(b.name === focusedBinding.value) - Number(a.name === focusedBinding.value)),
  )
  const press = (event: PointerEvent): void => {
    if (free) panOverview(event)
    else if (event.button === 0) dragCamera(event, -1)
  }
  return (
    <svg class={guides.value ? 'gizmos' : 'gizmos quiet'} aria-label="Viewport" onPointerDown={press} onWheel={onWheel}>
      {free && !is3d() && <Frame camera={posed.value.camera} />}
      <Origin />
      {routed.map((binding) => (
        <Route key={binding} binding={binding} />
      ))}
      {markers.map((marker) => (
        <Marker key={marker.binding} {...marker} named={named.includes(marker.binding)} />
      ))}
      {routed.map((binding) => (
        <PathPoints key={binding} binding={binding} />
      ))}
      {free && is3d() && <Frustum />}
    </svg>
  )
}
