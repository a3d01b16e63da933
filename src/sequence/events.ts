import type { ClipData } from './data.js'
import type { Placement } from './placements.js'
import type { ClipRun } from './pose.js'
import { outerTime, Schedule, type Span } from './timeline.js'
import type { Cue, SequenceProp, SequenceSound, Subtitle } from './types.js'

function inOrder<Item extends { readonly time: number }>(items: readonly Item[]): Item[] {
  return [...items].sort((a, b) => a.time - b.time)
}

export function cuesOf(placements: readonly Placement[], duration: number): Cue[] {
  const cues = placements.flatMap(({ source, timing }) =>
    (source.data.cues ?? []).map(({ time, name, onSkip = 'drop', payload }) => ({
      // Rounding must not push a nested file's last cue out of playback's reach.
      time: Math.min(outerTime(timing, time), duration),
      name,
      onSkip,
      ...(payload !== undefined && { payload }),
    })),
  )
  return inOrder(cues)
}

export function soundsOf(placements: readonly Placement[]): SequenceSound[] {
  const sounds = placements.flatMap(({ source, timing }) =>
    (source.data.sounds ?? []).map(({ time, sound, channel = 'sfx', gain = 1, duration, id }) => ({
      time: outerTime(timing, time),
      path: source.resolve(sound),
      channel,
      gain,
      ...(duration !== undefined && { end: outerTime(timing, time + duration) }),
      ...(id !== undefined && { id }),
    })),
  )
  return inOrder(sounds)
}

/** A prop that several placements declare is spawned once. */
export function propsOf(placements: readonly Placement[]): SequenceProp[] {
  const rigs = placements.flatMap(({ source, nameOf }) =>
    (source.data.props ?? []).map(({ binding, rig }) => [nameOf(binding), source.resolve(rig)] as const),
  )
  return Array.from(new Map(rigs), ([binding, rig]) => ({ binding, rig }))
}

export function subtitlesOf(placements: readonly Placement[]): Schedule<Subtitle> {
  const spans = placements.flatMap(({ source, timing }) =>
    (source.data.subtitles ?? []).map(({ time, duration, text, speaker, id }) => ({
      from: outerTime(timing, time),
      to: outerTime(timing, time + duration),
      item: { text, ...(speaker !== undefined && { speaker }), ...(id !== undefined && { id }) },
    })),
  )
  return new Schedule(spans)
}

export function clipsOf(placements: readonly Placement[]): Map<string, Schedule<ClipRun>> {
  const spans = new Map<string, Span<ClipRun>[]>()
  for (const { source, timing, nameOf, span } of placements) {
    const following = new Map<string, ClipData>()
    const own: [string, Span<ClipRun>][] = []
    for (const data of inOrder(source.data.clips ?? []).reverse()) {
      const { time, binding, clip, duration, rate = 1, offset = 0 } = data
      const next = following.get(binding)
      following.set(binding, data)
      const end = duration === undefined ? next?.time : time + duration
      if (end === time) continue
      const run = { clip, offset, start: outerTime(timing, time), rate: rate * timing.rate }
      own.push([nameOf(binding), span(run, time, end)])
    }
    for (const [binding, clip] of own.reverse()) {
      if (!spans.has(binding)) spans.set(binding, [])
      spans.get(binding)?.push(clip)
    }
  }
  return new Map(Array.from(spans, ([binding, clips]) => [binding, new Schedule(clips)]))
}
