import * as z from 'zod/mini'
import type { SequenceData } from '../../sequence/data.js'
import { EASE_NAMES } from '../../sequence/ease.js'
import { DIRECTIONS } from '../../sequence/names.js'
import { described, fileHeader, filePath, meta, optional, text } from '../fields.js'
import { didYouMean } from '../nearest.js'
import { LIMITS } from './limits.js'

function number(min: number = -LIMITS.magnitude, max: number = LIMITS.magnitude): z.ZodMiniNumber<number> {
  return z.number().check(z.gte(min), z.lte(max))
}

function list<Item extends z.ZodMiniType>(item: Item, description: string): z.ZodMiniOptional<z.ZodMiniArray<Item>> {
  return optional(z.array(item), description)
}

const positive = z.number().check(z.gt(0), z.lte(LIMITS.magnitude))
const time = described(number(0), 'Seconds from the start, and no later than the duration.')
const binding = described(text, 'The name of an entity, a prop or a camera, or PlayerProxy or Screen.')
const keep = optional(
  z.boolean(),
  'Hands the final value to the game when the sequence ends or is skipped. Default: false.',
)
const rate = number(1e-3, 1e3)

function explainEase({ input }: { input: unknown }): string {
  const choices = `Use ${EASE_NAMES.join(', ')} or four numbers, [x1, y1, x2, y2]`
  if (typeof input !== 'string') return `this is not an ease. ${choices}`
  return `unknown ease ${JSON.stringify(input)}. ${choices}${didYouMean(input, EASE_NAMES)}`
}

function explainValue({ input }: { input: unknown }): string {
  if (typeof input === 'number') return 'must be a finite number'
  return `${input === undefined ? 'is missing. It ' : ''}must be a number, a colour such as "#ff8800", a boolean or a string`
}

const handles = z.tuple([number(0, 1), number(), number(0, 1), number()], 'needs four numbers, [x1, y1, x2, y2]')
const curve = z.union([z.enum(EASE_NAMES), handles], { error: explainEase })
const ease = optional(
  curve,
  'A CSS keyword, "hold" or cubic-bezier handles. It shapes the stretch that starts here. Default: linear.',
)

export const keySchema = z.strictObject({
  time,
  value: described(
    z.union([number(), z.string(), z.boolean()], { error: explainValue }),
    'A number, a colour such as "#ff8800", a boolean or a string.',
  ),
  ease,
  meta,
})

export const trackSchema = z.strictObject({
  binding,
  property: described(text, 'Any name, dots allowed.'),
  type: optional(z.enum(['number', 'color', 'boolean', 'string']), 'Default: that of the first value.'),
  keep,
  keys: described(z.array(keySchema).check(z.minLength(1, 'needs at least one key')), 'In time order.'),
  meta,
})

const progress = described(number(0, 1), "A fraction of the path's length, from 0 to 1.")

const point = z.union([z.tuple([number(), number()]), z.tuple([number(), number(), number()]), text], {
  error: "must be [x, y], [x, y, z] or a binding's name",
})

const headingClips = z.union(
  [
    text,
    z.strictObject(
      Object.fromEntries(
        DIRECTIONS.map((name) => [
          name,
          optional(text, `The clip for heading ${name}. Default: that of the nearest heading.`),
        ]),
      ),
    ),
  ],
  { error: `must be a clip's name, or clips by direction: ${DIRECTIONS.join(', ')}` },
)

const path = z.strictObject({
  binding,
  points: described(
    z.array(point).check(z.minLength(2, 'needs at least two points')),
    "What the curve passes through: [x, y], [x, y, z], or a binding's name for where it stood when playback began. At least two. The curve is a centripetal Catmull-Rom. The path of a camera with follow cannot name a binding.",
  ),
  dimensions: optional(
    z.literal([2, 3]),
    '3 makes a path of names alone a 3D one. Default: that of its points, else 2.',
  ),
  walk: optional(
    headingClips,
    'The clip to play while it moves, or one for each direction. The nearest to the heading plays, and on an exact diagonal left or right. An entry of clips that starts later plays over it. Default: none.',
  ),
  idle: optional(
    headingClips,
    'The clip to play while it stands, or one for each direction that it may face. Default: none.',
  ),
  straight: optional(z.boolean(), 'Joins the points by straight lines, and not by a curve. Default: false.'),
  orient: optional(
    z.boolean(),
    "Turns the binding to face along the path. Not for 2D cameras. In 3D an object's +z leads and a camera looks ahead, with no roll; with walk or idle it stays upright, and with keep it levels out over the last tenth. Default: false.",
  ),
  keep,
  keys: described(
    z.array(z.strictObject({ time, value: progress, ease, meta })).check(z.minLength(1, 'needs at least one key')),
    "Progress over time, from 0 to 1 of the path's length. An ease that overshoots runs straight on past the end.",
  ),
  meta,
})

