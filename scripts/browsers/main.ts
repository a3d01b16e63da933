import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../root.js'
import { findUses } from './find-uses.js'
import { readPolicy, violationsOf } from './policy.js'

const TABLES = ['docs/browsers.md', 'scripts/browsers/optional-features.md']

const uses = findUses(ROOT)
const policy = readPolicy(TABLES.map((page) => readFileSync(join(ROOT, page), 'utf8')).join('\n'))
const violations = violationsOf(uses, policy)
for (const violation of violations) console.error(violation)
const features = new Set(uses.map(({ feature }) => feature))
console.log(
  `${uses.length} uses of ${features.size} web features, ${violations.length} against ${TABLES.join(' and ')}`,
)
process.exitCode = violations.length > 0 ? 1 : 0
