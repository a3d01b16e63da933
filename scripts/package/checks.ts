import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import { run, tool } from '../root.js'
import { install } from './scratch.js'
import { checkServes } from './serving.js'

const OPTIONAL_PEERS = Object.entries(manifest.peerDependencies).filter(
  ([name]) => name in manifest.peerDependenciesMeta,
)
const RESOLUTIONS = [
  ['--module', 'node16', '--moduleResolution', 'node16'],
  ['--module', 'esnext', '--moduleResolution', 'bundler'],
]

function output(project: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd: project, encoding: 'utf8', stdio: 'pipe' })
}

/** `--no` keeps npx from fetching a package of that name if ours failed to install its command. */
function cradl(project: string, ...args: string[]): string {
  return output(project, 'npx', '--no', '--', 'cradl', ...args)
}

function typeCheck(project: string, ...args: string[]): void {
  for (const resolution of RESOLUTIONS) {
    run(tool('tsc'), ['--noEmit', '--strict', '--target', 'es2022', ...resolution, ...args], project)
  }
}

/** What an installed package must do, in order. Each runs in a project that holds the files of consumer/. */
export const CHECKS: Record<string, (project: string) => Promise<void> | void> = {
  'brings bitecs and none of the optional peers'(project) {
    const installed = (name: string): boolean => existsSync(join(project, 'node_modules', name))
    assert.deepEqual(['bitecs', ...Object.keys(manifest.peerDependencies)].filter(installed), ['bitecs'])
  },
  'cradl init writes a pack that cradl validate accepts'(project) {
    cradl(project, 'init', 'pack')
    cradl(project, 'validate', 'pack/content.json')
  },
  'plays an intro in plain Node'(project) {
    assert.equal(output(project, process.execPath, 'plain.js'), 'completed\ngameplay\n')
  },
  'cradl build writes a pack whose conversation cradl/built plays'(project) {
    cradl(project, 'build', 'pack')
    assert.match(output(project, process.execPath, 'built.js'), /^Noor: /)
  },
  'cradl simulate traces a scenario'(project) {
    const lines = cradl(project, 'simulate', 'scenario.json', '--trace').trim().split('\n')
    const ticks = lines.map((line) => JSON.parse(line))
    assert.deepEqual([ticks.length, ticks[35].intro, ticks[49].input], [50, 'playing', 'gameplay'])
  },
  'ships the JSON Schemas'(project) {
    for (const format of ['pack', 'sequence', 'rig']) {
      const file = createRequire(join(project, 'plain.js')).resolve(`cradl/schemas/${format}.json`)
      assert.match(JSON.parse(readFileSync(file, 'utf8')).$schema, /json-schema\.org/)
    }
  },
  'cradl play serves the game': (project) =>
    checkServes(project, ['play', '--port', '0'], ['content/content.built.json']),
  'cradl play serves a pack': (project) => checkServes(project, ['play', 'pack/content.json', '--port', '0']),
  'cradl edit serves the editor': (project) => checkServes(project, ['edit', 'pack/content.json', '--port', '0']),
  'type-checks headless under node16 and bundler': (project) => typeCheck(project, 'headless.ts'),
}

/** These follow, in the same project. They install every optional peer, so once is enough. */
export const CHECKS_WITH_PEERS: typeof CHECKS = {
  'type-checks the adapters once their peers are installed'(project) {
    install(project, '@types/three', ...OPTIONAL_PEERS.map(([name, range]) => `${name}@${range}`))
    // Pixi's own declarations do not pass under node16.
    typeCheck(project, '--skipLibCheck', 'adapters.ts')
  },
  'runs a test under Jest, set up as the manual says'(project) {
    install(project, 'jest@30')
    output(project, process.execPath, '--experimental-vm-modules', 'node_modules/jest/bin/jest.js')
  },
  'cradl/vite builds a game that holds no source reader and no editor, with Vite 6.0, 7 and the newest'(project) {
    for (const version of ['6.0.0', '7', 'latest']) {
      install(project, `vite@${version}`)
      output(project, 'npx', '--no', '--', 'vite', 'build')
      assert(existsSync(join(project, 'site/pack/content.built.json')))
      const scripts = readdirSync(join(project, 'site/assets')).filter((name) => name.endsWith('.js'))
      const code = scripts.map((name) => readFileSync(join(project, 'site/assets', name), 'utf8')).join()
      assert.match(code, /the build of the pack has no such file/)
      assert.doesNotMatch(code, /_zod|CommaExpected|WEBVTT|ParseStory|__cradl/)
    }
  },
}

/** npm refuses a conflict of peers, and `npm ls` a dependency of the wrong version. */
export function checkOldBitecs(project: string, source: string): void {
  install(project, 'bitecs@0.3')
  install(project, '--strict-peer-deps', source)
  output(project, 'npm', 'ls', 'bitecs')
  cradl(project, 'init', 'pack')
  assert.equal(output(project, process.execPath, 'old-bitecs.js'), 'completed\n')
}