const turn = described(
  z.union([z.tuple([number(), number(), number()]), z.tuple([number(), number(), number(), number()])], {
    error: 'must be [pitch, yaw, roll] in degrees, or a quaternion, [x, y, z, w]',
  }),
  '[pitch, yaw, roll] in degrees about x, y and z, or a quaternion, [x, y, z, w].',
)

const rotation = z.strictObject({
  binding,
  keep,
  keys: described(
    z.array(z.strictObject({ time, value: turn, ease, meta })).check(z.minLength(1, 'needs at least one key')),
    'In time order. Each stretch takes the shortest turn.',
  ),
  meta,
})

const camera = z.strictObject({
  binding: described(text, 'The name by which shots, tracks and paths know this camera.'),
  follow: optional(text, 'A binding to ride with. x and y are then offsets from it. Default: none.'),
  lookAt: optional(text, 'A binding to centre on, as far as lookWeight says. Default: none.'),
  x: optional(number(), 'The world x at the centre of the screen. Default: 0.'),
  y: optional(number(), 'The world y at the centre of the screen. Default: 0.'),
  zoom: optional(positive, 'Magnification. Default: 1.'),
  roll: optional(number(), 'Degrees, clockwise. Default: 0.'),
  lookWeight: optional(
    number(),
    "From 0, the camera's own place, to 1, centred on lookAt. In 3D, the share of the turn from its own aim to the look point. Default: 1.",
  ),
  shake: optional(number(), 'The widest shake, in world units at zoom 1. Default: 0.'),
  shakeRoll: optional(number(), 'The widest roll of the shake, in degrees. Default: 0.'),
  shakeRate: optional(positive, 'Changes of direction a second. It cannot be keyed. Default: 14.'),
  seed: optional(z.int(), 'Picks the pattern of the shake. It cannot be keyed. Default: 0.'),
  z: optional(number(), 'Makes it a 3D camera, which stands at x, y, z. Default: 0, in a 3D camera.'),
  fov: optional(
    z.number().check(z.gt(0), z.lt(180)),
    "A 3D camera's vertical field of view in degrees, between 0 and 180. Default: 50.",
  ),
  pitch: optional(number(), 'Degrees by which a 3D camera looks up. Default: 0.'),
  yaw: optional(number(), 'Degrees by which a 3D camera turns left from -z. Default: 0.'),
  lookX: optional(
    number(),
    'The x that a 3D camera looks at: an offset from lookAt, or else in the world. Default: 0.',
  ),
  lookY: optional(number(), 'As lookX, for y. Default: 0.'),
  lookZ: optional(number(), 'As lookX, for z. Default: 0.'),
  meta,
})

const shot = z.strictObject({
  time,
  camera: described(z.nullable(text), "One of this file's cameras, or null for the game's."),
  around: optional(text, 'A binding that a 3D blend swings round. Default: it moves in a straight line.'),
  blend: optional(
    number(0),
    'Seconds over which the previous shot turns into this one. Roll takes the short way round. Default: 0, a cut.',
  ),
  ease: optional(curve, 'A CSS keyword, "hold" or cubic-bezier handles, which shape the blend. Default: ease-in-out.'),
  meta,
})

const clip = z.strictObject({
  time,
  binding,
  clip: described(text, "A clip of the binding's rig, sheet or own animations."),
  duration: optional(positive, "Seconds. Default: until the binding's next clip."),
  rate: optional(rate, 'The speed, from 0.001 to 1000. Default: 1.'),
  offset: optional(number(0), 'Seconds into the clip at which it starts. Default: 0.'),
  meta,
})

const subtitle = z.strictObject({
  time,
  duration: described(positive, 'Seconds on screen.'),
  text: described(text, 'The line. It may hold markup.'),
  speaker: optional(text, 'Who says it. Default: nobody is named.'),
  id: optional(text, 'Names the line for translations. Default: it is known by its text.'),
  meta,
})

