import { computed, signal } from '@preact/signals'
import type { JSX } from 'preact'
import { numberOr, objectAt, type Path } from '../../../assets/json-edit/tree.js'
import type { Point } from '../../../sequence/types.js'
import { addToRow } from '../commands/add.js'
import { select, touchesSelection } from '../commands/selection.js'
import { handlesIn, stretchTo } from '../sequence/curve.js'
import { moveInTime } from '../sequence/edits.js'
import { tidy } from '../sequence/lists.js'
import type { Item, Row } from '../sequence/rows.js'
import { roundStep, ticksBetween } from '../sequence/snap.js'
import { rangeOf, typeOfTrack } from '../sequence/values.js'
import { beginGesture } from '../state/editing.js'
import { faultAt } from '../state/faults.js'
import { moveOptions, rows, seek, selectedPlaces, selection } from '../state/view.js'
import { drag } from '../ui/drag.js'
import {
  createSnapper,
  frame,
  inView,
  laneWidth,
  pixelsPerSecond,
  pointOf,
  RULER_HEIGHT,
  scrollLeft,
  scrollTop,
  timeAtX,
  xOf,
} from './geometry.js'
import { type Box, boxSelect, grab, isExtending } from './gestures.js'
import { EaseHandles } from './handles.js'

const COLORS = ['#ff5d6c', '#3fe0c5', '#8f7bff', '#ffb454', '#6cb6ff', '#e9e4d8']
const MAX_CURVES = 12
const PADDING = 24

/** While something is dragged, the same curves stay on the same scale. */
const held = signal<{ ids: string[]; low: number; high: number } | null>(null)

const curves = computed((): Row[] => {
  const numeric = rows.value.filter(
    ({ track, kind }) => track && kind !== 'rotations' && typeOfTrack(track) === 'number',
  )
  const ids = held.value?.ids
  return numeric.filter((row) => (ids ? ids.includes(row.id) : touchesSelection(row))).slice(0, MAX_CURVES)
})

const keyValue = (item: Item): number => numberOr(item.data.value, 0)

const range = computed(() => {
  if (held.value) return held.value
  let [low, high] = [Infinity, -Infinity]
  for (const { items } of curves.value) {
    items.forEach((item, index) => {
      const rise = keyValue(items[index + 1] ?? item) - keyValue(item)
      const [, y1, , y2] = handlesIn(item.data.ease) ?? [0, 0, 0, 0]
      for (const value of [0, y1, y2].map((share) => keyValue(item) + rise * share)) {
        ;[low, high] = [Math.min(low, value), Math.max(high, value)]
      }
    })
  }
  return low < high ? { low, high } : low === high ? { low: low - 1, high: high + 1 } : { low: 0, high: 1 }
})

const height = computed(() => frame.value.height - RULER_HEIGHT)
const pixelsPerUnit = computed(() => Math.max(1, height.value - 2 * PADDING) / (range.value.high - range.value.low))
const yOf = (value: number): number => PADDING + (range.value.high - value) * pixelsPerUnit.value
const placeOnGraph = (item: Item): Point => ({ x: xOf(item.time), y: yOf(keyValue(item)) })

function hold(dragging: boolean): void {
  held.value = dragging ? { ...range.value, ids: curves.value.map(({ id }) => id) } : null
}

function moveKeys(down: PointerEvent, item: Item): void {
  down.stopPropagation()
  if (down.button !== 0) return
  hold(true)
  const grabbed = grab(down, [item.path])
  const { paths } = selection.value
  const [snap, gesture] = [createSnapper(paths), beginGesture('Move key', paths)]
  const digits = Math.max(0, Math.min(6, Math.ceil(Math.log10(pixelsPerUnit.value))))
  drag(down, {
    move(dx, dy, event) {
      // Shift keeps a drag to the axis along which it has gone farther.
      const [alongTime, alongValue] = event.shiftKey
        ? [Math.abs(dx) > Math.abs(dy), Math.abs(dx) <= Math.abs(dy)]
        : [true, true]
      if (!grabbed) return
      gesture.update((data) => {
        for (const path of alongValue ? paths : []) {
          const key = objectAt(data, path)
          if (typeof key?.value !== 'number') continue
          const value = tidy(key.value - dy / pixelsPerUnit.value, digits)
          const [least, most] = rangeOf(objectAt(data, path.slice(0, 2)) ?? {})
          key.value = Math.min(most, Math.max(least, value))
        }
        if (alongTime)
          moveInTime(data, paths, snap(item.time + dx / pixelsPerSecond.value, event) - item.time, moveOptions())
      })
    },
    end(moved) {
      hold(false)
      if (moved || isExtending(down)) gesture.end()
      else select([item.path])
    },
    cancel() {
      hold(false)
      gesture.cancel()
    },
  })
}

