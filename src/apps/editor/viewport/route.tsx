// biome-ignore-all lint/a11y/noStaticElementInteractions: whatever a handle does, the details panel does by keyboard.
import { computed, useComputed } from '@preact/signals'
import type { Place } from 'cradl'
import type { JSX } from 'preact'
import { type JsonObject, numberOr, objectsIn } from '../../../assets/json-edit/tree.js'
import { AXES } from '../../../sequence/names.js'
import { originOf } from '../commands/keys.js'
import { findIn, findTrack, timeOf } from '../sequence/lists.js'
import { plus } from '../sequence/places.js'
import { pointsOf, routeOf } from '../sequence/route.js'
import { trackValueAt } from '../sequence/values.js'
import { posed } from '../stage/posed.js'
import { pathInWorld } from '../stage/world-path.js'
import { focusedBinding, sequence } from '../state/view.js'
import { Handle } from './handle.js'
import { addPathPoint, dragPathPoint, removePathPoint } from './path-gestures.js'
import { is3d, lineThrough, onScreen } from './projection.js'

const TRAIL_STEPS = 120

/** The way that the selected binding's position tracks take it, from the origin. */
const trail = computed((): { way: Place[]; keys: Place[] } | undefined => {
  const [data, binding] = [sequence.value ?? {}, focusedBinding.value ?? '']
  const tracks = (is3d() ? AXES : AXES.slice(0, 2))
    .map((axis) => findTrack(data, binding, axis))
    .filter((track) => track !== undefined)
  if (tracks.length < (is3d() ? 3 : 2) || findIn(data, 'cameras', binding)?.follow !== undefined) return undefined
  const at = (time: number): Place => {
    const [x, y, z] = tracks.map((track) => numberOr(trackValueAt(track, time), 0))
    return { x, y, z }
  }
  const times = [...new Set(tracks.flatMap(({ keys }) => objectsIn(keys)).map(timeOf))].sort((a, b) => a - b)
  const between = Array.from(
    { length: TRAIL_STEPS },
    (_, step) => times[0] + ((times[times.length - 1] - times[0]) * step) / TRAIL_STEPS,
  )
  const keys = times.length > TRAIL_STEPS ? [] : times
  return { way: [...between, ...keys].sort((a, b) => a - b).map(at), keys: keys.map(at) }
})

/** A binding's path, with its points in the world. It is the same object until one of them has moved. */
function useWorldPath(binding: string): JsonObject | undefined {
  const shape = useComputed(() => {
    void posed.value
    const written = findIn(sequence.value, 'paths', binding)
    return (
      written &&
      JSON.stringify({ points: pathInWorld(sequence.value ?? {}, written).points, straight: written.straight })
    )
  })
  return useComputed(() => (shape.value === undefined ? undefined : JSON.parse(shape.value))).value
}

/** A binding's way through the world. */
export function Route({ binding }: { binding: string }): JSX.Element {
  const [path, origin] = [useWorldPath(binding), originOf(sequence.value ?? {})]
  const { way = [], keys = [] } = (binding === focusedBinding.value && trail.value) || {}
  const inWorld = (places: readonly Place[]): Place[] => places.map((place) => plus(place, origin))
  const line = lineThrough(path ? routeOf(path) : inWorld(way))
  const dots = onScreen(inWorld(keys)).map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`)
  return (
    <g class="route">
      <path class="way" d={line} />
      <path class="dots" d={dots.join('')} />
      {path && (
        <path
          class="reach"
          d={line}
          onPointerDown={(event) => event.stopPropagation()}
          onDblClick={(event) => addPathPoint(event, binding, path)}
        >
          <title>Double-click to add a point</title>
        </path>
      )}
    </g>
  )
}

export function PathPoints({ binding }: { binding: string }): JSX.Element | null {
  const [path, written] = [useWorldPath(binding), findIn(sequence.value, 'paths', binding)?.points]
  if (!path || !Array.isArray(written)) return null
  return (
    <g>
      {pointsOf(path).map((place, index) => (
        <Handle
          key={index}
          class={typeof written[index] === 'string' ? 'on-path on-mark' : 'on-path'}
          name={`Point ${index + 1} of ${binding}`}
          tip="Drag to reshape the path. Drop it on a mark to go there. Double-click to delete it"
          place={place}
          onDrag={(down, carry, lifts) => dragPathPoint(down, binding, index, carry, lifts)}
          onDblClick={() => removePathPoint(binding, path, index)}
        >
          <rect class="path-point" x={-4} y={-4} width={8} height={8} />
        </Handle>
      ))}
    </g>
  )
}
