import { computed, signal } from '@preact/signals'
import { formatPlace } from '../../../assets/document.js'
import type { Path } from '../../../assets/json-edit/tree.js'
import { snapTime } from '../sequence/snap.js'
import { remembered } from '../state/remembered.js'
import { duration, playhead, rows, snapping, timeStep } from '../state/view.js'
import type { Size } from '../ui/size.js'

export const LABEL_WIDTH = 248
export const RULER_HEIGHT = 28
export const ROW_HEIGHT = 26
/** Room before time 0, and after the end. */
const MARGIN = 18
const MAGNET_PIXELS = 7
const MAX_SHEET_PIXELS = 4_000_000

export const frame = signal<Size>({ width: 1000, height: 300 })
export const scrollLeft = signal(0)
export const scrollTop = signal(0)
/** 1 fits the whole sequence. */
export const zoom = signal(1)
export const panel = remembered<'keys' | 'curves'>('panel', 'keys')
export const collapsed = signal<ReadonlySet<string>>(new Set())
/** The length that the scale is held to while the end is dragged. */
export const heldExtent = signal<number | null>(null)
export const scroller: { current: HTMLDivElement | null } = { current: null }

export const shownRows = computed(() =>
  rows.value.filter(
    ({ kind, binding }) => kind === 'binding' || binding === undefined || !collapsed.value.has(binding),
  ),
)

/** Anything that lies past the end stays within reach. */
const extent = computed(
  () =>
    heldExtent.value ?? rows.value.reduce((last, row) => Math.max(last, row.items.at(-1)?.time ?? 0), duration.value),
)
export const laneWidth = computed(() => Math.max(100, frame.value.width - LABEL_WIDTH))
export const pixelsPerSecond = computed(() => ((laneWidth.value - 3 * MARGIN) * zoom.value) / extent.value)
export const sheetWidth = computed(() => Math.floor(xOf(extent.value) + 2 * MARGIN))

/** Pixels from the left of the lanes. */
export function xOf(time: number): number {
  return MARGIN + time * pixelsPerSecond.value
}

export function timeAtX(x: number): number {
  return (x - MARGIN) / pixelsPerSecond.value
}

/** The times in view, with a little to spare. */
export const inView = computed(() => ({
  from: timeAtX(scrollLeft.value - 120),
  to: timeAtX(scrollLeft.value + laneWidth.value + 20),
}))

/** A pointer's place among the lanes. */
export function pointOf({ clientX, clientY }: MouseEvent): { x: number; y: number } {
  const { left, top } = scroller.current?.getBoundingClientRect() ?? { left: 0, top: 0 }
  return { x: clientX - left - LABEL_WIDTH + scrollLeft.value, y: clientY - top - RULER_HEIGHT + scrollTop.value }
}

/** Snaps to the grid and to whatever stands still while `moving` moves. Holding Alt lets go of both. */
export function createSnapper(
  moving: readonly Path[] = [],
  toPlayhead = true,
): (time: number, event: MouseEvent) => number {
  const places = new Set(moving.map(formatPlace))
  const first = Math.floor(scrollTop.value / ROW_HEIGHT)
  const seen = shownRows.value.slice(first, first + Math.ceil(frame.value.height / ROW_HEIGHT))
  const magnets = seen
    .flatMap((row) => (places.has(row.id) ? [] : row.items))
    .flatMap((item) => (places.has(item.place) ? [] : item.time))
  magnets.push(duration.value, ...(toPlayhead ? [Number(playhead.value.toFixed(4))] : []))
  return (time, { altKey }) =>
    altKey || !snapping.value
      ? snapTime(time, 0.001)
      : snapTime(time, timeStep(), magnets, MAGNET_PIXELS / pixelsPerSecond.value)
}

/** Zooms so that what is at `x` stays under it. */
export function zoomBy(factor: number, x = xOf(playhead.value)): void {
  const [time, offset] = [timeAtX(x), x - scrollLeft.value]
  zoom.value = Math.min(
    Math.max(1, zoom.value * factor),
    MAX_SHEET_PIXELS / laneWidth.value,
    Math.max(1, extent.value * 10),
  )
  scrollTo(xOf(time) - offset)
}

function scrollTo(left: number): void {
  const element = scroller.current
  if (!element) return
  // The sheet must have its new width before it can scroll that far.
  const sheet = element.firstElementChild as HTMLElement
  sheet.style.width = `${LABEL_WIDTH + sheetWidth.value}px`
  element.scrollLeft = left
  scrollLeft.value = element.scrollLeft
}

export function revealTime(time: number): void {
  const x = xOf(time)
  if (x < scrollLeft.value || x > scrollLeft.value + laneWidth.value) scrollTo(x - laneWidth.value / 4)
}

export function revealRow(index: number): void {
  const [top, height] = [index * ROW_HEIGHT, frame.value.height - RULER_HEIGHT]
  scroller.current?.scrollTo({ top: Math.min(top, Math.max(scrollTop.value, top + ROW_HEIGHT - height)) })
}
