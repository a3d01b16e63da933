import { flattenChannels } from './channels.js'
import { clipsOf } from './clips.js'
import type { SequenceData, SequenceSource } from './data.js'
import { cuesOf, propsOf, soundsOf, subtitlesOf, videosOf, waitsOf } from './events.js'
import { type FlatSequence, NONE } from './flat.js'
import { type Channels, Layout } from './layout.js'
import { type LoadedSequence, loadSequence } from './load.js'
import { SCREEN } from './names.js'
import { type Placement, placementsOf } from './placements.js'
import { flattenShots } from './shots.js'

/** A sequence, with what tools need to look inside it. */
export interface CompiledSequence extends LoadedSequence {
  /** Every driven property, the screen's and the cameras' included. A nested camera is `sequences[0].Name`. */
  readonly driven: readonly (readonly [binding: string, channels: Channels])[]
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
  for (const { binding } of [...props, ...videos]) if (binding !== undefined) layout.channelsOf(binding)
  for (const binding of clips.keys()) layout.channelsOf(binding)
  const kept: [string, string, number][] = []
  const bindings = Array.from(layout.entities, ([binding, channels]) => {
    for (const [property, channel] of channels) {
      const keeper = layout.kept.get(channel)
      if (keeper !== undefined) kept.push([binding, property, keeper])
    }
    return { binding, properties: [...channels.keys()], channels: [...channels.values()], clips: clips.get(binding) }
  })
  return {
    version: 1,
    duration: placements[0].source.data.duration,
    channels: flattenChannels(layout.plans),
    bindings,
    fade: layout.screen.get('fade') ?? NONE,
    letterbox: layout.screen.get('letterbox') ?? NONE,
    paths: [...layout.paths.values()].flat(),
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
    kept,
  }
}

function scopeOf({ entry }: Placement): string {
  return entry ? `${scopeOf(entry.parent)}sequences[${entry.index}].` : ''
}

function drivenIn({ entities, screen, cameras }: Layout): CompiledSequence['driven'] {
  const scoped = [...cameras].flatMap(([placement, own]) =>
    Array.from(own, ([name, channels]) => [scopeOf(placement) + name, channels] as const),
  )
  return [...entities, ...scoped, [SCREEN, screen] as const].filter(([, channels]) => channels.size > 0)
}
