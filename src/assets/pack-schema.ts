import * as z from 'zod/mini'
import { Tags } from '../common/tags.js'
import { described, fileHeader, filePath, meta, optional, tag, text } from './fields.js'
import type { ContentPack } from './pack.js'

/** The tag under which every pilot's slot lies. */
export const MODIFIER = 'Modifier'

function byId<Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniRecord<typeof text, Schema> {
  return z.record(text, schema)
}

const gain = optional(z.number().check(z.gte(0)), 'Multiplies the volume. Default: 1.')

const cutscene = z.strictObject({
  sequence: described(filePath, 'The sequence file to play.'),
  skippable: optional(z.boolean(), 'Whether the player may skip it. Default: true.'),
  meta,
})

const intro = z.extend(cutscene, {
  cadence: optional(
    z.enum(['oncePerLaunch', 'everyEntry']),
    'Whether it plays until it has been completed or skipped once in this launch, or on every entry. Default: oncePerLaunch.',
  ),
})

const ambience = z.strictObject({
  id: described(text, 'Names the source. It is unique within the level.'),
  category: described(
    tag,
    `The tag that suppressions match, such as "Ambience.Bed". An intro holds those under "${Tags.Ambience}".`,
  ),
  sound: described(filePath, 'The sound file to loop.'),
  gain,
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
  name: optional(text, 'The name that players see.'),
  intro: optional(intro, 'The cinematic that plays on arrival.'),
  ambience: optional(z.array(ambience), 'Sounds that loop while the player is in the level.'),
  music: optional(filePath, 'The sound file that the music deck starts on arrival.'),
  meta,
})

const loadout = z.strictObject({
  name: optional(text, 'The name that players see.'),
  icon: optional(filePath, 'An image file for menus.'),
  visuals: described(filePath, "The ship's rig file, of kind ship. An intro's PlayerProxy wears it."),
  cockpit: optional(filePath, 'The rig file, of kind cockpit, that frames the portrait.'),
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
    `A tag under "${MODIFIER}". The portrait shows the pilot in "${Tags.PilotSlot}".`,
  ),
  visuals: optional(filePath, 'The rig file, of kind pilot, that the portrait shows.'),
  meta,
})

const effect = z.strictObject({ sound: described(filePath, 'The sound file to play once.'), gain, meta })

const language = z.strictObject({
  subtitles: optional(
    byId(
      z.strictObject({
        speaker: optional(z.string(), 'Who speaks, in this language.'),
        text: described(z.string(), 'The line, in this language.'),
      }),
    ),
    "Translated lines, by the id of a sequence's subtitle.",
  ),
  voices: optional(byId(filePath), "Sound files in this language, by the id of a sequence's sound."),
  meta,
})

export const packSchema = described(
  z.strictObject({
    ...fileHeader,
    levels: described(byId(level), 'The levels, by id.'),
    loadouts: optional(byId(loadout), 'The ships that a player can fly, by id.'),
    pilots: optional(byId(pilot), 'The pilots that a player can seat, by id.'),
    cutscenes: optional(byId(cutscene), 'Sequences that the host plays during a level, by id.'),
    effects: optional(byId(effect), 'One-shot sounds that the host plays, by id.'),
    languages: optional(byId(language), 'Subtitles and voices, by language.'),
  }),
  "A CRADL content pack: a game's levels, ships, pilots and sounds. Paths are relative to this file.",
) satisfies z.core.$ZodType<ContentPack>
