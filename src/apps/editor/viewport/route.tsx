// biome-ignore-all lint/a11y/noStaticElementInteractions: whatever a handle does, the details panel does by keyboard.
import { computed } from '@preact/signals'
import type { Point } from 'cradl'
import type { JSX } from 'preact'
import { type JsonObject, numberOr, objectsIn } from '../../../assets/json-edit/tree.js'
import { originOf } from '../commands/keys.js'
import { findIn, findTrack, timeOf } from '../sequence/lists.js'
import { pointsOf, routeOf } from '../sequence/route.js'
import { trackValueAt } from '../sequence/values.js'
import { posed } from '../stage/posed.js'
import { pathInWorld } from '../stage/world-path.js'
import { focusedBinding, sequence } from '../state/view.js'
import { addPathPoint, dragPathPoint, removePathPoint } from './path-gestures.js'
import { onScreen, polyline, toScreen } from './projection.js'

const TRAIL_STEPS = 120

/** The way that the selected binding's x and y tracks take it, from the origin. */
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

const writtenPath = computed(() => findIn(sequence.value, 'paths', focusedBinding.value ?? ''))

/** As text, so that the curve is worked out again only when a point has moved. */
const worldPoints = computed(() => {
  void posed.value
  return writtenPath.value && JSON.stringify(pathInWorld(sequence.value ?? {}, writtenPath.value).points)
})
const worldPath = computed((): JsonObject | undefined =>
  worldPoints.value === undefined ? undefined : { points: JSON.parse(worldPoints.value) },
)

/** The selected binding's way through the world. */
export function Route({ binding }: { binding: string }): JSX.Element {
  const [path, origin] = [worldPath.value, originOf(sequence.value ?? {})]
  const inWorld = (points: readonly Point[] = []): Point[] =>
    points.map(({ x, y }) => ({ x: x + origin.x, y: y + origin.y }))
  const line = polyline(path ? routeOf(path) : inWorld(trail.value?.way))
  const dots = onScreen(inWorld(trail.value?.keys)).map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`)
  return (
    <g class="route">
      <polyline points={line} />
      <path class="dots" d={dots.join('')} />
      {path && (
        <polyline
          class="reach"
          points={line}
          onPointerDown={(event) => event.stopPropagation()}
          onDblClick={(event) => addPathPoint(event, binding, path)}
        >
          <title>Double-click to add a point</title>
        </polyline>
      )}
    </g>
  )
}

export function PathPoints({ binding }: { binding: string }): JSX.Element | null {
  const [path, written] = [worldPath.value, writtenPath.value?.points]
  if (!path || !Array.isArray(written)) return null
  return (
    <g>
      {pointsOf(path).map(([x, y], index) => {
        const point = toScreen({ x, y })
        return (
          point && (
            <rect
              key={index}
              class={typeof written[index] === 'string' ? 'path-point on-mark' : 'path-point'}
              x={point.x - 4}
              y={point.y - 4}
              width={8}
              height={8}
              onPointerDown={(event) => dragPathPoint(event, binding, index, { x, y })}
              onDblClick={() => removePathPoint(binding, path, index)}
            >
              <title>Drag to reshape the path. Drop it on a mark to go there. Double-click to delete it</title>
            </rect>
          )
        )
      })}
    </g>
  )
}
