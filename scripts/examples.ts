import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { inScratch, install, pack } from './package/scratch.js'
import { ROOT, run, tool } from './root.js'

// Installs each example outside the checkout against the packed package, runs its tests or builds it, and then plays
// the built ones in a browser.
await inScratch((scratch) => {
  pack(scratch)
  const examples = join(scratch, 'examples')
  cpSync(join(ROOT, 'examples'), examples, {
    recursive: true,
    filter: (path) => !['node_modules', 'package-lock.json', 'dist', 'starter'].includes(basename(path)),
  })
  for (const entry of readdirSync(examples, { withFileTypes: true })) {
    if (!entry.isDirectory()) continue
    console.log(`\nExample: ${entry.name}`)
    const project = join(examples, entry.name)
    const { scripts } = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'))
    install(project)
    for (const script of ['setup', 'test', 'build']) if (scripts[script]) run('npm', ['run', script], project)
  }
  process.env.CRADL_EXAMPLES = examples
  run(tool('playwright'), ['test', '--config', 'test/browser/examples/playwright.config.ts'])
})