export const subtitleFile = filePath.check(z.regex(/\.(vtt|srt)$/i, 'must be a WebVTT (.vtt) or SRT (.srt) file'))

const mediaFiles = z.union([filePath, z.array(filePath).check(z.minLength(1, 'needs at least one file'))])

const media = {
  channel: optional(z.enum(['music', 'sfx']), 'The volume setting that it follows. Default: sfx.'),
  gain: optional(number(0, 4), 'Multiplies the volume, from 0 to 4. Default: 1.'),
  duration: optional(positive, 'Seconds after which it is cut. Default: its own length.'),
  id: optional(text, 'Names it, so that a language can supply its own file. Default: none.'),
  meta,
}

const sound = z.strictObject({
  time,
  sound: described(mediaFiles, 'A sound file. Of a list, the first that the browser can play is used.'),
  ...media,
})

const video = z.strictObject({
  time,
  video: described(mediaFiles, 'An MP4 or WebM file. Of a list, the first that the browser can play is used.'),
  binding: optional(text, 'Makes it a prop, which tracks and paths place. Default: it fills the screen.'),
  width: optional(positive, "A prop's width in world units. Default: its pixels."),
  height: optional(positive, "A prop's height in world units. Default: its pixels."),
  ...media,
})

const wait = z.strictObject({
  time,
  story: optional(filePath, 'An ink story. The playhead waits until its conversation ends. Give this or `signal`.'),
  knot: optional(text, 'Where the story starts. Default: its top.'),
  signal: optional(text, 'The playhead waits until the game signals this name. Give this or `story`.'),
  timeout: optional(
    positive,
    'Seconds after which a wait for a signal gives up. Default: only a foreground scene that cannot be skipped gives up, after loadTimeoutSeconds.',
  ),
  meta,
})

const cue = z.strictObject({
  time,
  name: described(text, 'What the game hears.'),
  onSkip: optional(z.enum(['drop', 'fire']), 'Whether a skip still fires the cue. Default: fire.'),
  payload: optional(z.unknown(), 'Any JSON, handed to the game with the cue. Default: none.'),
  meta,
})

const prop = z.strictObject({ binding, rig: described(filePath, 'A rig, a sprite sheet or a picture.'), meta })

const rename = z.strictObject({
  from: described(text, "The nested file's name for a binding."),
  to: described(text, "This file's name for it."),
  meta,
})

const nested = z.strictObject({
  time,
  sequence: described(filePath, 'A sequence file. It must end within this one.'),
  rate: optional(
    rate,
    'The speed, from 0.001 to 1000. It moves the start of a sound or video, and changes neither its speed nor its duration. Default: 1.',
  ),
  bindings: list(rename, "Renames the nested file's bindings."),
  meta,
})

export const sequenceSchema: z.ZodMiniType<SequenceData> = described(
  z.strictObject({
    ...fileHeader,
    duration: described(positive, 'Its length in seconds, above 0.'),
    origin: optional(
      text,
      'A binding, or Player. Positions are then offsets from where it stood when playback began. Default: that of the file around it, else none.',
    ),
    tracks: list(trackSchema, 'Keyed properties of bindings.'),
    paths: list(path, 'Motion along smooth curves.'),
    rotations: list(rotation, 'Keyed turns in 3D.'),
    cameras: list(camera, 'The cameras that shots choose from.'),
    shots: list(shot, 'Cuts and blends between cameras.'),
    clips: list(clip, 'Rig clips played on bindings.'),
    subtitles: optional(
      z.union([z.array(subtitle), subtitleFile]),
      'Lines of dialogue, or a WebVTT or SRT file of them. Default: none.',
    ),
    sounds: list(sound, 'Sounds on the music or sfx channel.'),
    videos: list(video, 'Videos, full screen or as props.'),
    waits: list(wait, 'Times at which the playhead stops, for a conversation or a signal.'),
    cues: list(cue, 'Events for the game.'),
    props: list(prop, 'Rigs spawned for as long as the sequence lives.'),
    sequences: list(
      nested,
      `Other sequences, played inside this one. At most ${LIMITS.placements} in all, and ${LIMITS.depth} levels deep.`,
    ),
  }),
  `A CRADL sequence: what happens when, in seconds. Paths are relative to this file. With its nested files it may have ${LIMITS.keys} keys, points and entries.`,
)
