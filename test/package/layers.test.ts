import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, posix } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { specifiersIn, violationsIn } from '../../scripts/layers/rules.js'
import { ROOT, tool } from '../../scripts/root.js'

const GLOBALS = 'noRestrictedGlobals'
const PROPERTIES = 'noJsRestrictedProperties'

const HEADLESS = [
  'common',
  'components',
  'systems',
  'systems/input',
  'sequence',
  'rig',
  'assets',
  'assets/rig',
  'testing',
  '.',
]
const IMPURE_IMPORTS = [
  "import 'pixi.js'",
  "import 'howler'",
  "import '@pixi/sound'",
  "import { readFileSync } from 'node:fs'",
  "import {\n  createOverlay,\n} from 'cradl/dom'",
  "await import('pixi.js')",
  "export type { Container } from 'pixi.js'",
]
const IMPURE_GLOBALS = [
  ['document.hasFocus()', GLOBALS],
  ['globalThis.alert()', GLOBALS],
  ['process.exit()', GLOBALS],
  ['Date.now()', GLOBALS],
  ['performance.now()', GLOBALS],
  ['setTimeout(String)', GLOBALS],
  ['crypto.randomUUID()', GLOBALS],
  ['Math.random()', PROPERTIES],
]

const violationsOf = (folder, line) => violationsIn(new Map([[posix.join(folder, 'case.ts'), specifiersIn(line)]]))

it.each([
  ...HEADLESS.flatMap((folder) => IMPURE_IMPORTS.map((line) => [folder, line])),
  ['components', "import '../systems/x.js'"],
  ['sequence', "import 'bitecs'"],
  ['sequence', "import '../components/x.js'"],
  ['rig', "import '../assets/x.js'"],
  ['assets/rig', "import '../../systems/x.js'"],
  ['assets', "import 'zod'"],
  ['systems/input', "import '../../adapters/pixi/x.js'"],
  ['systems', "import '../testing/x.js'"],
  ['systems', "import '../install.js'"],
  ['testing', "import '../apps/cli/x.js'"],
  ['testing', "import '../adapters/dom/x.js'"],
  ['.', "import './adapters/audio/x.js'"],
  ['adapters/pixi', "import 'howler'"],
  ['adapters/pixi', "import '../../apps/game/x.js'"],
  ['adapters/audio', "import 'pixi.js'"],
  ['adapters/inspector', "import 'preact'"],
  ['apps/editor', "import '../cli/x.js'"],
  ['apps/stage', "import '../player/x.js'"],
  ['apps/game', "import '../../systems/x.js'"],
  ['apps/game/hud', "import '../../../index.js'"],
  ['apps/player', "import '../../assets/x.js'"],
])('refuses in src/%s: %s', (folder, line) => {
  expect(violationsOf(folder, line)).toHaveLength(1)
})

it.each([
  ['systems/input', "import '../../components/x.js'"],
  ['systems', "import 'bitecs'"],
  ['adapters/pixi', "import '../../systems/x.js'"],
  ['apps/cli', "import 'node:fs/promises'"],
  ['apps/game', "import 'cradl/pixi'"],
  ['apps/editor', "import '../stage/x.js'"],
])('allows in src/%s: %s', (folder, line) => {
  expect(violationsOf(folder, line)).toEqual([])
})

it('finds a cycle', () => {
  const graph = new Map([
    ['rig/a.ts', ['./b.js']],
    ['rig/b.ts', ['./a.js']],
  ])
  expect(violationsIn(graph)).toEqual(['A cycle: rig/a.ts → rig/b.ts → rig/a.ts'])
})

const cases = [
  ...HEADLESS.flatMap((folder) => IMPURE_GLOBALS.map(([line, rule]) => [folder, line, rule])),
  ['assets', 'fetch(new URL(import.meta.url))', null],
  ['adapters/dom', 'document.hasFocus()', null],
]

const project = mkdtempSync(join(tmpdir(), 'cradl-layers-'))
let report: string[]

beforeAll(() => {
  for (const file of ['biome.json', 'biome.layers.json', '.gitignore']) {
    copyFileSync(join(ROOT, file), join(project, file))
  }
  cases.forEach(([folder, line], index) => {
    const file = join(project, 'src', `${folder}/case-${index}.ts`)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, `${line}\n`)
  })
  const args = ['lint', '--reporter=github', '--max-diagnostics=none', 'src']
  report = spawnSync(tool('biome'), args, { cwd: project, encoding: 'utf8' }).stdout.split('\n')
})
afterAll(() => rmSync(project, { recursive: true }))

it.each(cases.map((row, index) => [...row, index]))('src/%s: %s gives %s', (_folder, _line, rule, index) => {
  const fired = report
    .filter((line) => line.startsWith('::error') && line.includes(`case-${index}.ts,`))
    .map((line) => line.match(/title=lint\/\w+\/(\w+)/)?.[1])
  expect(fired).toEqual(rule ? [rule] : [])
})
