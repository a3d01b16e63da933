import { formatPlace } from '../../../assets/document.js'
import { type JsonObject, objectAt, objectsIn, type Path } from '../../../assets/json-edit/tree.js'
import { copyOf, paste, readFragment, timedOf } from '../sequence/clipboard.js'
import { deleteAll, moveInTime, moveTrack } from '../sequence/edits.js'
import { kindOf, sameTime, timeOf } from '../sequence/lists.js'
import type { Row } from '../sequence/rows.js'
import { applyEdit, edit } from '../state/editing.js'
import { translationsOf } from '../state/line-ids.js'
import { notify } from '../state/notices.js'
import {
  focusedBinding,
  moveOptions,
  playhead,
  rows,
  seek,
  selectedPlaces,
  selection,
  sequence,
  sequencePath,
  snapStep,
} from '../state/view.js'
import { keyTime } from './keys.js'

/** Selects the paths. With `extend` it adds them, or takes them away if they were all selected. */
export function select(paths: readonly Path[], extend = false, binding?: string): void {
  if (!extend) {
    selection.value = { paths, binding }
    return
  }
  const places = new Set(paths.map(formatPlace))
  const others = selection.value.paths.filter((path) => !places.has(formatPlace(path)))
  const had = selection.value.paths.length - others.length === places.size
  selection.value = { paths: had ? others : [...others, ...paths] }
}

export function selectRow(row: Row, extend = false): void {
  select(row.paths, extend, row.kind === 'binding' ? row.binding : undefined)
}

export function selectBinding(binding: string): void {
  select(rows.value.find((row) => row.kind === 'binding' && row.binding === binding)?.paths ?? [], false, binding)
}

export function selectAll(): void {
  select(rows.value.flatMap((row) => row.items.map((item) => item.path)))
}

/** Whether the row, or anything on it, is selected. */
export function touchesSelection(row: Row): boolean {
  if (row.kind === 'binding') return selection.value.binding === row.binding
  const places = selectedPlaces.value
  return places.has(row.id) || row.items.some((item) => places.has(item.place))
}

/** Moves the playhead to the next or the previous thing on the selected rows, or on any, and selects it. */
export function stepToItem(direction: 1 | -1): void {
  const touched = rows.value.filter(touchesSelection)
  const items = (touched.length > 0 ? touched : rows.value).flatMap((row) => row.items)
  const ahead = items.filter(({ time }) => (time - playhead.value) * direction > 0 && !sameTime(time, playhead.value))
  const [next] = ahead.sort((a, b) => (a.time - b.time) * direction)
  if (!next) return
  seek(next.time)
  select(ahead.filter(({ time }) => sameTime(time, next.time)).map(({ path }) => path))
}

export function nudge(seconds: number): void {
  const { paths } = selection.value
  edit('Move', (data) => moveInTime(data, paths, seconds, moveOptions()))
}

/** Swaps the selected track with its neighbour under the same binding. */
export function reorder(direction: 1 | -1): void {
  const index = rows.value.findIndex((row) => row.track && selectedPlaces.value.has(row.id))
  const [row, neighbour] = [rows.value[index], rows.value[index + direction]]
  if (row && neighbour?.kind === row.kind)
    edit('Move track', (data) => moveTrack(data, row.paths[0], neighbour.paths[0]))
}

export function deleteSelection(): void {
  const { paths } = selection.value
  edit('Delete', (data) => {
    deleteAll(data, paths)
    return []
  })
}

function copied(): JsonObject | undefined {
  const { paths } = selection.value
  return sequence.value && paths.length > 0 ? copyOf(sequence.value, paths, sequencePath.value ?? '') : undefined
}

export function copySelection(): string | undefined {
  const fragment = copied()
  return fragment && JSON.stringify({ ...fragment, translations: translationsOf(fragment) })
}

/** Pastes at the playhead: onto the selected track or binding if there is one, else where it was copied from. */
export function pasteText(text: string): void {
  const fragment = readFragment(text)
  if (!fragment) {
    notify('The clipboard holds nothing from a sequence.')
    return
  }
  const { paths, binding } = selection.value
  const track = paths.length === 1 && kindOf(paths[0]) === 'tracks' ? objectAt(sequence.value, paths[0]) : undefined
  const target = {
    time: keyTime(),
    file: sequencePath.value ?? '',
    replacesKeys: true,
    binding: track ? focusedBinding.value : binding,
    property: track?.property as string | undefined,
  }
  applyEdit('Paste', (data) => paste(data, fragment, target), { brought: objectsIn(fragment.translations) })
}

/** Copies the selection to just after itself. */
export function duplicateSelection(): void {
  const fragment = copied()
  if (!fragment) return
  const ends = timedOf(fragment).map(
    (item) => timeOf(item) + (typeof item.duration === 'number' ? item.duration : Math.max(0.5, snapStep.value)),
  )
  edit('Duplicate', (data) =>
    paste(data, fragment, { time: ends.reduce((a, b) => Math.max(a, b), 0), file: sequencePath.value ?? '' }),
  )
}
