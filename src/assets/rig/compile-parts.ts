import { Part, partBase, Stage } from '../../rig/channels.js'
import type { PartDefinition, Picture, RigDefinition } from '../../rig/definition.js'
import { parseColor } from '../../sequence/color.js'
import { resolvePath } from '../paths.js'
import type { PartData, RigData } from './schema.js'

export type CompiledParts = Pick<RigDefinition, 'pictures' | 'parts' | 'parentsFirst' | 'rest'> & {
  /** Indices into `pictures`, by name. */
  readonly frames: ReadonlyMap<string, number>
}

/** A sheet's frames come first among the pictures, and then the file's own, which win where a name is shared. */
export function compileParts(data: RigData, file: string, sheetFrames: readonly Picture[]): CompiledParts {
  const own = Object.entries(data.frames ?? {}).map(([name, frame]): Picture => {
    const { rect, pivot = null, image = data.image } = Array.isArray(frame) ? { rect: frame } : frame
    return { name, rect, pivot, image: resolvePath(file, image as string) }
  })
  const pictures = [...sheetFrames, ...own]
  const frames = new Map(pictures.map(({ name }, index) => [name, index]))
  const pictureOf = ({ name, frame, image, box }: PartData): number => {
    if (image) return pictures.push({ name, image: resolvePath(file, image), rect: null, pivot: null }) - 1
    if (box) return pictures.push({ name, image: null, rect: [0, 0, ...box], pivot: null }) - 1
    return frame === undefined ? -1 : (frames.get(frame) ?? -1)
  }

  const rest = new Float64Array(partBase(data.parts.length))
  rest[Stage.zoom] = 1
  rest[Stage.color] = parseColor(data.light?.color ?? '#fff')
  rest[Stage.intensity] = data.light?.intensity ?? 1
  data.parts.forEach((part, index) => {
    const at = partBase(index)
    for (const key of ['x', 'y', 'rotation', 'skew', 'depth'] as const) rest[at + Part[key]] = part[key] ?? 0
    for (const key of ['scale', 'scaleX', 'scaleY', 'alpha'] as const) rest[at + Part[key]] = part[key] ?? 1
    rest[at + Part.tint] = parseColor(part.tint ?? '#fff')
    rest[at + Part.visible] = Number(part.visible ?? true)
    rest[at + Part.frame] = pictureOf(part)
  })
  return { pictures, frames, rest, ...compileTree(data.parts) }
}

function compileTree(written: readonly PartData[]): Pick<RigDefinition, 'parts' | 'parentsFirst'> {
  const indices = new Map(written.map((part, index) => [part.name, index]))
  const parts = new Array<PartDefinition>(written.length)
  const parentsFirst: number[] = []

  function visit(index: number): PartDefinition {
    if (parts[index]) return parts[index]
    const { name, parent: parentName = '', pivot, blend, lit, corners, inertia } = written[index]
    const parent = indices.get(parentName) ?? -1
    const above = parent < 0 ? null : visit(parent)
    parts[index] = {
      name,
      parent,
      pivot: pivot ?? null,
      blend: blend ?? 'normal',
      lit: lit ?? above?.lit ?? true,
      corners: corners ?? null,
      onPlane: above !== null && (above.onPlane || above.corners !== null),
      inertia: inertia ? { x: 0, y: 0, rotation: 0, ...inertia } : null,
    }
    parentsFirst.push(index)
    return parts[index]
  }

  for (const index of written.keys()) visit(index)
  return { parts, parentsFirst }
}
