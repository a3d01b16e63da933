import { execFileSync } from 'node:child_process'
import { expect, it } from 'vitest'

it('imports the browser’s entries on a server, and leaves no browser’s globals behind', () => {
  const script = `
    const globals = () => ['window', 'document', 'navigator'].filter((name) => name in globalThis).join()
    const before = globals()
    for (const entry of ['pixi', 'audio', 'portrait', 'three', 'phaser', 'video']) await import(\`./src/adapters/\${entry}/index.ts\`)
    console.log(globals() === before)`
  const printed = execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script])
  expect(String(printed).trim()).toBe('true')
}, 60_000)
