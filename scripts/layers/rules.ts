import { posix } from 'node:path'

/** A source file, by its path under src/, with the specifiers that it imports. */
export type ImportGraph = ReadonlyMap<string, readonly string[]>

/** Lowest first. A folder imports from its own row and those before it; `''` is the files directly in src/. */
const LAYERS = [
  ['common'],
  ['sequence'],
  ['rig'],
  ['assets'],
  ['components'],
  ['systems'],
  [''],
  ['testing', 'adapters'],
  ['apps'],
]

/** The packages that each part may import. The longest prefix decides, and a part that is not listed may import any. */
const PACKAGES: Readonly<Record<string, readonly string[]>> = {
  '': ['bitecs'],
  'main.ts': ['cradl', 'bitecs'],
  'common/': [],
  'sequence/': [],
  'rig/': [],
  'assets/': [
    'zod/mini',
    'zod/v4/core',
    'jsonc-parser',
    'fastest-levenshtein',
    'webvtt-parser',
    'entities',
    'image-dimensions',
    '@formatjs/icu-messageformat-parser',
  ],
  'testing/': ['bitecs', 'zod/mini'],
  'adapters/pixi/': ['bitecs', 'pixi.js'],
  'adapters/portrait/': ['pixi.js'],
  'adapters/audio/': ['howler', '@pixi/sound'],
  'adapters/video/': [],
  'adapters/host/': [],
  'adapters/editor/': [],
  'adapters/dom/': ['zod/mini'],
  'adapters/inspector/': ['bitecs'],
  'adapters/ink/': ['inkjs'],
  'adapters/phaser/': ['phaser'],
  'adapters/three/': ['three', 'bitecs'],
  'adapters/node/': ['*'],
  'apps/': ['*'],
}

/** These are hosts like any other: they import `cradl` and its entries, and nothing behind them. */
const HOST_APPS = ['game', 'player', 'stage']
/** The one app that others may import. */
const SHARED_APP = 'stage'

const folderOf = (file: string): string => (file.includes('/') ? file.split('/')[0] : '')
const layerOf = (file: string): number => LAYERS.findIndex((row) => row.includes(folderOf(file)))
const appOf = (file: string): string | undefined => (file === 'main.ts' ? 'game' : file.match(/^apps\/([^/]+)/)?.[1])
const targetOf = (file: string, specifier: string): string => posix.join(posix.dirname(file), specifier)

function whyForbidden(file: string, specifier: string): string | undefined {
  if (!specifier.startsWith('.')) {
    const [part] = Object.keys(PACKAGES)
      .filter((prefix) => file.startsWith(prefix))
      .sort((a, b) => b.length - a.length)
    const allowed = PACKAGES[part].some((name) => name === '*' || `${specifier}/`.startsWith(`${name}/`))
    return allowed ? undefined : `this part may import only ${PACKAGES[part].join(', ') || 'our own code'}`
  }
  const target = targetOf(file, specifier)
  const [app, targetApp] = [appOf(file), appOf(target)]
  if (app && targetApp) return targetApp === app || targetApp === SHARED_APP ? undefined : 'no app imports another'
  if (app) return HOST_APPS.includes(app) ? 'a host imports `cradl` and its entries' : undefined
  if (folderOf(file) === 'testing' && folderOf(target) === 'adapters') return 'the harness is headless'
  return layerOf(target) > layerOf(file) ? 'imports point down the layers' : undefined
}

/** Each cycle among the files once, those of types alone included. */
function cyclesIn(graph: ImportGraph): string[][] {
  const stem = (path: string): string => path.replace(/\.(tsx?|js)$/, '')
  const files = new Map([...graph.keys()].map((file) => [stem(file), file]))
  const cycles: string[][] = []
  const done = new Set<string>()
  const visit = (file: string, trail: readonly string[]): void => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file])
    if (trail.includes(file) || done.has(file)) return
    for (const specifier of new Set(graph.get(file))) {
      const target = specifier.startsWith('.') && files.get(stem(targetOf(file, specifier)))
      if (target) visit(target, [...trail, file])
    }
    done.add(file)
  }
  for (const file of graph.keys()) visit(file, [])
  return cycles
}

export function violationsIn(graph: ImportGraph): string[] {
  const forbidden = [...graph].flatMap(([file, specifiers]) =>
    specifiers.flatMap((specifier) => {
      const why = whyForbidden(file, specifier)
      return why ? [`src/${file} imports ${specifier}: ${why}`] : []
    }),
  )
  return [...forbidden, ...cyclesIn(graph).map((cycle) => `A cycle: ${cycle.join(' → ')}`)]
}

export function specifiersIn(source: string): string[] {
  const imports = /^(?:import|export)\b[^'"=]*?\bfrom '([^']+)'|^import '([^']+)'|\bimport\('([^']+)'\)/gm
  return [...source.matchAll(imports)].map(([, from, bare, dynamic]) => from ?? bare ?? dynamic)
}
