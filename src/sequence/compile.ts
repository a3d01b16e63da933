import { flattenChannels } from './channels.js'
import { clipsOf } from './clips.js'
import type { SequenceData, SequenceSource } from './data.js'
import { cuesOf, propsOf, soundsOf, subtitlesOf, videosOf, waitsOf } from './events.js'
import { type FlatBinding, type FlatSequence, NONE } from './flat.js'
import { Layout } from './layout.js'
import { joined } from './lists.js'
import { type LoadedSequence, loadSequence } from './load.js'
import { type Placement, placementsOf } from './placements.js'
import { flattenShots } from './shots.js'

/** A sequence, with what tools need to look inside it. */
export interface CompiledSequence extends LoadedSequence {
  /** Every driven property, the screen's and the cameras' included. A nested camera is `sequences[0].Name`. */
  readonly driven: readonly FlatBinding[]
}

/** The source for a file that nests nothing, and whose paths are already relative to the pack. */
export function loneSource(data: SequenceData): SequenceSource {
  return { data, nested: [], resolve: (path) => path }
}

/** The source must have passed the checks of the sequence reader. */
export function compileSequence(source: SequenceSource): CompiledSequence {
  const placements = placementsOf(source)
  const layout = new Layout(placements)
  return { ...loadSequence(flatten(placements, layout)), driven: drivenIn(layout) }
}

function flatten(placements: readonly Placement[], layout: Layout): FlatSequence {
  const { cameras, shots } = flattenShots(placements, layout)
  const props = propsOf(placements)
  const videos = videosOf(placements)
  const clips = clipsOf(placements, layout)
  for (const { binding } of [...props, ...videos]) if (binding !== undefined) layout.entity(binding)
  for (const [binding, runs] of clips) layout.entity(binding).clips = runs
  return {
    version: 1,
    duration: placements[0].source.data.duration,
    channels: flattenChannels(layout.plans),
    bindings: [...layout.entities.values()],
    fade: layout.screen.channelOf('fade') ?? NONE,
    letterbox: layout.screen.channelOf('letterbox') ?? NONE,
    paths: joined([...layout.paths.values()]),
    rotations: layout.rotations,
    shifts: layout.shifts,
    marks: [...layout.marks.keys()],
    cameras,
    shots,
    subtitles: subtitlesOf(placements),
    cues: cuesOf(placements),
    sounds: soundsOf(placements),
    videos,
    waits: waitsOf(placements),
    props,
    kept: layout.kept,
  }
}

function scopeOf({ entry }: Placement): string {
  return entry ? `${scopeOf(entry.parent)}sequences[${entry.index}].` : ''
}

function drivenIn({ entities, screen, cameras }: Layout): FlatBinding[] {
  const scoped = [...cameras].flatMap(([placement, { driven }]) =>
    (placement.source.data.cameras ?? [])
      .filter(({ binding }) => driven.has(binding))
      .map(({ binding }) => ({ ...(driven.get(binding) as FlatBinding), binding: scopeOf(placement) + binding })),
  )
  return [...entities.values(), ...scoped, screen].filter(({ channels }) => channels.length > 0)
}
