import * as z from 'zod/mini'
import { PACK_FORMATS } from '../../src/apps/cli/json-schemas.js'
import { scenarioSchema } from '../../src/testing/scenario-schema.js'

type Schema = z.core.JSONSchema.JSONSchema

const FORMATS = { ...PACK_FORMATS, scenario: scenarioSchema }
/** Any file or entry may have these, so a row for each would say nothing. */
const EVERYWHERE = ['$schema', 'meta']

const INTRODUCTION = `## File formats

These tables come from the JSON Schemas in \`cradl/schemas\`. In a field's path, \`*\` is a name of your own and \`[]\` an entry of a list.
A field in bold is required. Any file or entry may also have a \`meta\` of your own.`

const isSchema = (value: unknown): value is Schema => value instanceof Object && !Array.isArray(value)
const formsOf = (schema: Schema): Schema[] => (schema.anyOf ?? schema.oneOf)?.flatMap(formsOf) ?? [schema]
const fieldsOf = (schema: Schema): [string, Schema][] =>
  Object.entries(schema.properties ?? {}).filter(
    (field): field is [string, Schema] => isSchema(field[1]) && !EVERYWHERE.includes(field[0]),
  )

function typeOf(schema: Schema): string {
  const types = formsOf(schema).flatMap((form) => {
    const values = form.enum ?? ('const' in form ? [form.const] : undefined)
    return values?.map((value) => `\`${JSON.stringify(value)}\``) ?? form.type ?? 'any'
  })
  return [...new Set(types)].join(', ')
}

function row(...cells: string[]): string {
  return `| ${cells.map((text) => text.replace(/[|<]/g, '\\$&')).join(' | ')} |`
}

function nameOf(path: string, key: string, parent: Schema): string {
  return parent.required?.includes(key) ? `**\`${path}\`**` : `\`${path}\``
}

function rowsUnder(schema: Schema, path: string): string[] {
  return formsOf(schema).flatMap((form) => [
    ...(isSchema(form.items) ? rowsUnder(form.items, `${path}[]`) : []),
    ...(isSchema(form.additionalProperties) ? rowsUnder(form.additionalProperties, `${path}.*`) : []),
    ...fieldsOf(form).flatMap(([key, field]) => {
      const inner = path ? `${path}.${key}` : key
      return [row(nameOf(inner, key, form), typeOf(field), field.description ?? ''), ...rowsUnder(field, inner)]
    }),
  ])
}

/** Leaves a scenario's steps with the fields that they share, and gives a table of what each has besides. */
function takeSteps(scenario: Schema): string {
  const list = scenario.properties?.steps as Schema
  const steps = formsOf(list.items as Schema)
  const isShared = (key: string): boolean => steps.every(({ properties }) => properties?.[key])
  const shared = fieldsOf(steps[0]).filter(([key]) => isShared(key) && key !== 'do')
  list.items = { properties: Object.fromEntries(shared) }
  const rows = steps.map((step) => {
    const fields = fieldsOf(step).filter(([key]) => !isShared(key))
    const names = fields.map(([key]) => nameOf(key, key, step)).join(', ')
    return row(typeOf(step.properties?.do as Schema), names, step.description ?? '')
  })
  return ['| `do` | Fields | Notes |', '|---|---|---|', ...rows].join('\n')
}

export function renderFormats(): string {
  const sections = Object.entries(FORMATS).flatMap(([format, definition]) => {
    const schema = z.toJSONSchema(definition, { io: 'input' }) as Schema
    const steps = format === 'scenario' ? ['### Scenario steps', takeSteps(schema)] : []
    const table = ['| Field | Type | Notes |', '|---|---|---|', ...new Set(rowsUnder(schema, ''))].join('\n')
    return [`### The ${format} file`, table, ...steps]
  })
  return [INTRODUCTION, ...sections].join('\n\n')
}
