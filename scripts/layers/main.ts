import { readdirSync, readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { ROOT } from '../root.js'
import { specifiersIn, violationsIn } from './rules.js'

const SOURCE = join(ROOT, 'src')
const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file))
const violations = violationsIn(
  new Map(files.map((file) => [file.replaceAll(sep, '/'), specifiersIn(readFileSync(join(SOURCE, file), 'utf8'))])),
)
for (const violation of violations) console.error(violation)
console.log(`${files.length} files, ${violations.length} against the layers`)
process.exitCode = violations.length > 0 ? 1 : 0
