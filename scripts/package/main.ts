import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT, run, tool } from '../root.js'
import { CHECKS, CHECKS_WITH_PEERS, checkOldBitecs } from './checks.js'
import { printContents } from './contents.js'
import { inScratch, install, pack } from './scratch.js'

function newProject(scratch: string, name: string): string {
  const project = join(scratch, name)
  cpSync(join(import.meta.dirname, 'consumer'), project, { recursive: true })
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }))
  return project
}

await inScratch(async (scratch) => {
  const tarball = pack(scratch)
  printContents(tarball, scratch)
  run(tool('publint'), ['run', tarball, '--strict'])
  run(tool('attw'), [tarball, '--profile', 'esm-only', '--format', 'table-flipped', '--no-summary', '--no-color'])

  checkOldBitecs(newProject(scratch, 'on bitECS 0.3'), tarball)
  console.log('ok  installs and plays in a project on bitECS 0.3')

  // The git URL installs the last commit, without any change that is not yet committed.
  for (const [name, source] of Object.entries({ tarball, git: `git+${pathToFileURL(ROOT)}` })) {
    console.log(`\nInstalling from the ${name} source`)
    const project = newProject(scratch, `from ${name}`)
    install(project, source)
    for (const [claim, check] of Object.entries(name === 'git' ? CHECKS : { ...CHECKS, ...CHECKS_WITH_PEERS })) {
      await check(project)
      console.log(`ok  ${name}: ${claim}`)
    }
  }
})
