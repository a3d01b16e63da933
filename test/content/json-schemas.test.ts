import { Ajv } from 'ajv'
import { expect, it } from 'vitest'
import { jsonSchemaText, PACK_FORMATS } from '../../src/apps/cli/json-schemas.js'
import { scenarioSchema } from '../../src/testing/scenario-schema.js'
import { starterFile } from './support.js'

const schemaOf = (format) => JSON.parse(jsonSchemaText(format, PACK_FORMATS[format]))
const accepts = (format, data) => new Ajv({ strict: false }).validate(schemaOf(format), data)

it.each([
  ['pack', 'content.json', '"Modifier.Pilot"', '"Crew.Pilot"'],
  ['pack', 'content.json', '"Ambience.Bed"', '"Ambience..Bed"'],
  ['pack', 'content.json', '"skippable"', '"skipable"'],
  ['sequence', 'landfall-intro.json', '"ease-out"', '"ease-ot"'],
  ['rig', 'pilots/noor.json', '"pivot"', '"pivet"'],
  ['rig', 'cockpits/kite.json', '"cockpit"', '"cabin"'],
])('the %s schema accepts %s, but not with %s as %s', (format, file, right, wrong) => {
  const text = `${starterFile(file)}`
  expect(accepts(format, JSON.parse(text))).toBe(true)
  expect(accepts(format, JSON.parse(text.replace(right, wrong)))).toBe(false)
})

/** The names of the fields that an editor could not explain. */
function undescribed(schema) {
  if (typeof schema !== 'object' || schema === null) return []
  const fields = Object.entries<{ description?: string }>(schema.properties ?? {})
  return [
    ...fields.filter(([, field]) => !field.description).map(([name]) => name),
    ...Object.values(schema).flatMap(undescribed),
  ]
}

it.each(Object.keys(PACK_FORMATS))('the %s schema explains every field', (format) => {
  expect(undescribed(schemaOf(format))).toEqual([])
})

/** The optional fields of one value that do not say what leaving them out means. */
function withoutDefault(schema) {
  if (typeof schema !== 'object' || schema === null) return []
  const fields = Object.entries<{ description: string; type?: string }>(schema.properties ?? {}).filter(
    ([name, { type }]) => !schema.required?.includes(name) && !['object', 'array'].includes(type),
  )
  return [
    ...fields.filter(([, { description }]) => !/Default:|Give this/.test(description)).map(([name]) => name),
    ...Object.values(schema).flatMap(withoutDefault),
  ]
}

it.each(Object.keys(PACK_FORMATS))('the %s schema gives every default', (format) => {
  expect(withoutDefault(schemaOf(format)).filter((name) => !['$schema', 'meta'].includes(name))).toEqual([])
})

it('the scenario schema explains every field, step and setting', () => {
  const { properties } = JSON.parse(jsonSchemaText('scenario', scenarioSchema))
  const steps = properties.steps.items.oneOf.map((step) => step.properties)
  const fields = [properties, properties.settings.properties, ...steps].flatMap(Object.entries)
  expect(fields.filter(([, { description }]) => !description).map(([name]) => name)).toEqual([])
})

it('spells the tag pattern so that any validator can read it', () => {
  const text = jsonSchemaText('pack', PACK_FORMATS.pack)
  expect(text).not.toContain('\\p{')
  const withCategory = (category) => ({ version: 1, levels: { a: { ambience: [{ id: 'a', category, sound: 'a' }] } } })
  expect(
    ['Ambience.Forêt_2-b', 'Ambience.a b', 'Ambience.[a]'].map((tag) => accepts('pack', withCategory(tag))),
  ).toEqual([true, false, false])
})
