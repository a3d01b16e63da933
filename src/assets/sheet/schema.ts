import * as z from 'zod/mini'

// The formats are other people's, so keys that CRADL has no use for are let through.
const number = z.number().check(z.gte(-1e6), z.lte(1e6))
const pixels = number.check(z.gte(0))
const index = z.int().check(z.gte(0))
const point = z.looseObject({ x: number, y: number })
const size = z.looseObject({ w: pixels, h: pixels })
const name = z.union([z.string(), z.number()])
/** Both tools write some numbers in quotes. */
const quoted = (pattern: RegExp, rule: string, plain: z.ZodMiniNumber) =>
  z.optional(z.union([plain, z.string().check(z.regex(pattern, rule))]))

const frame = z.looseObject({
  filename: z.optional(name),
  frame: z.looseObject({ x: pixels, y: pixels, w: pixels, h: pixels }),
  rotated: z.optional(z.boolean()),
  trimmed: z.optional(z.boolean()),
  spriteSourceSize: z.optional(z.looseObject({ x: number, y: number, w: z.optional(pixels), h: z.optional(pixels) })),
  sourceSize: z.optional(size),
  anchor: z.optional(point),
  pivot: z.optional(point),
  duration: z.optional(number.check(z.gt(0))),
})

const tag = z.looseObject({
  name: z.string(),
  from: index,
  to: index,
  direction: z.optional(z.enum(['forward', 'reverse', 'pingpong', 'pingpong_reverse'])),
  repeat: quoted(/^\d{1,6}$/, 'must be a count such as "3"', index.check(z.lte(1e6))),
})

const slice = z.looseObject({
  keys: z.array(z.looseObject({ frame: index, bounds: point, pivot: z.optional(point) })),
})

const page = {
  image: z.optional(z.string()),
  size: z.optional(size),
  scale: quoted(/^(?=.*[1-9])\d*\.?\d+$/, 'must be a number above 0, such as "1"', number.check(z.gt(0))),
}

const meta = z.looseObject({
  ...page,
  frameTags: z.optional(z.array(tag)),
  slices: z.optional(z.array(slice)),
  related_multi_packs: z.optional(z.array(z.string())),
})

const shared = { animations: z.optional(z.record(z.string(), z.array(name))), meta: z.optional(meta) }

export const hashSchema = z.looseObject({ ...shared, frames: z.record(z.string(), frame) })
export const arraySchema = z.looseObject({ ...shared, frames: z.array(frame) })
/** TexturePacker's multi-pack for Phaser, with every page in one file. */
export const texturesSchema = z.looseObject({
  ...shared,
  textures: z.array(z.looseObject({ ...page, image: z.string(), frames: z.array(frame) })),
})

const count = z.int().check(z.gte(1), z.lte(4096))

/** CRADL's own description of a picture that is cut into equal frames. */
export const gridSchema = z.strictObject({
  version: z.literal(1),
  image: z.optional(z.string()),
  grid: z.strictObject({
    width: count,
    height: count,
    columns: count,
    rows: count,
    margin: z.optional(index),
    spacing: z.optional(index),
  }),
  frameRate: z.optional(number.check(z.gt(0))),
  anchor: z.optional(z.strictObject({ x: number, y: number })),
  animations: z.optional(z.record(z.string(), z.array(index))),
})

export type GridData = z.infer<typeof gridSchema>
export type FrameData = z.infer<typeof frame>
export type TagData = z.infer<typeof tag>
export type MetaData = z.infer<typeof meta>
export type SheetData = z.infer<typeof hashSchema> | z.infer<typeof arraySchema>
export type TexturesData = z.infer<typeof texturesSchema>
