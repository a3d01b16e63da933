import { readdirSync, readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import type { Use } from './compat-data.js'
import { cssUses } from './css-uses.js'
import { scriptUses } from './script-uses.js'

const NODE_ONLY = ['src/adapters/node/', 'src/apps/cli/']

/** Every use of the web platform under a project's src/. */
export function findUses(root: string): Use[] {
  const runsInBrowser = (file: string): boolean => !NODE_ONLY.some((folder) => file.startsWith(folder))
  const sheets = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.css'))
    .map((file) => `src/${file.replaceAll(sep, '/')}`)
  return [
    ...scriptUses(join(root, 'tsconfig.json'), root, runsInBrowser),
    ...sheets.flatMap((file) => cssUses(readFileSync(join(root, file), 'utf8'), file)),
  ]
}
