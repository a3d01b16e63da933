import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'
import { filesIn, type Result } from './result.js'

const RUNS = 1000
const SHARE = 0.9
const ROUNDS = 3
const SIDE = fileURLToPath(new URL('branches-side.ts', import.meta.url))
const PACK = { version: 1, levels: { room: {} }, cutscenes: { story: { story: 'story.ink', cadence: 'once' } } }

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`
const took = ({ seconds = Infinity, cpu = Infinity }): string => `${seconds.toFixed(1)} s (${cpu.toFixed(1)} s of CPU)`

/** `cradl check` against random play, each from reading the source, in turns. The quickest round of each counts. */
function checkStory(file: string): Result {
  const folder = mkdtempSync(join(tmpdir(), 'cradl-branches-'))
  copyFileSync(file, join(folder, 'story.ink'))
  writeFileSync(join(folder, 'content.json'), JSON.stringify(PACK))
  // Plain JavaScript, as the package ships. tsx names every closure as it is made, which slows only our side.
  const program = join(folder, 'side.mjs')
  buildSync({
    entryPoints: [SIDE],
    bundle: true,
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
    outfile: program,
  })
  const run = (side: string) =>
    JSON.parse(
      execFileSync(process.execPath, [program, side, folder, `${RUNS}`, `${SHARE}`], {
        encoding: 'utf8',
      }),
    )
  const rounds = Array.from({ length: ROUNDS }, () => ['random', 'check'].map(run))
  const [random, ours] = [0, 1].map(
    (side) => rounds.map((round) => round[side]).sort((a, b) => a.seconds - b.seconds)[0],
  )
  const byChance = run('reach').reached
  rmSync(folder, { recursive: true })

  const { reached, total } = ours.report.lines
  const faults = ours.report.faults.map(({ line, choices }) => `line ${line}, ${choices.length} choices in`).join('; ')
  return {
    passed: ours.seconds < random.seconds && ours.found > 0 === random.failed > 0,
    line:
      `${basename(file)}: cradl check passes ${SHARE * 100}% of ${total} lines in ${took(ours)}, with ${ours.found} found. It ends at ` +
      `${percent(reached, total)} in ${took(ours.whole)}, with these faults: ${faults || 'none'}. ${RUNS} random runs of inkjs ` +
      `reach ${percent(byChance, total)} in ${took(random)}, and ${random.failed} of them fail`,
  }
}

export function check(folder: string): Result[] {
  return filesIn(join(folder, 'ink'), /\.ink$/).map(checkStory)
}
