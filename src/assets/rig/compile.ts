import { PART_CHANNELS, partBase, STAGE_CHANNELS } from '../../rig/channels.js'
import { DEFAULT_BACKDROP, type Picture, type RigDefinition } from '../../rig/definition.js'
import { flattenTracks } from '../../sequence/channels.js'
import { parseColor } from '../../sequence/color.js'
import { compileParts } from './compile-parts.js'
import { type FlatClip, type FlatRig, loadRig, type SheetContent } from './load.js'
import type { RigData } from './schema.js'

/** The data must have passed every check. */
export function compileRig(data: RigData, file: string, sheet?: SheetContent): RigDefinition {
  return loadRig(flattenRig(data, file, sheet?.frames), sheet)
}

export function flattenRig(data: RigData, file: string, sheetFrames: readonly Picture[] = []): FlatRig {
  const { kind, density, pixelArt, states, initial, reactions, camera } = data
  const { frames, ...parts } = compileParts(data, file, sheetFrames)
  return {
    ...parts,
    file,
    kind,
    density,
    pixelArt,
    states,
    initial,
    reactions,
    camera,
    clips: compileClips(data, frames),
    seat: data.parts.findIndex((part) => part.name === data.seat),
    backdrop: data.backdrop ? parseColor(data.backdrop) : DEFAULT_BACKDROP,
  }
}

function compileClips(data: RigData, frames: ReadonlyMap<string, number>): FlatClip[] {
  const parts = new Map(data.parts.map((part, index) => [part.name, index]))
  return Object.entries(data.clips ?? {}).map(([name, { duration, loop = false, tracks = [] }]) => {
    const targets = tracks.map(({ binding, property }) => {
      const part = parts.get(binding)
      const offset = (STAGE_CHANNELS.get(binding) ?? PART_CHANNELS).get(property)?.offset ?? 0
      return part === undefined ? offset : partBase(part) + offset
    })
    // A pose is all numbers, so a frame's name becomes its index among the pictures.
    const numeric = tracks.map(({ property, keys }) => {
      if (property !== 'frame') return { keys }
      return {
        keys: keys.map(({ time, value }) => ({ time, value: frames.get(`${value}`) ?? -1, ease: 'hold' as const })),
      }
    })
    return { name, duration, loop, targets, channels: flattenTracks(numeric) }
  })
}
