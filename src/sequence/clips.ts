import type { ClipData, Direction, HeadingClips, PathData } from './data.js'
import type { ClipRun, FlatPath } from './flat.js'
import type { Layout } from './layout.js'
import { DIRECTIONS } from './names.js'
import type { Placement } from './placements.js'
import { ON_PATH } from './spline.js'
import { flattenSpans, outerTime, type Span } from './timeline.js'

/** On an exact diagonal the first of two clips wins, and a side view suits a diagonal best. */
const BY_PREFERENCE = new Set<Direction>(['right', 'left', ...DIRECTIONS])

/** When each binding plays which clip. Adds the channels that headings need to the layout. */
export function clipsOf(placements: readonly Placement[], layout: Layout): Map<string, Span<ClipRun>[]> {
  const spans = new Map<string, Span<ClipRun>[]>()
  for (const placement of placements) {
    const paths = placement.source.data.paths ?? []
    const flatPaths = layout.paths.get(placement) as FlatPath[]
    const walks = paths.flatMap((path, index) => pathClips(path, flatPaths[index], placement, layout))
    for (const [binding, span] of [...walks, ...writtenClips(placement)]) {
      const name = placement.nameOf(binding)
      if (!spans.has(name)) spans.set(name, [])
      spans.get(name)?.push(span)
    }
  }
  return new Map(Array.from(spans, ([binding, clips]) => [binding, flattenSpans(clips)]))
}

function writtenClips({ source, timing, span }: Placement): [string, Span<ClipRun>][] {
  const following = new Map<string, ClipData>()
  const spans: [string, Span<ClipRun>][] = []
  for (const data of [...(source.data.clips ?? [])].sort((a, b) => a.time - b.time).reverse()) {
    const { time, binding, clip, duration, rate = 1, offset = 0 } = data
    const next = following.get(binding)
    following.set(binding, data)
    const end = duration === undefined ? next?.time : time + duration
    if (end === time) continue
    spans.push([binding, span({ clip, offset, start: outerTime(timing, time), rate: rate * timing.rate }, time, end)])
  }
  return spans.reverse()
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

function pathClips(
  path: PathData,
  flat: FlatPath,
  { timing, span }: Placement,
  layout: Layout,
): [string, Span<ClipRun>][] {
  if (path.walk === undefined && path.idle === undefined) return []
  const heading = layout.addPathChannel(flat, ON_PATH.HEADING)
  const legs = legsOf(path)
  return legs.flatMap(({ time, moves, way }, index): [string, Span<ClipRun>][] => {
    const clips = moves ? path.walk : path.idle
    const end = legs[index + 1]?.time
    if (clips === undefined || end === time) return []
    const run = { clip: choicesOf(clips, way), heading, offset: 0, start: outerTime(timing, time), rate: timing.rate }
    return [[path.binding, span(run, time, end)]]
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
