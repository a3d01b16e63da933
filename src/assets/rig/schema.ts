import * as z from 'zod/mini'
import { DEFAULT_CAMERA, ONE_SHOT_DEFAULTS } from '../../rig/definition.js'
import { described, fileHeader, filePath, meta, optional, tag, text } from '../fields.js'
import { keySchema } from '../sequence/schema.js'

/** Far above real use. They bound the work that a wrong or runaway file can cause. */
export const MOST = { parts: 512, frames: 1024, clips: 256, tracks: 10_000, keys: 50_000, states: 64, reactions: 256 }

const CONDITIONS = ['combat', 'blocked'] as const
const EVENTS = ['activated', 'xpGained', 'levelUp', 'damaged', 'named'] as const

const number = z.number().check(z.gte(-1e6), z.lte(1e6))
const positive = number.check(z.gt(0))
const unsigned = number.check(z.gte(0))
const fraction = z.number().check(z.gte(0), z.lte(1))
const color = z.string().check(z.regex(/^#([0-9a-fA-F]{3}){1,2}$/, 'must be a colour such as "#ff8800"'))
const pivot = (fallback: string) =>
  optional(
    z.tuple([number, number]),
    `The point it turns about, in pixels from the picture's top left. Default: ${fallback}.`,
  )
const rect = described(
  z.tuple([unsigned, unsigned, positive, positive]),
  "[x, y, width, height] in the sheet's pixels.",
)
const corner = z.tuple([number, number, number])
const names = z.union([text, z.array(text).check(z.minLength(1, 'needs at least one name'))])

const frame = z.union([
  rect,
  z.strictObject({
    rect,
    pivot: pivot('its centre'),
    image: optional(filePath, "Another picture to cut it from. Default: the rig's image."),
    meta,
  }),
])

const part = z.strictObject({
  name: described(text, 'Unique in the rig. Tracks name it as their binding. Camera and Light are reserved.'),
  parent: optional(text, 'The part whose pose it inherits. Default: none.'),
  frame: optional(text, 'One of the frames. Give this, `image`, `box` or none.'),
  image: optional(filePath, 'A whole image file. Give this, `frame`, `box` or none.'),
  box: optional(
    z.tuple([positive, positive]),
    'The width and height of a white rectangle. Give this, `frame`, `image` or none.',
  ),
  pivot: pivot("its frame's, else the centre"),
  x: optional(number, "From the parent's pivot. Default: 0."),
  y: optional(number, "From the parent's pivot, downwards. Default: 0."),
  rotation: optional(number, 'Degrees, clockwise. Default: 0.'),
  skew: optional(number, 'Degrees by which its vertical axis leans clockwise. Default: 0.'),
  scale: optional(number, 'Multiplies scaleX and scaleY. Default: 1.'),
  scaleX: optional(number, 'Its width, as a factor. A negative one mirrors it. Default: 1.'),
  scaleY: optional(number, 'Its height, as a factor. A negative one mirrors it. Default: 1.'),
  depth: optional(number, 'Distance behind the parent. Far parts are drawn first. Default: 0.'),
  alpha: optional(fraction, 'From 0, unseen, to 1. Default: 1.'),
  tint: optional(color, 'A colour that multiplies it and its children. Default: white.'),
  visible: optional(z.boolean(), 'False hides it and its children. Default: true.'),
  blend: optional(
    z.enum(['normal', 'add', 'multiply', 'screen']),
    'How it mixes with what is behind it. Default: normal.',
  ),
  lit: optional(z.boolean(), "False if the cockpit's light leaves it alone. Default: the parent's, else true."),
  corners: optional(
    z.tuple([corner, corner, corner, corner]),
    "Where the picture's corners appear, clockwise from the top left, each as [x, y, depth]. They must make a convex shape. Its children lie on its plane.",
  ),
  inertia: optional(
    z.strictObject({
      x: optional(number, 'Units, against a push sideways. Default: 0.'),
      y: optional(number, 'Units, against a push up or down. Default: 0.'),
      rotation: optional(number, 'Degrees, against a push sideways. Default: 0.'),
    }),
    "How far the ship's motion throws the part at full sway.",
  ),
  meta,
})

const track = z.strictObject({
  binding: described(text, "A part's name, or in a cockpit Camera or Light."),
  property: described(text, 'Such as x, rotation, alpha or frame.'),
  keys: described(z.array(keySchema).check(z.minLength(1, 'needs at least one key')), 'In time order.'),
  meta,
})

const clip = z.strictObject({
  duration: described(positive, 'Seconds.'),
  loop: optional(z.boolean(), 'Whether it repeats when a sequence or a mood plays it. Default: false.'),
  tracks: optional(z.array(track), 'One for each property that the clip drives.'),
  meta,
})

const state = z.strictObject({
  loop: optional(names, 'A clip, or several layered in order. Default: none.'),
  enter: optional(
    text,
    'A clip played once before the loop. A rig that spawns in this state starts past it. Default: none.',
  ),
  exit: optional(text, 'A one-shot played on leaving. Default: none.'),
  fade: optional(unsigned, 'Seconds of cross-fade into the state, and out of it. Default: 0.25.'),
  priority: optional(number, 'Of the states that reactions ask for, the highest wins. Default: 0.'),
  exclusive: optional(z.boolean(), 'Stops one-shots while the state lasts. Default: false.'),
  meta,
})

const reaction = z.strictObject({
  on: described(z.enum([...EVENTS, ...CONDITIONS]), 'An event plays a clip. combat and blocked ask for a state.'),
  name: optional(text, 'For a named rule: the name given to react, or in the mood tag of a line. Give this on named.'),
  hold: optional(
    positive,
    'Makes a named rule a mood, which lasts this many seconds, or until the line ends. Default: it plays once.',
  ),
  state: optional(text, 'The state that a condition asks for. Give this on combat and blocked.'),
  reason: optional(tag, 'Limits a blocked rule to this tag and those under it. Default: any.'),
  play: optional(names, 'The clip that an event plays, or several that take turns. Give this on an event.'),
  during: optional(names, 'The states in which the rule applies. Default: all.'),
  skill: optional(text, 'Limits an xpGained or levelUp rule to one skill. Default: any.'),
  atLeast: optional(number, 'The smallest amount or level that matches. Default: any.'),
  priority: optional(
    number,
    'A one-shot is dropped while a higher one plays. It fades out those of equal or lower priority. Default: 0.',
  ),
  strength: optional(
    z.strictObject({
      full: described(positive, 'The amount at which the clip plays in full.'),
      least: optional(fraction, 'The strength at an amount of 0. Default: 0.25.'),
    }),
    'Scales the clip from least, at an amount of 0, to 1 at an amount of full.',
  ),
  mix: optional(z.enum(['add', 'replace']), 'Whether the clip adds to the state or takes over from it. Default: add.'),
  fadeIn: optional(unsigned, `Seconds. Default: ${ONE_SHOT_DEFAULTS.fadeIn}, and 0 on activated.`),
  fadeOut: optional(unsigned, `Seconds. Default: ${ONE_SHOT_DEFAULTS.fadeOut}.`),
  meta,
})

const camera = z.strictObject({
  x: optional(number, 'The x at the centre of the portrait. Default: 0.'),
  y: optional(number, 'The y at the centre of the portrait. Default: 0.'),
  size: optional(positive, `Units across the portrait's longer side. Default: ${DEFAULT_CAMERA.size}.`),
  distance: optional(
    positive,
    `From the eye to depth 0. When the eye slides by s, a point at depth z shifts by s × z / (distance + z). Default: ${DEFAULT_CAMERA.distance}.`,
  ),
  sway: optional(number, `How far the ship's motion slides the eye. Default: ${DEFAULT_CAMERA.sway}.`),
  roll: optional(number, `Degrees by which the ship's motion banks the view. Default: ${DEFAULT_CAMERA.roll}.`),
})

export const rigSchema = described(
  z.strictObject({
    ...fileHeader,
    kind: described(z.enum(['ship', 'prop', 'cockpit', 'pilot']), 'What the rig is for.'),
    image: optional(
      filePath,
      'The picture that the frames cut up: SVG, PNG, WebP or JPEG, at most 4,096 pixels on a side. An SVG is rasterised once, at 4× up to 512 × 512 in area and else at 2×. Default: none.',
    ),
    sheet: optional(
      filePath,
      "An Aseprite or TexturePacker JSON file, whose frames and clips become the rig's. Its clips drive the first part that shows one of its frames. Default: none.",
    ),
    pixelArt: optional(
      z.boolean(),
      'True draws square pixels, and false smooth ones. Default: false, or as its sheet would be drawn.',
    ),
    density: optional(positive, 'Image pixels per unit. Default: 1.'),
    frames: optional(
      z.record(z.string(), frame),
      `By name: [x, y, width, height] in the sheet's pixels. At most ${MOST.frames}.`,
    ),
    parts: described(z.array(part), `The tree of parts, as a list. At most ${MOST.parts}.`),
    clips: optional(
      z.record(z.string(), clip),
      `Animations, by name. At most ${MOST.clips}, with ${MOST.tracks} tracks and ${MOST.keys} keys in all.`,
    ),
    states: optional(
      z.record(z.string(), state),
      `By name. At most ${MOST.states}. Without any, the rig loops its clip idle.`,
    ),
    initial: optional(text, 'The state that the rig starts in. Default: idle.'),
    reactions: optional(
      z.array(reaction),
      `How it answers what happens. At most ${MOST.reactions}. A cockpit opts in to reactions by having any.`,
    ),
    camera: optional(camera, "A cockpit's framing."),
    light: optional(
      z.strictObject({
        color: optional(color, 'Default: white.'),
        intensity: optional(fraction, 'From 0, dark, to 1. Default: 1.'),
      }),
      "A cockpit's light, which multiplies every lit part.",
    ),
    seat: optional(text, "The cockpit's part that carries the pilot. Default: the origin."),
    backdrop: optional(color, 'The colour behind a cockpit. Default: #0b1026.'),
  }),
  'A CRADL rig: a tree of pictures, with its clips. Paths are relative to this file.',
)

/** A rig file, as written. */
export type RigData = z.infer<typeof rigSchema>
export type PartData = z.infer<typeof part>
export type ReactionData = z.infer<typeof reaction>
