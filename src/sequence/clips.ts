import { ensure } from '../common/maps.js'
import type { ClipData, Heading, HeadingClips, PathData } from './data.js'
import type { ClipRun, FlatPath } from './flat.js'
import type { Layout } from './layout.js'
import { inOrder } from './lists.js'
import { DIRECTIONS } from './names.js'
import type { Placement } from './placements.js'
import { flattenSpans, outerTime, type Span } from './timeline.js'

/** On an exact diagonal the first of two clips wins, and a side view suits a diagonal best. */
const BY_PREFERENCE = new Set<Heading>(['right', 'left', ...DIRECTIONS])

/** When each binding plays which clip. Adds the channels that headings need to the layout. */
export function clipsOf(placements: readonly Placement[], layout: Layout): Map<string, Span<ClipRun>[]> {
  const spans = new Map<string, Span<ClipRun>[]>()
  for (const placement of placements) {
    const { paths = [], clips = [] } = placement.source.data
    const add = (binding: string, runs: readonly Span<ClipRun>[]): void => {
      for (const run of runs) ensure(spans, placement.nameOf(binding), () => []).push(run)
    }
    const flatPaths = layout.paths.get(placement) as FlatPath[]
    paths.forEach((path, index) => {
      if (path.walk ?? path.idle) add(path.binding, pathClips(path, flatPaths[index], placement, layout))
    })
    const byBinding = new Map<string, ClipData[]>()
    for (const clip of inOrder(clips, ({ time }) => time)) ensure(byBinding, clip.binding, () => []).push(clip)
    for (const [binding, own] of byBinding) add(binding, writtenClips(own, placement))
  }
  for (const [binding, runs] of spans) spans.set(binding, flattenSpans(runs))
  return spans
}

/** `clips` are those of one binding, in order. */
function writtenClips(clips: readonly ClipData[], { timing, span }: Placement): Span<ClipRun>[] {
  const spans: Span<ClipRun>[] = []
  clips.forEach(({ time, clip, duration, rate = 1, offset = 0 }, index) => {
    const end = duration === undefined ? clips[index + 1]?.time : time + duration
    if (end !== time)
      spans.push(span({ clip, offset, start: outerTime(timing, time), rate: rate * timing.rate }, time, end))
  })
  return spans
}

/** A stretch of a path's time. `way` is 1 while it goes or faces forwards, and -1 backwards. */
interface Leg {
  readonly time: number
  readonly moves: boolean
  readonly way: number
}

function legsOf({ keys }: PathData): Leg[] {
  const ways = keys.map(({ value, ease }, index) =>
    ease === 'hold' ? 0 : Math.sign((keys[index + 1]?.value ?? value) - value),
  )
  const legs: Leg[] = [{ time: 0, moves: false, way: ways.find(Boolean) ?? 1 }]
  keys.forEach(({ time }, index) => {
    const last = legs[legs.length - 1]
    const leg = { time, moves: ways[index] !== 0, way: ways[index] || last.way }
    if (leg.moves !== last.moves || leg.way !== last.way) legs.push(leg)
  })
  return legs
}

function pathClips(path: PathData, flat: FlatPath, { timing, span }: Placement, layout: Layout): Span<ClipRun>[] {
  const heading = layout.addHeading(flat)
  const legs = legsOf(path)
  return legs.flatMap(({ time, moves, way }, index): Span<ClipRun>[] => {
    const clips = moves ? path.walk : path.idle
    const end = legs[index + 1]?.time
    if (clips === undefined || end === time) return []
    const run = { clip: choicesOf(clips, way), heading, offset: 0, start: outerTime(timing, time), rate: timing.rate }
    return [span(run, time, end)]
  })
}

/** The angles are those of the path's own heading, which points forwards whichever way it is walked. */
function choicesOf(clips: HeadingClips, way: number): ClipRun['clip'] {
  if (typeof clips === 'string') return clips
  return [...BY_PREFERENCE].flatMap((direction) => {
    const clip = clips[direction]
    return clip === undefined ? [] : [[DIRECTIONS.indexOf(direction) * 45 + (way < 0 ? 180 : 0), clip] as const]
  })
}
