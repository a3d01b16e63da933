import { build, type Plugin } from 'vite'
import { sourceAliases } from '../../source-aliases.js'

const COMMON = ['cradl', 'cradl/content', 'cradl/dom', 'cradl/howler', 'cradl/ink/source', 'cradl/video']
const ENTRY = '/one-script.js'

interface Flavour {
  readonly entries: readonly string[]
  /** The engine's package, which the page loads itself. */
  readonly engine?: string
  /** What the engine's own script calls it. For an engine that has none, we build a module. */
  readonly global?: string
}

const FLAVOURS = {
  cradl: { entries: [] },
  'cradl-phaser': { entries: ['cradl/phaser'] },
  'cradl-pixi': { entries: ['cradl/pixi'], engine: 'pixi.js', global: 'PIXI' },
  'cradl-three': { entries: ['cradl/three'], engine: 'three' },
} satisfies Record<string, Flavour>

export const ONE_SCRIPTS = Object.keys(FLAVOURS) as (keyof typeof FLAVOURS)[]

function exporting(entries: readonly string[]): Plugin {
  return {
    name: 'one-script',
    enforce: 'pre',
    resolveId: (id) => (id.endsWith(ENTRY) ? ENTRY : null),
    load: (id) => (id === ENTRY ? entries.map((entry) => `export * from '${entry}'`).join('\n') : null),
  }
}

/** For a game with no bundler: NAME.js, which sets the global `Cradl`, or the module NAME.mjs. */
export async function buildOneScript(name: keyof typeof FLAVOURS, outDir: string): Promise<void> {
  const { entries, engine, global }: Flavour = FLAVOURS[name]
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    resolve: { alias: sourceAliases },
    plugins: [exporting([...COMMON, ...entries])],
    build: {
      outDir,
      emptyOutDir: false,
      license: { fileName: `${name}.licenses.md` },
      lib: {
        entry: ENTRY,
        name: 'Cradl',
        formats: [engine && !global ? 'es' : 'iife'],
        fileName: (format) => `${name}.${format === 'es' ? 'mjs' : 'js'}`,
      },
      rolldownOptions: {
        external: engine,
        output: { codeSplitting: false, minify: true, globals: () => global ?? '' },
      },
    },
  })
}
