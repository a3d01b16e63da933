// What real host programs ship. `--modules` lists each module's share, in place of each folder's.
import { posix } from 'node:path'
import manifest from '../package.json' with { type: 'json' }
import { check } from './check.js'
import { type Bundle, bundle } from './size/bundle.js'

const PEERS = Object.keys(manifest.peerDependencies)
const BY_MODULE = process.argv.includes('--modules')

/**
 * Neither host uses any of these. What lets an adapter serve them with no further line is part of that adapter, and is
 * printed: the audio adapter's voices, and the Pixi adapter's video props.
 */
const UNUSED = {
  conversations: /conversation|\/dialogue\/|\/ink(js)?\//,
  sheets: /assets\/sheet\//,
  video: /adapters\/video\//,
  'the portrait': /\/portrait\//,
  'source readers': /node_modules\/(zod|jsonc-parser|webvtt-parser|entities)\//,
}

const ADAPTER_HOOKS = /audio\/dialogue-voices|pixi\/video-prop/

const HOSTS = [
  {
    label: 'A host that draws sequences itself',
    program: 'own-renderer',
    pack: 'bench/size/pack',
    goal: { target: 30, limit: 50 },
  },
  {
    label: 'A host with the Pixi, audio and DOM adapters',
    program: 'adapters',
    pack: 'src/apps/cli/starter',
    goal: { target: 42, limit: 88 },
  },
]

const kB = ({ size }: Bundle): string => `${size.toFixed(1)} kB`

function printShares({ modules }: Bundle): void {
  const shares = new Map<string, number>()
  for (const [id, size] of modules) {
    const part = BY_MODULE ? id : posix.dirname(id)
    shares.set(part, (shares.get(part) ?? 0) + size)
  }
  for (const [part, size] of [...shares].sort(([, a], [, b]) => b - a)) {
    if (size >= 0.1) console.log(`    ${size.toFixed(2).padStart(6)} kB  ${part}`)
  }
}

console.log(`Every script of a production build, minified and gzipped, without peers (${PEERS.join(', ')}).`)
for (const { label, program, pack, goal } of HOSTS) {
  console.log(`\n${label}`)
  const built = await bundle(program, [...PEERS, 'bitecs'], pack)
  check('with a built pack, without bitECS', built.size, '<=', goal, ' kB')
  console.log(
    `        with bitECS, which a game that has none of its own also ships: ${kB(await bundle(program, PEERS, pack))}`,
  )
  console.log(`        with bitECS, reading its pack from source: ${kB(await bundle(program, PEERS))}`)
  for (const [feature, pattern] of Object.entries(UNUSED)) {
    const modules = [...built.modules].filter(([id]) => pattern.test(id))
    if (modules.length > 0) process.exitCode = 1
    console.log(
      `  ${modules.length > 0 ? 'MISS ' : 'ok   '} no code for ${feature} ${modules.map(([id]) => id).join(' ')}`,
    )
  }
  for (const [id, size] of built.modules)
    if (ADAPTER_HOOKS.test(id)) console.log(`        but for ${size.toFixed(1)} kB of ${id}`)
  printShares(built)
}

console.log('\nA Phaser game with the dialogue box and scripts')
const scripted = await bundle('phaser-scripts', ['phaser'])
check('with bitECS, and no pack', scripted.size, '<=', { target: 65, limit: 104 }, ' kB')
printShares(scripted)
console.log(`\nFor comparison, with Howler on neither side: one GSAP timeline ships ${kB(await bundle('gsap', []))}.`)
