import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runCheck } from '../src/apps/cli/check-run.js'
import { check } from './check.js'

const SCENES = 500
const FLAGS = 200
const WORDS = 'the harbour light was low and nobody had seen a ship since morning so we waited by an empty net'.split(
  ' ',
)

/** A scene of 200 words, with two rows of choices, a cue, and lines that depend on other scenes. */
function sceneOf(number: number): string {
  let count = 0
  const say = (): string =>
    `Ada: ${Array.from({ length: 9 }, () => WORDS[(number + 7 * count++) % WORDS.length]).join(' ')} ${number}.`
  const [own, other] = [number % FLAGS, (number * 7 + 3) % FLAGS]
  return `== scene${number} ==
${say()}
${say()}
{flag${other}:
  ${say()}
- else:
  ${say()}
}
${say()}
* [Help with it]
  ~ flag${own} = true
  ${say()}
  ${say()} # cue: helped
* [Ask for pay]
  ~ gold += 5
  ${say()}
  ${say()}
+ [Walk away]
  ${say()}
- ${say()}
${say()}
+ {gold >= 5} [Buy a drink]
  ~ gold -= 5
  ${say()}
+ [Say goodbye]
  ${say()}
- {scene${(number + SCENES - 1) % SCENES}: ${say()}}
${say()}
${say()}
-> END`
}

const numbers = Array.from({ length: SCENES }, (_, number) => number)
const story = [
  'VAR gold = 0',
  ...numbers.slice(0, FLAGS).map((flag) => `VAR flag${flag} = false`),
  ...numbers.map(sceneOf),
].join('\n')
const cutscenes = Object.fromEntries(
  numbers.map((number) => [`scene${number}`, { story: 'main.ink', knot: `scene${number}` }]),
)
const folder = mkdtempSync(join(tmpdir(), 'cradl-scenes-'))
writeFileSync(join(folder, 'main.ink'), story)
writeFileSync(
  join(folder, 'content.json'),
  JSON.stringify({ version: 1, levels: { town: {} }, cutscenes, speakers: { Ada: {} } }),
)

const { report } = await runCheck(folder)
const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage()
rmSync(folder, { recursive: true })
const words = story.split('\n').flatMap((line) => line.match(/Ada: [^.]*|\[.*\]/)?.[0].split(' ') ?? []).length
console.log(`cradl check on ${words} words in ${SCENES} scenes\n  ${report.summary.join('\n  ')}`)
check('CPU time, with compiling', (userCPUTime + systemCPUTime) / 1e6, '<', 60, ' s')
check('Memory at most', maxRSS / 1024, '<', 1024, ' MB')
check('Lines reached', (100 * report.lines.reached) / report.lines.total, '>=', 95, '%')
if (report.faults.length > 0) throw new Error(`The story is sound, but: ${report.faults[0].cause}`)
