import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { ROOT } from '../root.js'
import { extractApi } from './extract.js'
import { renderReference } from './reference.js'

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values
const { snapshot, model } = extractApi()

for (const [file, text] of Object.entries({ 'cradl.api.md': snapshot, 'docs/api.md': renderReference(model) })) {
  const path = join(ROOT, file)
  if (existsSync(path) && readFileSync(path, 'utf8') === text) {
    console.log(`${file} is up to date.`)
  } else if (check) {
    console.error(`${file} no longer matches the source. Run \`npm run api\`, review the change and commit it.`)
    process.exitCode = 1
  } else {
    writeFileSync(path, text)
    console.log(`Wrote ${file}.`)
  }
}
