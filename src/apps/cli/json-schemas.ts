import * as z from 'zod/mini'
import { languageSchema, packSchema } from '../../assets/pack-schema.js'
import { rigSchema } from '../../assets/rig/schema.js'
import { sequenceSchema } from '../../assets/sequence/schema.js'
import { gridSchema } from '../../assets/sheet/schema.js'
import { TAG_PATTERN } from '../../common/tags.js'

/** The formats that a pack is made of. */
export const PACK_FORMATS = {
  pack: packSchema,
  sequence: sequenceSchema,
  rig: rigSchema,
  sheet: gridSchema,
  language: languageSchema,
}

/** Validators outside JavaScript do not know `\p{L}`, so a tag's letters become all but ASCII's other characters. */
const TAG_LETTER = String.raw`[^\x00-,./:-@\[-\^\x60{-\x7f]`
const PORTABLE_TAG = String.raw`^${TAG_LETTER}+(\.${TAG_LETTER}+)*$`

function portable(key: string, value: unknown): unknown {
  return key === 'pattern' && value === TAG_PATTERN.source ? PORTABLE_TAG : value
}

/** The text of a format's JSON Schema. */
export function jsonSchemaText(format: string, schema: z.core.$ZodType): string {
  // Draft 7 is the newest that every editor supports in full.
  const { $schema, ...rest } = z.toJSONSchema(schema, { target: 'draft-7', io: 'input' })
  // VS Code reads these two, and would otherwise mark what CRADL accepts.
  const lenient = { allowComments: true, allowTrailingCommas: true }
  return `${JSON.stringify({ $schema, title: `CRADL ${format}`, ...lenient, ...rest }, portable, 2)}\n`
}