function pressBackground(down: PointerEvent): void {
  if (down.button !== 0) return
  const tracks = curves.value.map(({ paths }) => paths[0])
  const within = ({ left, top, width, height: tall }: Box): Path[] =>
    curves.value
      .flatMap(({ items }) => items)
      .flatMap((item) => {
        const { x, y } = placeOnGraph(item)
        const below = y + scrollTop.value - top
        return x >= left && x <= left + width && below >= 0 && below <= tall ? [item.path] : []
      })
  hold(true)
  boxSelect(down, within, () => {
    // With no key selected, the curves stay.
    if (selection.value.paths.length === 0) select(tracks)
    hold(false)
  })
}

function addKey(event: MouseEvent): void {
  seek(createSnapper()(timeAtX(pointOf(event).x), event))
  const y = pointOf(event).y - scrollTop.value
  const distance = ({ items }: Row): number =>
    items.reduce((least, item) => Math.min(least, Math.abs(yOf(keyValue(item)) - y)), Infinity)
  const [nearest] = curves.value.toSorted((a, b) => distance(a) - distance(b))
  if (nearest) addToRow(nearest)
}

function Curve({ row, color }: { row: Row; color: string }): JSX.Element | null {
  const { from, to } = inView.value
  const items = row.items.filter(
    (_, index, all) => (all[index + 1]?.time ?? Infinity) >= from && (all[index - 1]?.time ?? -Infinity) <= to,
  )
  if (items.length === 0) return null
  const points = items.map(placeOnGraph)
  const stretches = items
    .slice(1)
    .map((_, index) => stretchTo(items[index].data.ease, points[index], points[index + 1]))
  const chosen = (index: number): boolean => selectedPlaces.value.has(items[index]?.place)
  return (
    <g style={{ color }}>
      <path
        class="curve"
        d={`M${Math.min(xOf(from), points[0].x)} ${points[0].y}H${points[0].x}${stretches.join('')}H${xOf(to)}`}
      />
      {items.map((item, index) => (
        <circle
          key={item.place}
          class={`point${chosen(index) ? ' chosen' : ''}${faultAt(item.place) ? ' faulty' : ''}`}
          cx={points[index].x}
          cy={points[index].y}
          r={5}
          onPointerDown={(event) => moveKeys(event, item)}
        />
      ))}
      {items
        .slice(0, -1)
        .map(
          (item, index) =>
            (chosen(index) || chosen(index + 1)) && (
              <EaseHandles
                key={item.place}
                ease={item.data.ease}
                paths={[item.path]}
                from={points[index]}
                to={points[index + 1]}
                onDrag={hold}
              />
            ),
        )}
    </g>
  )
}

/** The selected tracks as a graph of value against time. */
export function Curves(): JSX.Element {
  const [left, width] = [scrollLeft.value, laneWidth.value]
  const { low, high } = range.value
  const step = roundStep(32 / pixelsPerUnit.value)
  return (
    <div class="curves" style={{ width: `${width}px`, height: `${height.value}px` }}>
      <svg
        viewBox={`${left} 0 ${width} ${height.value}`}
        aria-label="Curves"
        onPointerDown={pressBackground}
        onDblClick={addKey}
      >
        {curves.value.length > 0 &&
          ticksBetween(low - step / 2, high + step / 2, step).map((value) => (
            <g key={value} class="level-line">
              <line x1={left} x2={left + width} y1={yOf(value)} y2={yOf(value)} />
              <text x={left + width - 6} y={yOf(value) - 4}>
                {value}
              </text>
            </g>
          ))}
        {curves.value.map((row, index) => (
          <Curve key={row.id} row={row} color={COLORS[index % COLORS.length]} />
        ))}
      </svg>
      {curves.value.length === 0 && <p class="empty">Select a track of numbers, or a binding, to see its curves.</p>}
      <p class="legend">
        {curves.value.map((row, index) => (
          <span key={row.id} style={{ color: COLORS[index % COLORS.length] }}>
            {row.binding} {row.label}
          </span>
        ))}
      </p>
    </div>
  )
}
