import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Compiler, type Story } from 'inkjs/full'
import { inkSource } from '../../src/adapters/ink/source.js'
import { runCheck } from '../../src/apps/cli/check-run.js'
import { traced } from '../../src/assets/story/trace.js'

// One side of branches.check.ts, in a process of its own, so that neither finds inkjs warmed up by the other.
const [side, folder, runs, share] = process.argv.slice(2)
const source = readFileSync(join(folder, 'story.ink'), 'utf8').replace(/^\uFEFF/, '')
const [startedAt, cpuAtStart] = [performance.now(), process.cpuUsage()]

function timeSoFar(): { seconds: number; cpu: number } {
  const { user, system } = process.cpuUsage(cpuAtStart)
  return { seconds: (performance.now() - startedAt) / 1000, cpu: (user + system) / 1e6 }
}

/** Calls `play` for each run, with that run's own seeded way to pick one of so many. Gives how many threw. */
function runAtRandom(play: (pick: (count: number) => number) => void): number {
  let failed = 0
  for (let run = 1; run <= Number(runs); run++) {
    let state = Math.imul(run, 0x9e3779b1)
    try {
      play((count) => {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0
        return Math.floor((state / 2 ** 32) * count)
      })
    } catch {
      failed++
    }
  }
  return failed
}

const SIDES = {
  /** Compiling and playing on inkjs alone, with nothing counted. */
  random() {
    const story: Story = new Compiler(source).Compile()
    const failed = runAtRandom((pick) => {
      story.ResetState()
      for (story.ContinueMaximally(); story.currentChoices.length > 0; story.ContinueMaximally())
        story.ChooseChoiceIndex(pick(story.currentChoices.length))
    })
    return { ...timeSoFar(), failed }
  },

  /** The lines that those same runs reach, counted as `cradl check` counts them. */
  reach() {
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
    traced(watcher, () =>
      runAtRandom((pick) => {
        const story = script.createStory({ seed: 0, functionOf: () => undefined, variableChanged: ignore })
        story.open('run')
        for (;;) {
          while (story.next('run'));
          const { length } = story.choices('run')
          if (length === 0) return
          story.choose('run', pick(length))
        }
      }),
    )
    return { reached: lines.size }
  },

  async check() {
    let past: object | undefined
    const { report } = await runCheck(folder, {
      onProgress({ lines, faults }, total) {
        if (lines > Number(share) * total) past ??= { ...timeSoFar(), found: faults }
      },
    })
    return { ...past, whole: timeSoFar(), report }
  },
}

console.log(JSON.stringify(await SIDES[side]()))
