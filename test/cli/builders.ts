import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { cradl } from 'cradl/vite'
import { createLogger, build as viteBuild } from 'vite'
import { vi } from 'vitest'
import { sourceAliases } from '../../source-aliases.js'
import { toPosix } from '../../src/adapters/node/disk.js'
import { run } from '../../src/apps/cli/build.js'

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, file]) => [`${folder}/${name}`, file]))

export const PAGE = { 'index.html': '<script type="module" src="/main.js"></script>', 'main.js': 'console.log(1)' }

/** Each builds the pack in a project's public/content into dist/content, and gives what it said. */
export const BUILDERS = {
  async 'the command'(root, { include = [], rigKinds = [], keepMeta = false } = {}) {
    const said = []
    const spies = (['log', 'error'] as const).map((name) =>
      vi.spyOn(console, name).mockImplementation((text) => said.push(text)),
    )
    const flags = [...include.map((each) => `--include=${each}`), ...rigKinds.map((each) => `--rig-kind=${each}`)]
    try {
      await run([
        join(root, 'public/content'),
        `--out=${join(root, 'dist/content')}`,
        ...flags,
        ...(keepMeta ? ['--keep-meta'] : []),
      ])
    } finally {
      for (const spy of spies) spy.mockRestore()
    }
    return said.join('\n')
  },
  async Vite(root, options = {}) {
    const said = []
    const say = (text) => said.push(text)
    const customLogger = { ...createLogger('silent'), info: say, warn: say }
    await viteBuild({
      root,
      configFile: false,
      logLevel: 'warn',
      customLogger,
      resolve: { alias: sourceAliases },
      plugins: cradl(options),
    })
    return said.join('\n')
  },
}

/** The text of every file in a folder, by its path. */
export function filesIn(folder) {
  const paths = (readdirSync(folder, { recursive: true }) as string[]).filter((path) =>
    statSync(join(folder, path)).isFile(),
  )
  return Object.fromEntries(paths.sort().map((path) => [toPosix(path), readFileSync(join(folder, path), 'latin1')]))
}
