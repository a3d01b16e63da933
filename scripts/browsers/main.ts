import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../root.js'
import { findUses } from './find-uses.js'
import { readPolicy, violationsOf } from './policy.js'

const uses = findUses(ROOT)
const violations = violationsOf(uses, readPolicy(readFileSync(join(ROOT, 'docs/browsers.md'), 'utf8')))
for (const violation of violations) console.error(violation)
const features = new Set(uses.map(({ feature }) => feature))
console.log(`${uses.length} uses of ${features.size} web features, ${violations.length} against docs/browsers.md`)
process.exitCode = violations.length > 0 ? 1 : 0
