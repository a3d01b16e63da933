import type { Writable } from '../common/writable.js'
import type { MediaData } from './data.js'
import type { FlatSubtitles } from './flat.js'
import { inOrder, joined } from './lists.js'
import type { Placement } from './placements.js'
import { eventTime } from './timeline.js'
import type { Cue, SequenceProp, SequenceSound, SequenceVideo, SequenceWait, Subtitle } from './types.js'

/** Every file's entries in time order. At one time, those of the file that started earlier come first. */
function gather<Item extends { readonly time: number }>(
  placements: readonly Placement[],
  itemsOf: (placement: Placement) => readonly Item[] | undefined,
): readonly Item[] {
  const started = placements.toSorted((a, b) => eventTime(a.timing, 0) - eventTime(b.timing, 0))
  const items = joined(started.map((placement) => itemsOf(placement) ?? []))
  return inOrder(items, ({ time }) => time)
}

/** Rounding must not push a nested file's last entry out of playback's reach. */
function reachable({ timing }: Placement, time: number, [root]: readonly Placement[]): number {
  return Math.min(eventTime(timing, time), root.source.data.duration)
}

// A field with no value is left out. It is assigned afterwards, since spreading it in takes several times as long.

export function cuesOf(placements: readonly Placement[]): readonly Cue[] {
  return gather(placements, (placement) =>
    placement.source.data.cues?.map(({ time, name, onSkip = 'fire', payload }) => {
      const cue: Writable<Cue> = { time: reachable(placement, time, placements), name, onSkip }
      if (payload !== undefined) cue.payload = payload
      return cue
    }),
  )
}

export function waitsOf(placements: readonly Placement[]): readonly SequenceWait[] {
  return gather(placements, (placement) =>
    placement.source.data.waits?.map(({ time, story, knot, signal, timeout }) => {
      const wait: Writable<SequenceWait> = { time: reachable(placement, time, placements) }
      if (story !== undefined) wait.story = placement.source.resolve(story)
      if (knot !== undefined) wait.knot = knot
      if (signal !== undefined) wait.signal = signal
      if (timeout !== undefined) wait.timeout = timeout
      return wait
    }),
  )
}

function mediaOf({ source, timing }: Placement, data: MediaData, files: string | readonly string[]): SequenceSound {
  const { channel = 'sfx', gain = 1, duration, id } = data
  const time = eventTime(timing, data.time)
  const isOne = typeof files === 'string'
  const media: Writable<SequenceSound> = { time, path: source.resolve(isOne ? files : files[0]), channel, gain }
  if (!isOne && files.length > 1) media.fallbacks = files.slice(1).map(source.resolve)
  // A nested file's rate does not speed its sounds up, so it does not shorten them.
  if (duration !== undefined) media.end = time + duration
  if (id !== undefined) media.id = id
  return media
}

export function soundsOf(placements: readonly Placement[]): readonly SequenceSound[] {
  return gather(placements, (placement) =>
    placement.source.data.sounds?.map((data) => mediaOf(placement, data, data.sound)),
  )
}

export function videosOf(placements: readonly Placement[]): readonly SequenceVideo[] {
  return gather(placements, (placement) =>
    placement.source.data.videos?.map((data) => {
      const video: Writable<SequenceVideo> = mediaOf(placement, data, data.video)
      if (data.binding !== undefined) video.binding = placement.nameOf(data.binding)
      if (data.width !== undefined) video.width = data.width
      if (data.height !== undefined) video.height = data.height
      return video
    }),
  )
}

/** A prop that several placements declare is spawned once. */
export function propsOf(placements: readonly Placement[]): SequenceProp[] {
  const props = joined(
    placements.map(({ source, nameOf }) =>
      (source.data.props ?? []).map(({ binding, rig }) => ({ binding: nameOf(binding), rig: source.resolve(rig) })),
    ),
  )
  return placements.length > 1 ? [...new Map(props.map((prop) => [prop.binding, prop])).values()] : props
}

export function subtitlesOf(placements: readonly Placement[]): FlatSubtitles[] {
  return placements.flatMap(({ source, timing, entry }) => {
    const { subtitles: written, duration: length } = source.data
    if (written === undefined) return []
    const isFile = typeof written === 'string'
    // A subtitle file may run on past its sequence. On the outermost one's last frame, such a line still shows.
    const limit = entry ? length : Infinity
    const lines = (isFile ? (source.subtitles ?? []).filter(({ time }) => time < length) : written).map(
      ({ time, duration, text, speaker, id }) => {
        const item: Writable<Subtitle> = { text }
        if (speaker !== undefined) item.speaker = speaker
        if (id !== undefined) item.id = id
        return { from: eventTime(timing, time), to: eventTime(timing, Math.min(time + duration, limit)), item }
      },
    )
    return { lines, ...(isFile && { file: source.resolve(written) }) }
  })
}
