import { mkdirSync, writeFileSync } from 'node:fs'
import { relative } from 'node:path'
import { parseArgs } from 'node:util'
import { formatScenario } from '../../src/testing/scenario.js'
import type { Step } from '../../src/testing/steps.js'
import { EVERYTHING, THEMES } from './disturbances.js'
import { type Failure, Search } from './search.js'
import { shrink } from './shrink.js'
import { newHost, PACK_PATH, scenarioOf } from './stage.js'

const REPORTS = 'reports'
const LEAST_DEPTH = 3

const { values } = parseArgs({ options: { minutes: { type: 'string', default: '10' } } })
const deadline = Number(values.minutes) * 60_000
if (!(deadline > 0)) {
  console.error(`--minutes takes a number above 0, not "${values.minutes}"`)
  process.exit(2)
}

const count = (value: number): string => value.toLocaleString('en')
const elapsed = (): string => `${Math.round(performance.now() / 1000)} s`

function report({ broken, moves }: Failure): never {
  const file = `${REPORTS}/explore-failure.json`
  const text = formatScenario(scenarioOf(moves, relative(REPORTS, PACK_PATH), { broken }))
  mkdirSync(REPORTS, { recursive: true })
  writeFileSync(file, text)
  console.error(`\nBroken: ${broken.join('; ')}\n\n${text}\nReplay it with: npm run -s cradl -- simulate ${file}`)
  process.exit(1)
}

function* explore(steps: readonly Step[], until: number): Generator<string> {
  const search = new Search(steps)
  let states = 0
  for (const { depth, newStates, transitions, complete } of search.levels(() => performance.now() < until)) {
    if (search.failure) report(shrink(search.failure, newHost))
    states += newStates
    const verdict = !complete ? 'cut short by the time limit' : newStates === 0 ? 'no new state: closed' : 'complete'
    yield `depth ${depth}: ${count(newStates)} new states by ${count(transitions)} transitions, ${count(states)} in all, ${verdict} (${elapsed()})`
    if (depth === 1 && steps === EVERYTHING) yield `  begun from: ${[...search.phases].join(', ')}`
  }
}

// The themes close in a known time. The search of everything then takes all that is left.
for (const [name, steps] of Object.entries(THEMES)) {
  console.log(`${name}: ${[...explore(steps, performance.now() + deadline / 20)].at(-1)}`)
}
console.log(`\nAll ${EVERYTHING.length} disturbances, dispose, and each load finishing, failing or hanging:`)
let reachedLeast = false
for (const line of explore(EVERYTHING, deadline)) {
  console.log(line)
  reachedLeast ||= line.startsWith(`depth ${LEAST_DEPTH}:`) && !line.includes('cut short')
}
console.log(
  reachedLeast ? 'No invariant or promise broke.' : `Nothing broke, but depth ${LEAST_DEPTH} was not completed.`,
)
