import * as z from 'zod/mini'
import { described, fileHeader, optional } from '../fields.js'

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

export const MOST_FRAMES = 10_000
export const FRAME_RATE = 10

/** CRADL's own description of a picture that is cut into equal frames. */
export const gridSchema = described(
  z.strictObject({
    ...fileHeader,
    image: optional(z.string(), "The picture. Default: the PNG that has this file's name."),
    grid: described(
      z.strictObject({
        width: described(count, 'Of a frame, in pixels. At most 4096.'),
        height: described(count, 'Of a frame, in pixels. At most 4096.'),
        columns: described(count, 'How many frames a row has.'),
        rows: described(count, 'How many rows there are.'),
        margin: optional(index, 'Pixels above and to the left of the first frame. Default: 0.'),
        spacing: optional(index, 'Pixels between frames. Default: 0.'),
      }),
      `Its frames are numbered from 0, along each row. At most ${MOST_FRAMES}.`,
    ),
    frameRate: optional(number.check(z.gt(0)), `Frames a second. Default: ${FRAME_RATE}.`),
    anchor: optional(
      z.strictObject({
        x: described(number, 'From 0, the left edge, to 1.'),
        y: described(number, 'From 0, the top edge, to 1.'),
      }),
      "The point of each frame that stands at the actor's place. Default: its centre.",
    ),
    animations: optional(
      z.record(z.string(), z.array(index)),
      'Clips by name, each a list of frame numbers. Default: one clip, idle, of all the frames.',
    ),
  }),
  "A CRADL sprite sheet: a picture that is cut into equal frames. Aseprite's and TexturePacker's JSON is read as it is.",
)

export type GridData = z.infer<typeof gridSchema>
export type FrameData = z.infer<typeof frame>
export type TagData = z.infer<typeof tag>
export type MetaData = z.infer<typeof meta>
export type SheetData = z.infer<typeof hashSchema> | z.infer<typeof arraySchema>
export type TexturesData = z.infer<typeof texturesSchema>
