import * as z from 'zod/mini'
import { described, fileHeader, filePath, meta, optional, text } from '../assets/fields.js'
import { DEFAULT_SETTINGS, type Settings } from '../components/settings.js'
import { FIELD_NOTES, SETTING_NOTES, STEP_NOTES } from './scenario-notes.js'
import { fieldsOf, STEP_NAMES, seconds, settingsSchema } from './steps.js'

const count = z.int().check(z.gte(0))

const loadScript = z.strictObject({
  seconds: optional(seconds, 'How long the load takes. Default: 0.'),
  ticks: optional(count, 'How many ticks the load takes. Default: 0.'),
  result: optional(z.enum(['ok', 'fail', 'hang']), 'How it ends. Default: ok.'),
  cause: optional(z.string(), 'The error of a load that fails.'),
  duration: optional(
    seconds,
    'How long a sound lasts. A voiced line goes on by itself after that. A sequence keeps its own.',
  ),
  meta,
})

const timing = {
  at: optional(seconds, 'The step is applied before the first tick at or after this time.'),
  tick: optional(count, 'The step is applied before this tick, counted from 0. Give this or `at`.'),
  afterTick: optional(
    z.boolean(),
    'Applies the step just after that tick instead, as a listener would. Default: false.',
  ),
  round: optional(count, 'With `afterTick`: applies it among the listeners of this round of the tick, counted from 0.'),
  meta,
}

function withNotes(shape: Readonly<Record<string, z.ZodMiniType>>, noteOf: (field: string) => string) {
  return Object.fromEntries(Object.entries(shape).map(([field, schema]) => [field, described(schema, noteOf(field))]))
}

const settings = z.strictObject(
  withNotes(
    settingsSchema.shape,
    (name) => `${SETTING_NOTES[name as keyof Settings]} Default: ${DEFAULT_SETTINGS[name as keyof Settings]}.`,
  ),
)

const [firstStep, ...otherSteps] = STEP_NAMES.map((name) => {
  const note = STEP_NOTES[name]
  const step = z.strictObject({
    ...timing,
    do: described(z.literal(name), note ?? `Calls ${name}.`),
    ...withNotes(fieldsOf(name), (field) => FIELD_NOTES[`${name}.${field}`] ?? FIELD_NOTES[field]),
  })
  return note ? described(step, note) : step
})

export const scenarioSchema = described(
  z.strictObject({
    ...fileHeader,
    content: described(filePath, 'The content pack, relative to this file.'),
    settings: optional(settings, 'Settings that differ from the defaults.'),
    hz: optional(z.number().check(z.gt(0)), 'Ticks in a second. Default: 60.'),
    seconds: optional(seconds, 'How long the scenario runs. Give this or `ticks`. At most 1,000,000 ticks in all.'),
    ticks: optional(z.array(seconds), 'The length of each tick, for uneven ones. At most 1,000,000.'),
    stage: optional(z.boolean(), 'Adds what a renderer would read to each line of the trace. Default: false.'),
    autoCapture: optional(z.boolean(), 'Whether each capture that is asked for is acknowledged. Default: true.'),
    loads: optional(
      z.record(text, z.union([loadScript, z.array(loadScript)])),
      'How loads go, by the path as the pack spells it. A list scripts each request in turn.',
    ),
    functions: optional(
      z.record(text, z.record(text, z.union([z.number(), z.string(), z.boolean(), z.array(z.string())]))),
      "By story and then by name, what each of the game's functions gives.",
    ),
    steps: optional(
      z.array(z.discriminatedUnion('do', [firstStep, ...otherSteps])),
      'What the game does, and when. Those that are due run in file order.',
    ),
  }),
  'A CRADL scenario: what a host does to a content pack, tick by tick, for `cradl simulate`.',
)
