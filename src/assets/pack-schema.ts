import * as z from 'zod/mini'
import { Tags } from '../common/tags.js'
import { described, fileHeader, filePath, meta, optional, tag, text } from './fields.js'
import type { ContentPack } from './pack.js'
import { expectedForms } from './shape-wording.js'

/** The tag under which every pilot's slot lies. */
const MODIFIER = 'Modifier'

function byId<Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniRecord<typeof text, Schema> {
  return z.record(text, schema)
}

const gain = optional(z.number().check(z.gte(0)), 'Multiplies the volume. Default: 1.')

const soundFiles = z.union(
  [filePath, z.array(filePath).check(z.minLength(1))],
  expectedForms("a sound file's path, or a list of them"),
)

const whenSuppressed = optional(
  z.union(
    [
      z.enum(['stop', 'pause']),
      z.strictObject({
        duck: described(z.number().check(z.gte(0), z.lte(1)), 'The share of its volume that is left, from 0 to 1.'),
      }),
    ],
    expectedForms('"stop", "pause" or { "duck": 0.25 }', ['stop', 'pause']),
  ),
  'While suppressed it stops, pauses to come back where it left off, or ducks to a share of its volume. Default: stop.',
)

const scene = {
  holds: optional(
    z.array(tag),
    'Any of input, hud, ambience and single ambience categories. Without input a cutscene plays in the background; an intro must hold it. Default: the first three.',
  ),
  exit: optional(
    z.union(
      [
        z.enum(['fade', 'cut']),
        z.strictObject({ blend: described(z.number().check(z.gte(0)), 'Seconds, from 0 up.') }),
      ],
      expectedForms('"fade", "cut" or { "blend": seconds }', ['fade', 'cut']),
    ),
    "Gives the game back through black, at once, or by easing to the game's camera for some seconds. Default: fade, and cut for a story.",
  ),
  skippable: optional(
    z.union([z.boolean(), z.literal('seen')], expectedForms('true, false or "seen"', ['seen'])),
    'Whether the player may skip it. "seen" allows that once it has been completed. Default: true.',
  ),
  meta,
}

const cutscene = z.strictObject({
  sequence: optional(filePath, 'The sequence file to play. Give this or `story`.'),
  story: optional(filePath, 'The ink file, or its compiled JSON, to play as a conversation. Give this or `sequence`.'),
  knot: optional(text, 'Where the story starts. Default: its top.'),
  loop: optional(z.boolean(), 'Whether a sequence in the background plays until it is stopped. Default: false.'),
  tag: optional(tag, `The reason of its holds, and the input context that it maps. Default: ${Tags.Cutscene}.`),
  cadence: optional(z.enum(['once']), 'Plays once for each save. Default: it plays every time.'),
  ...scene,
})

const intro = z.strictObject({
  sequence: described(filePath, 'The sequence file to play.'),
  cadence: optional(
    z.enum(['oncePerLaunch', 'everyEntry', 'once']),
    'Whether it plays until it has been completed or skipped once in this launch, on every entry, or once for each save. Default: oncePerLaunch.',
  ),
  ...scene,
})

const speaker = z.strictObject({
  portrait: optional(filePath, 'A rig of kind pilot, a sprite sheet or a picture. Default: none.'),
  pilot: optional(
    text,
    "The pilot that this speaker is. While seated, the HUD's portrait speaks its background lines. Default: none.",
  ),
  color: optional(text, 'The CSS colour of its name. Default: that of the dialogue box.'),
  blip: optional(
    text,
    "The id of one of the pack's effects, which plays as a line without a voice appears. Default: none.",
  ),
  bubble: optional(z.boolean(), 'Whether its lines show in a speech bubble. Default: false.'),
  actor: optional(text, "The binding that its bubble points at. Default: the speaker's name."),
  meta,
})

