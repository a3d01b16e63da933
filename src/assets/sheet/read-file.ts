import { visit } from 'jsonc-parser'
import type { Pair, Picture } from '../../rig/definition.js'
import { checkDocument, type JsonDocument, shapeFaults } from '../document.js'
import { ContentError, type FaultAtPath } from '../fault.js'
import { isRecord } from '../fields.js'
import { resolvePath } from '../paths.js'
import { countValues } from '../select.js'
import { outsideCause } from './fit.js'
import { sheetOfGrid } from './grid.js'
import {
  arraySchema,
  type FrameData,
  gridSchema,
  hashSchema,
  type MetaData,
  MOST_FRAMES,
  type SheetData,
  type TexturesData,
  texturesSchema,
} from './schema.js'
import type { SheetPage } from './sheet.js'

/** One JSON file of a sprite sheet, with its frames in the order written. */
export interface SheetFile {
  readonly document: JsonDocument
  readonly pages: readonly SheetPage[]
  readonly frames: readonly Picture[]
  readonly durations: readonly number[]
  readonly animations: NonNullable<SheetData['animations']>
  readonly meta: MetaData
  /** The other files of its multi-pack. */
  readonly linked: readonly string[]
}

type NamedFrame = readonly [name: string, frame: FrameData, path: FaultAtPath['path']]

const MOST_LINKED = 64
const DEFAULT_MILLISECONDS = 100

/** Throws a `ContentError` with every fault. */
export function readSheetFile(document: JsonDocument, text: string): SheetFile {
  const data = checkedData(document)
  const { meta = {}, animations = {} } = data
  const written = Array.isArray(data.textures)
    ? (data as TexturesData).textures.map((page, at) => ({
        page,
        named: listed(page.frames, ['textures', at, 'frames']),
      }))
    : [{ page: meta, named: framesOf(data as SheetData, text) }]

  const faults: FaultAtPath[] = []
  const pages: SheetPage[] = []
  const frames: Picture[] = []
  const durations: number[] = []
  for (const { page, named } of written) {
    const image = page.image ? besideSheet(document.file, page.image) : document.file.replace(/(\.png)?\.\w+$/i, '.png')
    const density = Number(page.scale ?? /@(\d*\.?\d+)x[^/]*$/.exec(image)?.[1]) || 1
    pages.push({ file: document.file, image, size: page.size ? { w: page.size.w, h: page.size.h } : null })
    for (const [name, frame, path] of named) {
      const picture = { ...pictureOf(frame, slicePivot(meta, frames.length)), name, image, density }
      const cause = page.size && outsideCause(picture, page.size.w, page.size.h)
      if (cause) faults.push({ path: [...path, 'frame'], cause })
      frames.push(picture)
      durations.push(frame.duration ?? DEFAULT_MILLISECONDS)
    }
  }
  if (frames.length === 0) faults.push({ path: ['frames'], cause: 'the sheet has no frames' })
  const linked = new Set(meta.related_multi_packs?.map((file) => besideSheet(document.file, file)))
  linked.delete(document.file)
  if (linked.size > MOST_LINKED) {
    faults.push({ path: ['meta', 'related_multi_packs'], cause: `the limit is ${MOST_LINKED} linked sheets` })
  }
  if (faults.length > 0) throw new ContentError(faults.map(document.locate))
  return { document, pages, frames, durations, animations, meta, linked: [...linked] }
}

/** Throws a `ContentError` for a sheet with too many frames. */
export function refuseRunawaySheet({ data, locate }: JsonDocument): void {
  const { columns, rows } = Object(Object(data).grid)
  const count =
    columns * rows ||
    countValues(data, isRecord(data) && Array.isArray(data.textures) ? 'textures.*.frames.*' : 'frames.*')
  if (count <= MOST_FRAMES) return
  throw new ContentError([
    locate({
      path: [columns ? 'grid' : 'frames'],
      cause: `there are ${count} frames, and the limit is ${MOST_FRAMES}`,
    }),
  ])
}

function checkedData(document: JsonDocument): SheetData | TexturesData {
  refuseRunawaySheet(document)
  const { frames, textures, grid } = isRecord(document.data) ? document.data : ({} as Record<string, unknown>)
  if (grid !== undefined) return sheetOfGrid(checkDocument(document, gridSchema))
  const schema = Array.isArray(textures) ? texturesSchema : Array.isArray(frames) ? arraySchema : hashSchema
  const faults = shapeFaults(document, schema)
  if (faults.length > 0) throw new ContentError(faults)
  return document.data as SheetData | TexturesData
}

function listed(frames: readonly FrameData[], path: FaultAtPath['path']): NamedFrame[] {
  return frames.map((frame, at) => [`${frame.filename ?? at}`, frame, [...path, at]])
}

function framesOf({ frames }: SheetData, text: string): NamedFrame[] {
  if (Array.isArray(frames)) return listed(frames, ['frames'])
  const names = Object.keys(frames)
  // An object puts keys that look like numbers first and in order, while tags count the frames as they are written.
  if (/^\d+$/.test(names[0])) {
    const places = new Map<string, number>()
    visit(text, {
      onObjectProperty(name, offset, _length, _line, _column, pathOf) {
        if (pathOf().join() === 'frames') places.set(name.normalize(), offset)
      },
    })
    names.sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0))
  }
  return names.map((name) => [name, frames[name], ['frames', name]])
}

/** Aseprite may write the picture's whole path on the artist's machine. The picture is then looked for beside the sheet. */
function besideSheet(sheet: string, written: string): string {
  const path = written.replaceAll('\\', '/')
  return resolvePath(sheet, /^(\/|[A-Za-z]+:)/.test(path) ? path.slice(path.lastIndexOf('/') + 1) : path)
}

/** A slice's key holds from its frame until the next key. */
function slicePivot({ slices = [] }: MetaData, frame: number): Pair | null {
  for (const { keys } of slices) {
    const key = keys.findLast((candidate) => candidate.frame <= frame)
    if (key?.pivot) return [key.bounds.x + key.pivot.x, key.bounds.y + key.pivot.y]
  }
  return null
}

/** Reads a frame as Pixi's `Spritesheet` does. */
function pictureOf(data: FrameData, slice: Pair | null): Pick<Picture, 'rect' | 'pivot' | 'trim' | 'rotated'> {
  const { frame, trimmed = true, spriteSourceSize, sourceSize, rotated = false, anchor = data.pivot } = data
  const [x, y, w, h] = [frame.x, frame.y, frame.w, frame.h].map(Math.floor)
  const whole = (trimmed && sourceSize) || frame
  const offset = (trimmed && spriteSourceSize) || { x: 0, y: 0 }
  const [left, top, width, height] = [offset.x, offset.y, whole.w, whole.h].map(Math.floor)
  // Aseprite's inner padding widens a frame, but not the sprite that its slices are measured on.
  const padding = (w - (spriteSourceSize?.w ?? w)) / 2
  const pivot: Pair | null = anchor
    ? [anchor.x * width, anchor.y * height]
    : slice && [slice[0] + padding, slice[1] + padding]
  return { rect: [x, y, w, h], pivot, trim: { x: left, y: top, width, height }, rotated }
}
