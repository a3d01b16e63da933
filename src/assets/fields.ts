import * as z from 'zod/mini'
import { TAG_PATTERN, TAG_RULE } from '../common/tags.js'

/** The newest version of the file formats that this release reads. */
export const FORMAT_VERSION = 1

/** Adds the explanation that an editor shows for the field. */
export function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description))
}

/** A field that may be left out, with its explanation. */
export function optional<Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> {
  return described(z.optional(schema), description)
}

export const version = described(z.literal(FORMAT_VERSION), 'The version of the file format.')

export const $schema = optional(z.string(), 'Where an editor finds the JSON Schema for this file.')

export const meta = optional(z.unknown(), "The host's own data. CRADL never reads it.")

/** Spread this into the shape of a file's top level. */
export const fileHeader = { $schema, version, meta }

/** A string with more than white space in it. */
export const text = z.string().check(z.regex(/\S/, 'must not be empty'))

export const tag = z
  .string()
  .check(
    z.regex(TAG_PATTERN, { error: ({ input }) => `${JSON.stringify(input)} is not a well-formed tag: ${TAG_RULE}` }),
  )

/** A path to another file, relative to the one that names it. */
export const filePath = text.check(
  z.regex(/^[^\\]*$/, 'separate folders with "/", since "\\" works only on Windows'),
  z.regex(/^(?!\/|[A-Za-z]:\/|[A-Za-z]+:\/\/)/, 'must be relative to this file, not an absolute path or a URL'),
)

/** For checks that must go on past a fault in the shape. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
