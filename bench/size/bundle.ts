import { join, relative } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build, minifySync, type Rolldown } from 'vite'
import { ROOT } from '../../scripts/root.js'
import { sourceAliases } from '../../source-aliases.js'
import { toPosix } from '../../src/adapters/node/disk.js'
import { buildPlugins } from '../../src/apps/vite/build.js'

export interface Bundle {
  /** Every script that the build writes, whether or not a page would fetch it. Minified and gzipped, in kB. */
  readonly size: number
  /** Each module's share of that, by its minified length. */
  readonly modules: ReadonlyMap<string, number>
}

/** Builds one of the programs in this folder for production. With no `pack`, the plugin is left out. */
export async function bundle(program: string, external: readonly string[], pack?: string): Promise<Bundle> {
  const { output } = (await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    plugins: pack ? buildPlugins({ pack }) : [],
    build: {
      write: false,
      rolldownOptions: {
        input: join(import.meta.dirname, `${program}.ts`),
        external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
      },
    },
  })) as Rolldown.RolldownOutput
  const chunks = output.filter((file) => file.type === 'chunk')
  const size = chunks.reduce((bytes, { code }) => bytes + gzipSync(code).length, 0) / 1000
  const lengths = chunks
    .flatMap(({ modules }) => Object.entries(modules))
    .map(([id, { code }]) => [toPosix(relative(ROOT, id)), minifySync('m.js', code ?? '').code.length] as const)
    .filter(([, length]) => length > 0)
  const total = lengths.reduce((sum, [, length]) => sum + length, 0)
  return { size, modules: new Map(lengths.map(([id, length]) => [id, (size * length) / total])) }
}
