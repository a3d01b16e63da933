import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { numberOr, textOr } from '../../../assets/json-edit/tree.js'
import { resolvePath } from '../../../assets/paths.js'
import { isColor } from '../../../sequence/color.js'
import { addToRow } from '../commands/add.js'
import { videoOf, waveformOf } from '../files/media.js'
import { firstFile, type Item, type Row } from '../sequence/rows.js'
import { faultAt } from '../state/faults.js'
import {
  duration,
  nestedLength,
  open,
  rows,
  seek,
  selectedPlaces,
  sequencePath,
  showText,
  subtitleFile,
} from '../state/view.js'
import { focusMainField } from '../ui/field.js'
import { createSnapper, inView, pixelsPerSecond, pointOf, timeAtX, xOf } from './geometry.js'
import { boxSelect, itemsWithin, moveItems, resize } from './gestures.js'
import { SubtitleFile } from './subtitle-file.js'

/** Keys closer than this would be drawn on top of each other. */
const CROWDED_PIXELS = 3

function visible(items: readonly Item[], selected: ReadonlySet<string>): Item[] {
  const { from, to } = inView.value
  const gap = CROWDED_PIXELS / pixelsPerSecond.value
  let last = -Infinity
  return items.filter(({ time, place }) => {
    if (time < from || time > to) return false
    if (time > last && time - last < gap && !selected.has(place) && !faultAt(place)) return false
    last = time
    return true
  })
}

function openItem(event: MouseEvent, row: Row, item: Item): void {
  event.stopPropagation()
  if (row.kind === 'sequences')
    open({ kind: 'file', id: resolvePath(sequencePath.value ?? '', textOr(item.data.sequence)) })
  else if (typeof item.data.story === 'string') showText(resolvePath(sequencePath.value ?? '', item.data.story))
  else {
    seek(item.time)
    focusMainField()
  }
}

/** What every thing on a lane has in common. */
function optionProps(
  row: Row,
  item: Item,
  className: string,
  selected = selectedPlaces.value,
): Record<string, unknown> {
  const fault = faultAt(item.place)
  const name = `${item.label || (row.track ? JSON.stringify(item.data.value) : row.label)} at ${item.time} s`
  return {
    role: 'option',
    class: `${className}${fault ? ' faulty' : ''}`,
    title: fault ?? name,
    'aria-label': name,
    'aria-selected': selected.has(item.place),
    onPointerDown: (event: PointerEvent) => moveItems(event, [item.path], item.time),
    onDblClick: (event: MouseEvent) => openItem(event, row, item),
  }
}

function Keys({ row }: { row: Row }): JSX.Element {
  const [first, last] = [row.items[0], row.items.at(-1)]
  // As text, so that a change of selection draws only the lanes that it touches.
  const own = useComputed(() => [...selectedPlaces.value].filter((place) => place.startsWith(row.id)).join())
  const selected = new Set(own.value.split(','))
  return (
    <>
      {last && last !== first && (
        <div class="stretch" style={{ left: `${xOf(first.time)}px`, width: `${xOf(last.time) - xOf(first.time)}px` }} />
      )}
      {visible(row.items, selected).map((item) => {
        const { ease = 'linear', value } = item.data
        const shape = ease === 'hold' || typeof value === 'boolean' ? 'held' : ease === 'linear' ? 'straight' : 'eased'
        const style = { left: `${xOf(item.time)}px`, backgroundColor: isColor(value) ? value : undefined }
        return <div key={item.place} {...optionProps(row, item, `key ${shape}`, selected)} style={style} />
      })}
    </>
  )
}

function Span({ row, item }: { row: Row; item: Item }): JSX.Element | null {
  const file = resolvePath(sequencePath.value ?? '', firstFile(item.data.sound ?? item.data.video))
  const wave = row.kind === 'sounds' ? waveformOf(file) : undefined
  const media = row.kind === 'videos' ? videoOf(file) : wave
  const length = item.length ?? (row.kind === 'sequences' ? nestedLength(item.data) : (media?.seconds ?? 1))
  const blend = numberOr(item.data.blend, 0)
  const scale = pixelsPerSecond.value
  if (item.time > inView.value.to || item.time + length < inView.value.from) return null
  const shown = Math.min(length, Math.max(duration.value - item.time, 0))
  return (
    <div
      {...optionProps(row, item, 'span')}
      style={{ left: `${xOf(item.time)}px`, width: `${Math.max(10, shown * scale - 1)}px` }}
    >
      {wave && (
        <svg
          class="wave"
          viewBox={wave.viewBox}
          preserveAspectRatio="none"
          style={{ width: `${wave.seconds * scale}px` }}
          aria-hidden="true"
        >
          <path d={wave.outline} />
        </svg>
      )}
      {row.kind === 'shots' && (
        <div class="blend" style={{ width: `${blend * scale}px` }}>
          <div
            class="grip"
            title="Drag to blend from the shot before"
            onPointerDown={(event) => resize(event, item, 'blend', blend)}
          />
        </div>
      )}
      <span>
        {typeof item.data.speaker === 'string' && <b>{item.data.speaker} </b>}
        {item.label}
      </span>
      {row.kind !== 'shots' && row.kind !== 'sequences' && (
        <div
          class="grip"
          title="Drag to change its length"
          onPointerDown={(event) => resize(event, item, 'duration', shown)}
        />
      )}
    </div>
  )
}

/** One bar for all that a binding does, which moves it all. */
function Summary({ row }: { row: Row }): JSX.Element | null {
  const times = rows.value.flatMap((other) =>
    other.binding === row.binding ? other.items.map(({ time }) => time) : [],
  )
  if (times.length === 0) return null
  const [first, last] = [times.reduce((a, b) => Math.min(a, b)), times.reduce((a, b) => Math.max(a, b))]
  const style = { left: `${xOf(first) - 5}px`, width: `${xOf(last) - xOf(first) + 10}px` }
  return (
    <div
      class="summary"
      title={`Drag to move all of ${row.label}`}
      style={style}
      onPointerDown={(event) => moveItems(event, row.paths, first)}
    />
  )
}

export function Lane({ row }: { row: Row }): JSX.Element {
  const addHere = (event: MouseEvent): void => {
    if (row.kind === 'binding') return
    seek(createSnapper()(timeAtX(pointOf(event).x), event))
    addToRow(row)
  }
  return (
    <div
      class="lane"
      role="listbox"
      aria-multiselectable
      aria-label={row.binding === undefined || row.kind === 'binding' ? row.label : `${row.binding} ${row.label}`}
      tabIndex={-1}
      onPointerDown={(event) => boxSelect(event, itemsWithin)}
      onDblClick={addHere}
    >
      {row.kind === 'binding' ? (
        <Summary row={row} />
      ) : row.track ? (
        <Keys row={row} />
      ) : row.kind === 'subtitles' && subtitleFile.value !== undefined ? (
        <SubtitleFile path={subtitleFile.value} />
      ) : row.kind === 'cues' || row.kind === 'waits' ? (
        visible(row.items, selectedPlaces.value).map((item) => (
          <div
            key={item.place}
            {...optionProps(row, item, item.data.onSkip !== 'drop' ? 'cue fires' : 'cue')}
            style={{ left: `${xOf(item.time)}px` }}
          >
            {item.label}
          </div>
        ))
      ) : (
        row.items.map((item) => <Span key={item.place} row={row} item={item} />)
      )}
    </div>
  )
}
