import { parseArgs } from 'node:util'
import type { Site } from './build/sites.js'

// `npm run cradl`: the command line from source. An installed package has its pages built; a checkout builds them here.
function siteNeeded(): Site | null {
  const options = { port: { type: 'string' }, help: { type: 'boolean', short: 'h' } } as const
  const { positionals, values } = parseArgs({ options, strict: false })
  const [command, pack] = positionals
  if (values.help) return null
  if (command === 'play') return pack === undefined ? 'game' : 'player'
  return command === 'edit' ? 'editor' : null
}

const site = siteNeeded()
if (site) {
  const { buildSite } = await import('./build/sites.js')
  await buildSite(site)
}
await import('../src/apps/cli/main.js')
