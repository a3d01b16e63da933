import type { MediaData } from './data.js'
import type { FlatSubtitles } from './flat.js'
import type { Placement } from './placements.js'
import { eventTime } from './timeline.js'
import type { Cue, SequenceProp, SequenceSound, SequenceVideo, SequenceWait } from './types.js'

/** Every file's entries in time order. At one time, those of the file that started earlier come first. */
function gather<Item extends { readonly time: number }>(
  placements: readonly Placement[],
  itemsOf: (placement: Placement) => readonly Item[] | undefined,
): Item[] {
  return [...placements]
    .sort((a, b) => eventTime(a.timing, 0) - eventTime(b.timing, 0))
    .flatMap((placement) => itemsOf(placement) ?? [])
    .sort((a, b) => a.time - b.time)
}

/** Rounding must not push a nested file's last entry out of playback's reach. */
function reachable({ timing }: Placement, time: number, [root]: readonly Placement[]): number {
  return Math.min(eventTime(timing, time), root.source.data.duration)
}

export function cuesOf(placements: readonly Placement[]): Cue[] {
  return gather(placements, (placement) =>
    placement.source.data.cues?.map(({ time, name, onSkip = 'drop', payload }) => ({
      time: reachable(placement, time, placements),
      name,
      onSkip,
      ...(payload !== undefined && { payload }),
    })),
  )
}

export function waitsOf(placements: readonly Placement[]): SequenceWait[] {
  return gather(placements, (placement) =>
    placement.source.data.waits?.map(({ time, story, knot, signal, timeout }) => ({
      time: reachable(placement, time, placements),
      ...(story !== undefined && { story: placement.source.resolve(story) }),
      ...(knot !== undefined && { knot }),
      ...(signal !== undefined && { signal }),
      ...(timeout !== undefined && { timeout }),
    })),
  )
}

function mediaOf({ source, timing }: Placement, data: MediaData, files: string | readonly string[]): SequenceSound {
  const { channel = 'sfx', gain = 1, duration, id } = data
  const [path, ...fallbacks] = [files].flat().map(source.resolve)
  const time = eventTime(timing, data.time)
  return {
    time,
    path,
    ...(fallbacks.length > 0 && { fallbacks }),
    channel,
    gain,
    // A nested file's rate does not speed its sounds up, so it does not shorten them.
    ...(duration !== undefined && { end: time + duration }),
    ...(id !== undefined && { id }),
  }
}

export function soundsOf(placements: readonly Placement[]): SequenceSound[] {
  return gather(placements, (placement) =>
    placement.source.data.sounds?.map((data) => mediaOf(placement, data, data.sound)),
  )
}

export function videosOf(placements: readonly Placement[]): SequenceVideo[] {
  return gather(placements, (placement) =>
    placement.source.data.videos?.map(({ video, binding, width, height, ...data }) => ({
      ...mediaOf(placement, data, video),
      ...(binding !== undefined && { binding: placement.nameOf(binding) }),
      ...(width !== undefined && { width }),
      ...(height !== undefined && { height }),
    })),
  )
}

/** A prop that several placements declare is spawned once. */
export function propsOf(placements: readonly Placement[]): SequenceProp[] {
  const rigs = placements.flatMap(({ source, nameOf }) =>
    (source.data.props ?? []).map(({ binding, rig }) => [nameOf(binding), source.resolve(rig)] as const),
  )
  return Array.from(new Map(rigs), ([binding, rig]) => ({ binding, rig }))
}

export function subtitlesOf(placements: readonly Placement[]): FlatSubtitles[] {
  return placements.flatMap(({ source, timing, entry }) => {
    const { subtitles: written, duration: length } = source.data
    if (written === undefined) return []
    const isFile = typeof written === 'string'
    // A subtitle file may run on past its sequence. On the outermost one's last frame, such a line still shows.
    const limit = entry ? length : Infinity
    const lines = (isFile ? (source.subtitles ?? []).filter(({ time }) => time < length) : written).map(
      ({ time, duration, text, speaker, id }) => ({
        from: eventTime(timing, time),
        to: eventTime(timing, Math.min(time + duration, limit)),
        item: { text, ...(speaker !== undefined && { speaker }), ...(id !== undefined && { id }) },
      }),
    )
    return { lines, ...(isFile && { file: source.resolve(written) }) }
  })
}
