import * as z from 'zod/mini'
import { packSchema } from '../assets/pack-schema.js'
import { rigSchema } from '../assets/rig/schema.js'
import { sequenceSchema } from '../assets/sequence/schema.js'

/** The formats that a pack is made of. */
export const PACK_FORMATS = { pack: packSchema, sequence: sequenceSchema, rig: rigSchema }

/** The text of a format's JSON Schema. */
export function jsonSchemaText(format: string, schema: z.core.$ZodType): string {
  // Draft 7 is the newest that every editor supports in full.
  const { $schema, ...rest } = z.toJSONSchema(schema, { target: 'draft-7', io: 'input' })
  // VS Code reads these two, and would otherwise mark what CRADL accepts.
  const lenient = { allowComments: true, allowTrailingCommas: true }
  return `${JSON.stringify({ $schema, title: `CRADL ${format}`, ...lenient, ...rest }, null, 2)}\n`
}
