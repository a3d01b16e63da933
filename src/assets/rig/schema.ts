import * as z from 'zod/mini'
import { described, fileHeader, filePath, meta, optional, tag, text } from '../fields.js'
import { keySchema } from '../sequence/schema.js'

const CONDITIONS = ['combat', 'blocked'] as const
const EVENTS = ['activated', 'xpGained', 'levelUp', 'damaged', 'named'] as const

const number = z.number().check(z.gte(-1e6), z.lte(1e6))
const positive = number.check(z.gt(0))
const unsigned = number.check(z.gte(0))
const fraction = z.number().check(z.gte(0), z.lte(1))
const color = z.string().check(z.regex(/^#([0-9a-fA-F]{3}){1,2}$/, 'must be a colour such as "#ff8800"'))
const pivot = optional(z.tuple([number, number]), "The point it turns about, in pixels from the picture's top left.")
const rect = described(
  z.tuple([unsigned, unsigned, positive, positive]),
  "[x, y, width, height] in the sheet's pixels.",
)
const corner = z.tuple([number, number, number])
const names = z.union([text, z.array(text).check(z.minLength(1, 'needs at least one name'))])

const frame = z.union([rect, z.strictObject({ rect, pivot, image: optional(filePath, 'Another sheet.'), meta })])

const part = z.strictObject({
  name: described(text, 'Unique in the rig. Tracks name it as their binding.'),
  parent: optional(text, 'The part whose pose it inherits.'),
  frame: optional(text, 'One of the frames.'),
  image: optional(filePath, 'A whole image file.'),
  box: optional(z.tuple([positive, positive]), 'The width and height of a white rectangle.'),
  pivot,
  x: optional(number, "From the parent's pivot."),
  y: optional(number, "From the parent's pivot, downwards."),
  rotation: optional(number, 'Degrees, clockwise.'),
  skew: optional(number, 'Degrees by which its vertical axis leans clockwise.'),
  scale: optional(number, 'Multiplies scaleX and scaleY.'),
  scaleX: optional(number, 'Its width, as a factor. A negative one mirrors it.'),
  scaleY: optional(number, 'Its height, as a factor. A negative one mirrors it.'),
  depth: optional(number, 'Distance behind the parent. Far parts are drawn first.'),
  alpha: optional(fraction, 'From 0, unseen, to 1.'),
  tint: optional(color, 'A colour that multiplies it and its children.'),
  visible: optional(z.boolean(), 'False hides it and its children.'),
  blend: optional(z.enum(['normal', 'add', 'multiply', 'screen']), 'How it mixes with what is behind it.'),
  lit: optional(z.boolean(), "False if the cockpit's light leaves it alone."),
  corners: optional(
    z.tuple([corner, corner, corner, corner]),
    "Where the picture's corners appear, clockwise from the top left, each as [x, y, depth].",
  ),
  inertia: optional(
    z.strictObject({
      x: optional(number, 'Units, against a push sideways.'),
      y: optional(number, 'Units, against a push up or down.'),
      rotation: optional(number, 'Degrees, against a push sideways.'),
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
  loop: optional(z.boolean(), 'Whether it repeats when a sequence plays it.'),
  tracks: optional(z.array(track), 'One for each property that the clip drives.'),
  meta,
})

const state = z.strictObject({
  loop: optional(names, 'A clip, or several layered in order.'),
  enter: optional(text, 'A clip played once before the loop.'),
  exit: optional(text, 'A one-shot played on leaving.'),
  fade: optional(unsigned, 'Seconds of cross-fade into the state, and out of it.'),
  priority: optional(number, 'Of the states that reactions ask for, the highest wins.'),
  exclusive: optional(z.boolean(), 'Stops one-shots while the state lasts.'),
  meta,
})

const reaction = z.strictObject({
  on: described(z.enum([...EVENTS, ...CONDITIONS]), 'An event plays a clip. combat and blocked ask for a state.'),
  name: optional(text, 'For a named rule: the name given to react, or in the mood tag of a line.'),
  hold: optional(positive, 'Makes a named rule a mood, which lasts this many seconds, or until the line ends.'),
  state: optional(text, 'The state that a condition asks for.'),
  reason: optional(tag, 'Limits a blocked rule to this tag and those under it.'),
  play: optional(names, 'The clip that an event plays, or several that take turns.'),
  during: optional(names, 'The states in which the rule applies.'),
  skill: optional(text, 'Limits an xpGained or levelUp rule to one skill.'),
  atLeast: optional(number, 'The smallest amount or level that matches.'),
  priority: optional(number, 'A one-shot is dropped while a higher one plays.'),
  strength: optional(
    z.strictObject({
      full: described(positive, 'The amount at which the clip plays in full.'),
      least: optional(fraction, 'The strength at an amount of 0, 0.25 by default.'),
    }),
    'Scales the clip from least, at an amount of 0, to 1 at an amount of full.',
  ),
  mix: optional(z.enum(['add', 'replace']), 'Whether the clip adds to the state or takes over from it.'),
  fadeIn: optional(unsigned, 'Seconds.'),
  fadeOut: optional(unsigned, 'Seconds.'),
  meta,
})

const camera = z.strictObject({
  x: optional(number, 'The x at the centre of the portrait.'),
  y: optional(number, 'The y at the centre of the portrait.'),
  size: optional(positive, "Units across the portrait's longer side."),
  distance: optional(positive, 'From the eye to depth 0.'),
  sway: optional(number, "How far the ship's motion slides the eye."),
  roll: optional(number, "Degrees by which the ship's motion banks the view."),
})

export const rigSchema = z.strictObject({
  ...fileHeader,
  kind: described(z.enum(['ship', 'prop', 'cockpit', 'pilot']), 'What the rig is for.'),
  image: optional(filePath, 'The sheet that the frames cut up.'),
  sheet: optional(filePath, "An Aseprite or TexturePacker JSON file, whose frames and clips become the rig's."),
  pixelArt: optional(z.boolean(), 'True draws square pixels, and false smooth ones.'),
  density: optional(positive, 'Image pixels per unit.'),
  frames: optional(z.record(z.string(), frame), "By name: [x, y, width, height] in the sheet's pixels."),
  parts: described(z.array(part), 'The tree of parts, as a list.'),
  clips: optional(z.record(z.string(), clip), 'Animations, by name.'),
  states: optional(z.record(z.string(), state), 'By name. Without any, the rig loops its clip idle.'),
  initial: optional(text, 'The state that the rig starts in, idle by default.'),
  reactions: optional(z.array(reaction), 'A cockpit opts in to reactions by having any.'),
  camera: optional(camera, "A cockpit's framing."),
  light: optional(
    z.strictObject({
      color: optional(color, 'White by default.'),
      intensity: optional(fraction, 'From 0, dark, to 1.'),
    }),
    "A cockpit's light, which multiplies every lit part.",
  ),
  seat: optional(text, "The cockpit's part that carries the pilot."),
  backdrop: optional(color, 'The colour behind a cockpit.'),
})

/** A rig file, as written. */
export type RigData = z.infer<typeof rigSchema>
export type PartData = z.infer<typeof part>
export type ReactionData = z.infer<typeof reaction>
