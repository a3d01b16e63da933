import { computed, untracked, useSignalEffect } from '@preact/signals'
import type { JSX } from 'preact'
import { touchesSelection } from '../commands/selection.js'
import type { Row } from '../sequence/rows.js'
import { roundStep, ticksBetween } from '../sequence/snap.js'
import { duration, playhead, selection, sequencePath } from '../state/view.js'
import { useSize } from '../ui/size.js'
import { Curves } from './curves.js'
import {
  frame,
  inView,
  LABEL_WIDTH,
  panel,
  pixelsPerSecond,
  pointOf,
  ROW_HEIGHT,
  RULER_HEIGHT,
  revealRow,
  revealTime,
  scroller,
  scrollLeft,
  scrollTop,
  sheetWidth,
  shownRows,
  xOf,
  zoom,
  zoomBy,
} from './geometry.js'
import { boxSelect, dragEnd, dropRow, itemsWithin, marquee, scrub } from './gestures.js'
import { Label } from './label.js'
import { Lane } from './lane.js'
import { Timecode } from './toolbar.js'

const SPARE_ROWS = 2
const firstRow = computed(() => Math.max(0, Math.floor(scrollTop.value / ROW_HEIGHT) - SPARE_ROWS))
const tickStep = computed(() => roundStep(70 / pixelsPerSecond.value))
// Bound straight to the attribute, so that scrubbing moves the playhead and renders no component.
const playheadShift = computed(() => `translate: ${xOf(playhead.value)}px`)

function Ruler(): JSX.Element {
  const { from, to } = inView.value
  return (
    <div class="ruler-row">
      <div class="label corner">
        <Timecode />
      </div>
      <div class="ruler" data-testid="ruler" onPointerDown={scrub}>
        {ticksBetween(Math.max(0, from), to, tickStep.value).map((time) => (
          <span key={time} style={{ left: `${xOf(time)}px` }}>
            {time}
          </span>
        ))}
        <div
          class="end-grip"
          title="Drag to change the duration"
          style={{ left: `${xOf(duration.value)}px` }}
          onPointerDown={dragEnd}
        />
        <div class="playhead-grip" style={playheadShift} />
      </div>
    </div>
  )
}

function TimelineRow({ row, index }: { row: Row; index: number }): JSX.Element {
  const classes = [
    'row',
    `is-${row.kind}`,
    row.role,
    row.binding !== undefined && 'bound',
    touchesSelection(row) && 'current',
    dropRow.value === row.id && 'drop',
  ]
  return (
    <div class={classes.filter(Boolean).join(' ')} style={{ top: `${RULER_HEIGHT + index * ROW_HEIGHT}px` }}>
      <Label row={row} />
      {panel.value === 'keys' && <Lane row={row} />}
    </div>
  )
}

/** Only the rows in view exist, so a long sequence costs no more than a short one. */
function Rows(): JSX.Element {
  const first = firstRow.value
  const shown = shownRows.value.slice(first, first + Math.ceil(frame.value.height / ROW_HEIGHT) + 2 * SPARE_ROWS)
  return (
    <>
      {shown.map((row, index) => (
        <TimelineRow key={row.id} row={row} index={first + index} />
      ))}
    </>
  )
}

function Marquee(): JSX.Element | null {
  if (!marquee.value) return null
  const { left, top, width, height } = marquee.value
  return (
    <div
      class="marquee"
      style={{
        left: `${LABEL_WIDTH + left}px`,
        top: `${RULER_HEIGHT + top}px`,
        width: `${width}px`,
        height: `${height}px`,
      }}
    />
  )
}

function onWheel(event: WheelEvent): void {
  if (!event.ctrlKey && !event.metaKey) return
  event.preventDefault()
  zoomBy(Math.exp(-event.deltaY / 300), pointOf(event).x)
}

function onScroll(): void {
  scrollLeft.value = scroller.current?.scrollLeft ?? 0
  scrollTop.value = scroller.current?.scrollTop ?? 0
}

export function Timeline(): JSX.Element {
  useSize(scroller, frame)
  useSignalEffect(() => {
    void sequencePath.value
    zoom.value = 1
    scroller.current?.scrollTo(0, 0)
    onScroll()
  })
  useSignalEffect(() => {
    const time = playhead.value
    untracked(() => revealTime(time))
  })
  useSignalEffect(() => {
    void selection.value
    untracked(() => {
      const touched = shownRows.value.flatMap((row, index) => (touchesSelection(row) ? index : []))
      const top = scrollTop.value / ROW_HEIGHT
      const seen = touched.some((index) => index + 1 > top && index + 2 <= top + frame.value.height / ROW_HEIGHT)
      if (touched.length > 0 && !seen && !marquee.value) revealRow(touched[0])
    })
  })
  const sheet = {
    width: `${LABEL_WIDTH + sheetWidth.value}px`,
    height: `${RULER_HEIGHT + (shownRows.value.length + 1) * ROW_HEIGHT}px`,
    '--label': `${LABEL_WIDTH}px`,
    '--ruler': `${RULER_HEIGHT}px`,
    '--row': `${ROW_HEIGHT}px`,
    '--zero': `${xOf(0)}px`,
    '--end': `${xOf(duration.value)}px`,
    '--tick': `${tickStep.value * pixelsPerSecond.value}px`,
  }
  return (
    <div class="scroller" ref={scroller} onScroll={onScroll} onWheel={onWheel}>
      <div class="sheet" style={sheet}>
        <Ruler />
        <div class="grid" onPointerDown={(event) => boxSelect(event, itemsWithin)} />
        {panel.value === 'curves' && <Curves />}
        <Rows />
        <div class="playhead" style={playheadShift} />
        <Marquee />
      </div>
    </div>
  )
}
