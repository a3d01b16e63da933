import { build } from 'vite'
import { expect, it } from 'vitest'
import { sourceAliases } from '../../source-aliases.js'

const OF_THE_EDITOR = /src\/apps\/(editor|cli)\//

/** Every module that the entries reach. Packages are named, and not opened. */
async function modulesOf(input) {
  const modules = []
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'silent',
    resolve: { alias: sourceAliases },
    plugins: [
      {
        name: 'modules',
        buildEnd() {
          modules.push(...this.getModuleIds())
        },
      },
    ],
    build: { write: false, minify: false, rolldownOptions: { input, external: /^(@?pixi|zod|howler|@?preact)/ } },
  })
  return modules
}

it.each([
  ['the game', ['index.html'], 'src/apps/game/', OF_THE_EDITOR],
  // A host does not get the editor's UI library either.
  [
    'the entry points',
    sourceAliases.map(({ replacement }) => replacement).filter((file) => !file.includes('/apps/')),
    'src/adapters/pixi/',
    /src\/apps\/(editor|cli)\/|preact/,
  ],
])('leaves the editor out of %s', async (_, entries, expected, unwanted) => {
  const modules = await modulesOf(entries)
  expect(modules.join()).toContain(expected)
  expect(modules.filter((id) => unwanted.test(id))).toEqual([])
})

it('would notice it', async () => {
  const modules = await modulesOf(['src/apps/editor/ui/icon.tsx'])
  expect(modules).toEqual(
    expect.arrayContaining([expect.stringMatching(OF_THE_EDITOR), expect.stringMatching('preact')]),
  )
})
