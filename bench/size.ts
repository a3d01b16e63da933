import { gzipSync } from 'node:zlib'
import { build, type Rolldown } from 'vite'
import manifest from '../package.json' with { type: 'json' }
import { sourceAliases } from '../source-aliases.js'

const ROOT_LIMIT_KB = 25
const PEERS = Object.keys(manifest.peerDependencies)
const ENTRY = 'virtual:entry'

/** Bundles every export of the modules as a host's production build would. Gives kB, minified and gzipped. */
async function measure(modules: readonly string[], external: readonly string[] = PEERS): Promise<number> {
  const code = modules.map((name, index) => `export * as module${index} from '${name}'`).join('\n')
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    plugins: [
      { name: 'entry', resolveId: (id) => (id === ENTRY ? id : null), load: (id) => (id === ENTRY ? code : null) },
    ],
    build: {
      write: false,
      rolldownOptions: {
        input: ENTRY,
        preserveEntrySignatures: 'strict',
        external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
      },
    },
  })) as Rolldown.RolldownOutput
  return output.reduce((bytes, file) => bytes + gzipSync('code' in file ? file.code : file.source).length, 0) / 1000
}

function print(label: string, size: number, note = ''): void {
  console.log(`${label.padEnd(34)}${size.toFixed(1).padStart(6)} kB  ${note}`.trimEnd())
}

console.log(`Minified and gzipped, with every export kept. CRADL's rows leave out its peers (${PEERS.join(', ')}).\n`)
const root = await measure(['cradl'])
print('cradl', root, `target: at most ${ROOT_LIMIT_KB} kB, ${root <= ROOT_LIMIT_KB ? 'met' : 'MISSED'}`)
print('cradl + content', await measure(['cradl', 'cradl/content']))
print(
  'cradl + content, pixi, audio, dom',
  await measure(['cradl', 'cradl/content', 'cradl/pixi', 'cradl/audio', 'cradl/dom']),
)
print('GSAP + Howler', await measure(['gsap', 'howler'], []), 'for comparison')
if (root > ROOT_LIMIT_KB) process.exitCode = 1
