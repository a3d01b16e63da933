import { buildSite, SITES, type Site } from './sites.js'

const site = process.argv[2]
if (site !== undefined && Object.hasOwn(SITES, site)) {
  await buildSite(site as Site)
} else {
  console.error(`Usage: npm run build:site -- ${Object.keys(SITES).join('|')}`)
  process.exitCode = 2
}
