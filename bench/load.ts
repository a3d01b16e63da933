import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { build } from 'vite'
import { inScratch } from '../scripts/package/scratch.js'
import { ROOT } from '../scripts/root.js'
import { sourceAliases } from '../source-aliases.js'
import { buildPack } from '../src/adapters/node/build/build-pack.js'
import { PackFolder } from '../src/adapters/node/build/pack-folder.js'
import type { Manifest } from '../src/assets/built/manifest.js'
import { check } from './check.js'
import { LEGAL, MOST_ENTRIES, PAST_A_LIMIT } from './load/cases.js'
import type { Cost } from './load/child.js'
import type { LargeCost } from './load/large-child.js'
import { writeLargeGame } from './load/large-game.js'

const RUNS = 3

/** Each run is a fresh process, of code that is bundled so that no TypeScript loader counts towards its time. */
async function bundleChildren(outDir: string): Promise<void> {
  const input = ['child', 'pack-child', 'large-child'].map((name) => join(ROOT, `bench/load/${name}.ts`))
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    ssr: { noExternal: true },
    build: { ssr: true, outDir, rolldownOptions: { input } },
  })
  writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }')
}

/** Runs the contenders in turns, and gives each one's least value of every figure. */
function leastOf<Result extends object>(script: string, contenders: readonly string[][]): Result[] {
  const run = (args: string[]): Result =>
    JSON.parse(execFileSync(process.execPath, [script, ...args], { encoding: 'utf8' }))
  const rounds = Array.from({ length: RUNS }, () => contenders.map(run))
  return contenders.map((_, index) => {
    const least = Object.entries(rounds[0][index]).map(([key, value]) => [
      key,
      typeof value === 'number'
        ? Math.min(...rounds.map((round) => round[index][key as keyof Result] as number))
        : value,
    ])
    return Object.fromEntries(least)
  })
}

function refusals(scratch: string): void {
  for (const [name, [fileName, make]] of Object.entries(PAST_A_LIMIT)) {
    const file = join(scratch, fileName)
    writeFileSync(file, make())
    const [{ ms, error }] = leastOf<Cost>(join(scratch, 'child.js'), [[file]])
    if (!error?.includes('limit')) throw new Error(`${name} was not refused for a limit: ${error}`)
    console.log(`${name}: ${error}`)
    check('time to refuse it', ms, '<=', 1000, ' ms')
  }
}

function growth(scratch: string): void {
  const files = ['tenth.json', 'whole.json'].map((name) => join(scratch, name))
  for (const [name, make] of Object.entries(LEGAL)) {
    writeFileSync(files[0], make(MOST_ENTRIES / 10))
    writeFileSync(files[1], make(MOST_ENTRIES))
    const [tenth, whole] = leastOf<Cost>(join(scratch, 'child.js'), [[files[0]], [files[1]]])
    if (tenth.error ?? whole.error) throw new Error(tenth.error ?? whole.error)
    console.log(
      `A file full of ${name} loads in ${whole.ms.toFixed(0)} ms, and a tenth of it in ${tenth.ms.toFixed(0)} ms`,
    )
    check('time for ten times the file', whole.ms / tenth.ms, '<=', 12)
  }
}

function builtPack(scratch: string): void {
  const folder = join(scratch, 'pack')
  cpSync(join(ROOT, 'public/content'), folder, { recursive: true })
  for (const [path, data] of buildPack(new PackFolder(join(folder, 'content.json'))).written) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), data)
  }
  const read = <Data>(path: string): Data => JSON.parse(readFileSync(join(folder, path), 'utf8'))
  const manifest = read<Manifest>('content.built.json')
  const rigs = Object.entries(manifest.rigs).map(([path, file]) => [
    path,
    (typeof file === 'string' && read<{ kind?: string }>(file).kind) || 'prop',
  ])
  const [sequences, stories] = [manifest.sequences, manifest.stories].map(Object.keys)
  writeFileSync(join(folder, 'loads.json'), JSON.stringify({ sequences, rigs, stories }))
  const [source, built] = leastOf<{ first: number; warm: number }>(join(scratch, 'pack-child.js'), [
    ['source', folder],
    ['built', folder],
  ])
  console.log(
    `The game's pack (${sequences.length} sequences, ${rigs.length} rigs, ${stories.length} stories), from the disk:`,
  )
  for (const [name, { first, warm }] of Object.entries({ source, built })) {
    console.log(`  ${name}: ${first.toFixed(1)} ms the first time, ${warm.toFixed(1)} ms once the code is warm`)
  }
  check('a built pack loads faster, the first time', source.first / built.first, '>=', 5)
  check('a built pack loads faster, warm', source.warm / built.warm, '>=', 5)
}

function largeGame(scratch: string): void {
  const [game, tenTimes] = [100_000, 1_000_000].map((words): LargeCost => {
    const pack = writeLargeGame(join(scratch, `${words} words`), words)
    const args = [join(scratch, 'large-child.js'), pack, join(scratch, `${words} built`)]
    const cost: LargeCost = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }))
    const [build, load] = [cost.buildMs, cost.loadMs].map((ms) => (ms / 1000).toFixed(2))
    console.log(
      `${words} words in ten languages build in ${build} s. The story and one language load in ${load} s. Fetched:`,
    )
    for (const [file, bytes] of cost.fetched) console.log(`  ${file}: ${(bytes / 1000).toFixed(0)} kB`)
    return cost
  })
  check('the manifest of 100,000 words', game.fetched[0][1] / 1000, '<=', 100, ' kB')
  check('files fetched for a story in one language', game.fetched.length, '<=', 3, '')
  check('time to build ten times the words', tenTimes.buildMs / game.buildMs, '<=', 12)
  check('time to load ten times the words', tenTimes.loadMs / game.loadMs, '<=', 12)
}

await inScratch(async (scratch) => {
  await bundleChildren(scratch)
  refusals(scratch)
  growth(scratch)
  builtPack(scratch)
  largeGame(scratch)
})
