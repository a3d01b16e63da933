import { compileChannels } from './channels.js'
import type { SequenceData, SequenceSource } from './data.js'
import { clipsOf, cuesOf, propsOf, soundsOf, subtitlesOf } from './events.js'
import { type Channels, channelsOf, type Layout, layOut } from './layout.js'
import { SCREEN } from './names.js'
import { type Placement, placementsOf } from './placements.js'
import { nowhere, Pose, type Program } from './pose.js'
import { compileShots } from './shots.js'
import type { KeptValue, Sequence } from './types.js'

/** A sequence, with what tools need to look inside it. */
export interface CompiledSequence extends Sequence {
  /** Every driven property, the screen's and the cameras' included. A nested camera is `sequences[0].Name`. */
  readonly driven: readonly (readonly [binding: string, channels: Channels])[]
  readonly program: Program
  createPose(): Pose
}

/** The source for a file that nests nothing, and whose paths are already relative to the pack. */
export function loneSource(data: SequenceData): SequenceSource {
  return { data, nested: [], resolve: (path) => path }
}

/** The source must have passed the checks of the sequence reader. */
export function compileSequence(source: SequenceSource): CompiledSequence {
  const { duration } = source.data
  const placements = placementsOf(source)
  const layout = layOut(placements)
  const shots = compileShots(placements, layout)
  const props = propsOf(placements)
  const clips = clipsOf(placements)
  for (const binding of [...props.map((prop) => prop.binding), ...clips.keys()]) channelsOf(layout.entities, binding)

  const program: Program = {
    duration,
    table: compileChannels(layout.plans),
    paths: layout.paths,
    bindings: Array.from(layout.entities, ([binding, channels]) => ({
      binding,
      properties: [...channels.keys()],
      channels,
      clips: clips.get(binding) ?? null,
    })),
    screen: layout.screen,
    shots,
    subtitles: subtitlesOf(placements),
  }
  return {
    duration,
    bindings: [...layout.entities.keys()],
    cues: cuesOf(placements, duration),
    sounds: soundsOf(placements),
    props,
    kept: keptValues(program, layout.kept),
    driven: drivenIn(layout),
    program,
    createPose: () => new Pose(program),
  }
}

function keptValues(program: Program, kept: ReadonlySet<number>): KeptValue[] {
  if (kept.size === 0) return []
  const pose = new Pose(program)
  pose.sample(program.duration, nowhere)
  return program.bindings.flatMap(({ binding, channels }) =>
    [...channels]
      .filter(([, channel]) => kept.has(channel))
      .map(([property, channel]) => ({ binding, property, value: pose.sampler.get(channel) })),
  )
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
