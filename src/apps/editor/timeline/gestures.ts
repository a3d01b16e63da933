import { signal } from '@preact/signals'
import { formatPlace } from '../../../assets/document.js'
import { objectAt, type Path } from '../../../assets/json-edit/tree.js'
import { select, selectRow } from '../commands/selection.js'
import { moveInTime, moveTrack } from '../sequence/edits.js'
import { tidy } from '../sequence/lists.js'
import type { Item, Row } from '../sequence/rows.js'
import { beginGesture, edit } from '../state/editing.js'
import { duration, moveOptions, NOTHING, seek, selectedPlaces, selection, timeStep } from '../state/view.js'
import { drag } from '../ui/drag.js'
import { createSnapper, heldExtent, pixelsPerSecond, pointOf, ROW_HEIGHT, shownRows, timeAtX } from './geometry.js'

export interface Box {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
}

export const marquee = signal<Box | null>(null)
/** The row that a dragged track would land on. */
export const dropRow = signal<string | null>(null)

export function isExtending(event: MouseEvent): boolean {
  return event.shiftKey || event.ctrlKey || event.metaKey
}

export function scrub(down: PointerEvent): void {
  const snap = createSnapper([], false)
  const follow = (event: PointerEvent): void => seek(snap(timeAtX(pointOf(event).x), event))
  follow(down)
  // A click lands on the grid. A drag is smooth while it lasts, and lands when it ends.
  let last = down
  drag(down, {
    move(_dx, _dy, event) {
      last = event
      seek(timeAtX(pointOf(event).x))
    },
    end: () => follow(last),
  })
}

/** Selects what was pressed, unless it is part of the selection already. Returns false if it was toggled off. */
export function grab(down: PointerEvent, paths: readonly Path[]): boolean {
  const held = (): boolean => paths.every((path) => selectedPlaces.value.has(formatPlace(path)))
  if (isExtending(down) || !held()) select(paths, isExtending(down))
  return held()
}

/** Drags the selection in time. `anchor` is the time that snaps. */
export function moveItems(down: PointerEvent, pressed: readonly Path[], anchor: number): void {
  down.stopPropagation()
  if (down.button !== 0 || !grab(down, pressed)) return
  const { paths } = selection.value
  const [snap, gesture, scale] = [createSnapper(paths), beginGesture('Move', paths), pixelsPerSecond.value]
  drag(down, {
    move: (dx, _dy, event) =>
      gesture.update((data) => moveInTime(data, paths, snap(anchor + dx / scale, event) - anchor, moveOptions())),
    end: (moved) => (moved || isExtending(down) ? gesture.end() : select(pressed)),
    cancel: gesture.cancel,
  })
}

/** Drags the end of a subtitle, a clip or a sound, or of a shot's blend. */
export function resize(down: PointerEvent, item: Item, field: 'duration' | 'blend', length: number): void {
  select([item.path])
  const end = duration.value
  const [snap, gesture, scale] = [
    createSnapper([item.path]),
    beginGesture('Resize', [item.path]),
    pixelsPerSecond.value,
  ]
  drag(down, {
    ...gesture,
    move(dx, _dy, event) {
      const next = tidy(Math.min(end, snap(item.time + length + dx / scale, event)) - item.time)
      gesture.update((data) => {
        const entry = objectAt(data, item.path)
        if (entry) entry[field] = field === 'blend' && next <= 0 ? undefined : Math.max(timeStep(), next)
      })
    },
  })
}

export function dragEnd(down: PointerEvent): void {
  const [snap, gesture, scale, from] = [
    createSnapper(),
    beginGesture('Set duration', []),
    pixelsPerSecond.value,
    duration.value,
  ]
  heldExtent.value = from
  const finish = (how: () => void) => (): void => {
    heldExtent.value = null
    how()
  }
  drag(down, {
    move: (dx, _dy, event) =>
      gesture.update((data) => {
        data.duration = Math.max(0.1, snap(from + dx / scale, event))
      }),
    end: finish(gesture.end),
    cancel: finish(gesture.cancel),
  })
}

/** Selects whatever `within` finds in the box that the pointer draws. */
export function boxSelect(down: PointerEvent, within: (box: Box) => Path[], onEnd?: () => void): void {
  if (down.button !== 0) return
  const start = pointOf(down)
  const kept = isExtending(down) ? selection.value.paths : []
  const keptPlaces = new Set(kept.map(formatPlace))
  drag(down, {
    move(_dx, _dy, event) {
      const { x, y } = pointOf(event)
      marquee.value = {
        left: Math.min(x, start.x),
        top: Math.min(y, start.y),
        width: Math.abs(x - start.x),
        height: Math.abs(y - start.y),
      }
      select([...kept, ...within(marquee.value).filter((path) => !keptPlaces.has(formatPlace(path)))])
    },
    end(moved) {
      marquee.value = null
      if (!moved && !isExtending(down)) selection.value = NOTHING
      onEnd?.()
    },
  })
}

export function itemsWithin({ left, top, width, height }: Box): Path[] {
  const [from, to] = [timeAtX(left - 4), timeAtX(left + width + 4)]
  const touched = shownRows.value.slice(
    Math.max(0, Math.floor(top / ROW_HEIGHT)),
    Math.max(0, Math.ceil((top + height) / ROW_HEIGHT)),
  )
  return touched.flatMap(({ items }) =>
    items.filter(({ time, length = 0 }) => time <= to && time + length >= from).map(({ path }) => path),
  )
}

/** Selects a row, and lets a track be dragged to another place or another binding. */
export function pressLabel(down: PointerEvent, row: Row): void {
  if (down.button !== 0) return
  selectRow(row, isExtending(down))
  if (!row.track) return
  let target: Row | undefined
  drag(down, {
    move(_dx, _dy, event) {
      const over = shownRows.value[Math.floor(pointOf(event).y / ROW_HEIGHT)]
      target = over?.binding !== undefined && over.id !== row.id ? over : undefined
      dropRow.value = target?.id ?? null
    },
    end() {
      dropRow.value = null
      const to = target?.paths[0]
      if (to) edit('Move track', (data) => moveTrack(data, row.paths[0], to))
    },
    cancel: () => (dropRow.value = null),
  })
}
