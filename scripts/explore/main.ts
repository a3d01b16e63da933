import { mkdirSync, writeFileSync } from 'node:fs'
import { relative } from 'node:path'
import { parseArgs } from 'node:util'
import type { Host } from '../../src/testing/host.js'
import { formatScenario } from '../../src/testing/scenario.js'
import { type Disturbance, EVERY_STEP, EVERYTHING, THEMES } from './disturbances.js'
import { quests } from './quest.js'
import { type Failure, Search } from './search.js'
import { shrink } from './shrink.js'
import { INSTALLS, newHost, OPENINGS, PACK_PATH, scenarioOf } from './stage.js'

const REPORTS = 'reports'
/** The smaller sets go this deep, unless no new state appears before. */
const THEME_DEPTH = 4

const { values } = parseArgs({
  options: { depth: { type: 'string', default: '3' }, minutes: { type: 'string', default: 'Infinity' } },
})
const [depth, deadline] = [Number(values.depth), Number(values.minutes) * 60_000]
if (!(depth > 0 && deadline > 0)) {
  console.error('--depth and --minutes each take a number above 0')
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

/** Yields a line for each depth. */
function* explore(
  disturbances: readonly Disturbance[],
  deepest: number,
  createHost: () => Host = newHost,
  openings = OPENINGS,
): Generator<string> {
  const search = new Search(disturbances, createHost, openings)
  let states = 0
  for (const level of search.levels(() => performance.now() < deadline)) {
    if (search.failure) report(shrink(search.failure, createHost))
    const { newStates, transitions, complete } = level
    states += newStates
    const verdict = !complete ? 'cut short by the time limit' : newStates === 0 ? 'no new state: closed' : 'complete'
    if (!complete) process.exitCode = 1
    yield `depth ${level.depth}: ${count(newStates)} new states by ${count(transitions)} transitions, ${count(states)} in all, ${verdict} (${elapsed()})`
    if (level.depth === deepest) return
  }
}

const summary = (...args: Parameters<typeof explore>): string | undefined => [...explore(...args)].at(-1)

for (const install of INSTALLS) {
  const createHost = (): Host => newHost({ install })
  console.log(`Under ${install}:`)
  for (const quest of quests) {
    const found = summary(quest.interruptions, depth, () => quest.newHost({ install }), quest.openings)
    console.log(`one outcome of ${quest.id}: ${found}`)
  }
  for (const [name, steps] of Object.entries(THEMES)) console.log(`${name}: ${summary(steps, THEME_DEPTH, createHost)}`)
  console.log(`Each of ${EVERY_STEP.length} steps singly: ${summary(EVERY_STEP, depth - 1, createHost)}\n`)
}
console.log(`All ${EVERYTHING.length} disturbances, dispose, and each load finishing, failing or hanging:`)
for (const line of explore(EVERYTHING, depth)) console.log(line)
console.log(
  process.exitCode ? `Nothing broke, but depth ${depth} was not completed.` : 'No invariant or promise broke.',
)