const styleName = z
  .string()
  .check(z.regex(/^[^\s<>=/#]+$/, "a style's name is one word, which can stand in <angle brackets>"))

const style = z.strictObject({
  color: optional(text, 'A CSS colour. Default: that of the text around it.'),
  bold: optional(z.boolean(), 'Whether it is bold. Default: false.'),
  italic: optional(z.boolean(), 'Whether it is italic. Default: false.'),
  wave: optional(z.boolean(), 'Whether its letters bob. Default: false.'),
  shake: optional(z.boolean(), 'Whether its letters tremble. Default: false.'),
  speed: optional(z.number().check(z.gt(0)), 'Multiplies the speed at which it appears. Default: 1.'),
  meta,
})

const actor = z.strictObject({
  speed: optional(
    z.number().check(z.gt(0)),
    'How fast it walks, in world units a second. Default: the setting walkSpeed.',
  ),
  meta,
})

const command = z.string().check(z.regex(/^[^\s:]+$/, "a command's name is one word, with no space or colon"))

const backdrop = z.strictObject({
  image: described(filePath, 'The picture.'),
  x: optional(z.number(), 'Its left edge, in world units. Default: it is centred on the origin.'),
  y: optional(z.number(), 'Its top edge, in world units. Default: it is centred on the origin.'),
  scale: optional(z.number().check(z.gt(0)), 'World units for each pixel. Default: 1.'),
})

const ambience = z.strictObject({
  id: described(text, 'Names the source. It is unique within the level.'),
  category: described(
    tag,
    `The tag that suppressions match, such as "Ambience.Bed". An intro holds those under "${Tags.Ambience}".`,
  ),
  sound: described(soundFiles, 'The sound file to loop. Of a list, the first that the browser can play is used.'),
  gain,
  whenSuppressed,
  channel: optional(
    z.enum(['music', 'sfx']),
    `The volume setting that it follows. Default: music under ${Tags.Music}, else sfx.`,
  ),
  at: optional(
    z.strictObject({
      x: described(z.number(), 'In world units.'),
      y: described(z.number(), 'In world units, pointing down.'),
      radius: described(z.number().check(z.gt(0)), 'The distance from which it is silent.'),
    }),
    'Makes the source positional: full at the point, and silent from `radius` away.',
  ),
  meta,
})

const level = z.strictObject({
  name: optional(text, 'The name that players see. Default: its id.'),
  intro: optional(intro, 'The cinematic that plays on arrival.'),
  ambience: optional(z.array(ambience), 'Sounds that loop while the player is in the level.'),
  music: optional(soundFiles, 'The sound file that the music deck starts on arrival. Default: none.'),
  musicWhenSuppressed: whenSuppressed,
  backdrop: optional(backdrop, 'A picture of the level, for the editor alone.'),
  meta,
})

const loadout = z.strictObject({
  name: optional(text, 'The name that players see. Default: its id.'),
  icon: optional(filePath, 'An image file for menus. Default: none.'),
  visuals: described(
    filePath,
    "The ship's rig file, of kind ship, or a sprite sheet or a picture. An intro's PlayerProxy wears it.",
  ),
  cockpit: optional(filePath, 'The rig file, of kind cockpit, that frames the portrait. Default: none.'),
  meta,
})

const pilot = z.strictObject({
  name: described(text, 'The name that players see.'),
  icon: described(filePath, 'An image file for menus.'),
  slot: described(
    tag.check(
      z.regex(new RegExp(`^${MODIFIER}\\.`), {
        error: ({ input }) =>
          `a pilot's slot must be a tag under "${MODIFIER}", such as "${Tags.PilotSlot}", found ${JSON.stringify(input)}`,
      }),
    ),
    `A tag under "${MODIFIER}". The portrait shows the pilot in "${Tags.PilotSlot}", or under it.`,
  ),
  visuals: optional(filePath, 'The rig file, of kind pilot, that the portrait shows. Default: none.'),
  meta,
})

const effect = z.strictObject({ sound: described(soundFiles, 'The sound file to play once.'), gain, meta })

const language = {
  locale: optional(text, 'The tag whose plural rules and numbers it follows, such as "pt-BR". Default: its id.'),
  subtitles: optional(
    byId(
      z.strictObject({
        speaker: optional(
          z.string(),
          "Who speaks, in this language. Default: the name under `speakers`, else the source's.",
        ),
        text: described(z.string(), 'The line, in this language. It may hold {variables}, and plural and select.'),
        from: optional(
          text,
          'A fingerprint of the text that was translated. `cradl strings import` writes it. Default: it counts as up to date.',
        ),
      }),
    ),
    "Translated lines, by the id of a sequence's subtitle or of a story's line or choice.",
  ),
  voices: optional(
    byId(soundFiles),
    "Sound files in this language, by the id of a sequence's sound or a story's line.",
  ),
  files: optional(byId(filePath), "This language's own subtitle files, by the file that each replaces."),
  speakers: optional(byId(text), 'The names that players see, by speaker.'),
  words: optional(byId(text), 'The own words of the dialogue box and the overlay, such as "skip".'),
  meta,
}

export const languageSchema = described(
  z.strictObject({ ...fileHeader, ...language }),
  'One language of a CRADL content pack. Paths are relative to this file. It may have 64 MB.',
)

export const packSchema = described(
  z.strictObject({
    ...fileHeader,
    levels: optional(byId(level), 'The levels, by id.'),
    loadouts: optional(byId(loadout), 'The ships that a player can fly, by id.'),
    pilots: optional(byId(pilot), 'The pilots that a player can seat, by id.'),
    cutscenes: optional(byId(cutscene), 'Sequences and conversations that the game plays during a level, by id.'),
    speakers: optional(byId(speaker), 'Those who speak in stories, by the name that starts their lines.'),
    styles: optional(z.record(styleName, style), "The pack's own markup, such as <clue>, by the name of its tag."),
    actors: optional(byId(actor), 'Those whom directions move, by binding.'),
    emotes: optional(byId(filePath), 'The pictures that the direction `emote` shows, by name.'),
    commands: optional(z.array(command), "The names of the game's own directions, which tells them from slips."),
    renamed: optional(
      byId(text),
      'The new names of cutscenes, levels, loadouts, pilots, languages, story files, knots, stitches, labels, variables, list items, choices, cues and signals, by the names that old saves know.',
    ),
    voices: optional(byId(soundFiles), "The voices of stories' lines, by id, where the player's language has none."),
    effects: optional(byId(effect), 'One-shot sounds that the game plays, by id.'),
    languages: optional(
      byId(z.union([filePath, z.strictObject(language)], expectedForms("a language file's path, or an object"))),
      'Translations and voices, by language. One that is a file is fetched only when it is chosen.',
    ),
  }),
  "A CRADL content pack: a game's cutscenes, speakers, levels and sounds. Paths are relative to this file. A file may have 16 MB.",
) satisfies z.core.$ZodType<Omit<ContentPack, 'levels'> & Partial<ContentPack>>
