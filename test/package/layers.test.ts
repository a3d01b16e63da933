import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { ROOT, tool } from '../../scripts/root.js'

const IMPORTS = 'noRestrictedImports'
const GLOBALS = 'noRestrictedGlobals'
const PROPERTIES = 'noJsRestrictedProperties'

const HEADLESS = ['components', 'systems', 'systems/input', 'sequence', 'rig', 'assets', 'assets/rig', 'testing']
const IMPURE = [
  ["import 'pixi.js'", IMPORTS],
  ["import 'howler'", IMPORTS],
  ["import '@pixi/sound'", IMPORTS],
  ["import 'node:fs'", IMPORTS],
  ["import 'cradl/dom'", IMPORTS],
  ["await import('pixi.js')", IMPORTS],
  ["export type { Container } from 'pixi.js'", IMPORTS],
  ['document.hasFocus()', GLOBALS],
  ['globalThis.alert()', GLOBALS],
  ['process.exit()', GLOBALS],
  ['Date.now()', GLOBALS],
  ['performance.now()', GLOBALS],
  ['setTimeout(String)', GLOBALS],
  ['crypto.randomUUID()', GLOBALS],
  ['Math.random()', PROPERTIES],
]

const cases = [
  ...[...HEADLESS, '.'].flatMap((folder) => IMPURE.map(([line, rule]) => [folder, line, rule])),
  ['components', "import '../systems/x.js'", IMPORTS],
  ['sequence', "import 'bitecs'", IMPORTS],
  ['sequence', "import '../components/x.js'", IMPORTS],
  ['assets/rig', "import '../../systems/x.js'", IMPORTS],
  ['assets', "import 'zod'", IMPORTS],
  ['systems/input', "import '../../pixi/x.js'", IMPORTS],
  ['systems', "import '../testing/x.js'", IMPORTS],
  ['systems', "import '../install.js'", IMPORTS],
  ['testing', "import '../cli/x.js'", IMPORTS],
  ['.', "import './audio/x.js'", IMPORTS],
  ['pixi', "import 'howler'", IMPORTS],
  ['pixi', "import '../game/x.js'", IMPORTS],
  ['audio', "import 'pixi.js'", IMPORTS],
  ['dom', "import '../editor/x.js'", IMPORTS],
  ['inspector', "import 'preact'", IMPORTS],
  ['cli', "import 'vite'", IMPORTS],
  ['game', "import '../systems/x.js'", IMPORTS],
  ['game/hud', "import '../../index.js'", IMPORTS],
  ['game/hud/parts', "import '../../../pixi/x.js'", IMPORTS],
  ['player', "import '../assets/x.js'", IMPORTS],
  ['systems/input', "import '../../components/x.js'", null],
  ['systems', "import 'bitecs'", null],
  ['assets', 'fetch(new URL(import.meta.url))', null],
  ['pixi', "import '../systems/x.js'", null],
  ['dom', 'document.hasFocus()', null],
  ['cli', "import 'node:fs/promises'", null],
  ['game', "import 'cradl/pixi'", null],
  ['game/hud', "import '../systems/x.js'", null],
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
