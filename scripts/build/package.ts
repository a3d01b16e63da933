import { chmodSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import { ROOT, run, tool } from '../root.js'
import { buildLibrary } from './library.js'
import { useMonoCopies } from './mono-sounds.js'
import { buildOneScript, ONE_SCRIPTS } from './one-script.js'
import { buildSite, SITES, type Site } from './sites.js'

for (const folder of manifest.files) rmSync(join(ROOT, folder), { recursive: true, force: true })
buildLibrary(join(ROOT, 'lib'))
chmodSync(join(ROOT, manifest.bin.cradl), 0o755)
run(tool('tsx'), ['scripts/schemas.ts'])
for (const site of Object.keys(SITES)) await buildSite(site as Site)
for (const name of ONE_SCRIPTS) await buildOneScript(name, join(ROOT, 'lib/browser'))
useMonoCopies(join(ROOT, 'dist/content'))
