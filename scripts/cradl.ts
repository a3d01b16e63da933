import type { Site } from './build/sites.js'

// `npm run cradl`: the command line from source. An installed package has its pages built; a checkout builds them here.
const SITES_BY_COMMAND = new Map<string, Site[]>([
  ['play', ['game', 'player']],
  ['edit', ['editor']],
])

for (const site of SITES_BY_COMMAND.get(process.argv[2]) ?? []) {
  const { buildSite } = await import('./build/sites.js')
  await buildSite(site)
}
await import('../src/cli/main.js')
