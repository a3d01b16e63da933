import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { jsonSchemaText, PACK_FORMATS } from '../src/apps/cli/json-schemas.js'
import { scenarioSchema } from '../src/testing/scenario-schema.js'
import { ROOT } from './root.js'

// Writes the JSON Schema of each file format into schemas/, or into the folder given.
const folder = process.argv[2] ?? join(ROOT, 'schemas')
mkdirSync(folder, { recursive: true })
for (const [format, schema] of Object.entries({ ...PACK_FORMATS, scenario: scenarioSchema })) {
  writeFileSync(join(folder, `${format}.json`), jsonSchemaText(format, schema))
}
