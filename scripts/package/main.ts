import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT, run, tool } from '../root.js'
import { CHECKS } from './checks.js'
import { inScratch, install, pack } from './scratch.js'

await inScratch(async (scratch) => {
  const tarball = pack(scratch)
  run(tool('publint'), ['run', tarball, '--strict'])
  run(tool('attw'), [tarball, '--profile', 'esm-only', '--format', 'table-flipped', '--no-summary', '--no-color'])

  // The git URL installs the last commit, without any change that is not yet committed.
  for (const [name, source] of Object.entries({ tarball, git: `git+${pathToFileURL(ROOT)}` })) {
    console.log(`\nInstalling from the ${name} source`)
    const project = join(scratch, `from ${name}`)
    cpSync(join(import.meta.dirname, 'consumer'), project, { recursive: true })
    writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }))
    install(project, source)
    for (const [claim, check] of Object.entries(CHECKS)) {
      await check(project)
      console.log(`ok  ${name}: ${claim}`)
    }
  }
})
