import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { Compiler, type Story } from 'inkjs/full'
import { inkSource } from '../../src/adapters/ink/source.js'
import { runCheck } from '../../src/apps/cli/check-run.js'
import { traced } from '../../src/assets/story/trace.js'
import { filesIn, type Result } from './result.js'

const RUNS = 1000
const SHARE = 0.9

const cpuSeconds = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1e6
const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`

function randomOf(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return state / 2 ** 32
  }
}

/** The time of compiling and of the runs, on inkjs alone and with nothing counted, and how many end in an error. */
function timeRandomRuns(source: string): { seconds: number; failed: number } {
  const start = cpuSeconds()
  const story: Story = new Compiler(source).Compile()
  let failed = 0
  for (let run = 0; run < RUNS; run++) {
    const random = randomOf(run)
    story.ResetState()
    try {
      for (story.ContinueMaximally(); story.currentChoices.length > 0; story.ContinueMaximally())
        story.ChooseChoiceIndex(Math.floor(random() * story.currentChoices.length))
    } catch {
      failed++
    }
  }
  return { seconds: cpuSeconds() - start, failed }
}

/** The lines that those same runs reach, counted as `cradl check` counts them. */
function linesOfRandomRuns(source: string): number {
  const script = inkSource.compile('story.ink', () => source)
  const lines = new Set<string>()
  const ignore = (): void => {}
  const watcher = {
    passed: ({ id }) => lines.add(id),
    offered: ({ at }) => lines.add(at.id),
    mentioned: ignore,
    tested: ignore,
    read: ignore,
    wrote: ignore,
  }
  for (let run = 0; run < RUNS; run++) {
    const random = randomOf(run)
    const story = script.createStory({ seed: 0, functionOf: () => undefined, variableChanged: ignore })
    story.open('run')
    try {
      traced(watcher, () => {
        for (;;) {
          while (story.next('run'));
          const { length } = story.choices('run')
          if (length === 0) return
          story.choose('run', Math.floor(random() * length))
        }
      })
    } catch {
      // What came before the story's error still counts.
    }
  }
  return lines.size
}

async function checkStory(file: string): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'cradl-branches-'))
  copyFileSync(file, join(folder, 'story.ink'))
  const pack = { version: 1, levels: { room: {} }, cutscenes: { story: { story: 'story.ink', cadence: 'once' } } }
  writeFileSync(join(folder, 'content.json'), JSON.stringify(pack))
  const source = readFileSync(file, 'utf8').replace(/^\uFEFF/, '')
  // Whichever came first would pay for warming inkjs up.
  timeRandomRuns(source)
  const random = timeRandomRuns(source)

  const start = cpuSeconds()
  let seconds = Infinity
  const { report } = await runCheck(folder, {
    onProgress({ lines, faults }, total) {
      if (lines > SHARE * total && (faults > 0 || random.failed === 0))
        seconds = Math.min(seconds, cpuSeconds() - start)
    },
  })
  const whole = cpuSeconds() - start
  rmSync(folder, { recursive: true })
  const { reached, total } = report.lines
  const faults = report.faults.map(({ line, choices }) => `line ${line}, ${choices.length} choices in`).join('; ')
  return {
    passed: seconds < random.seconds && report.faults.length > 0 === random.failed > 0,
    line:
      `${basename(file)}: cradl check passes ${SHARE * 100}% of ${total} lines in ${seconds.toFixed(2)} s of CPU, and ends at ` +
      `${percent(reached, total)} in ${whole.toFixed(1)} s, with these faults: ${faults || 'none'}. ${RUNS} random runs of inkjs ` +
      `reach ${percent(linesOfRandomRuns(source), total)} in ${random.seconds.toFixed(2)} s, and ${random.failed} of them fail`,
  }
}

export async function check(folder: string): Promise<Result[]> {
  const results: Result[] = []
  for (const file of filesIn(join(folder, 'ink'), /\.ink$/)) results.push(await checkStory(file))
  return results
}
