import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { inkSource } from 'cradl/ink/source'
import { runScenario } from 'cradl/testing'
import { expect, it } from 'vitest'
import { cradl } from '../cli/support.js'
import { editedGame, folderOf, lineOf, packOf, reportOf } from './support.js'

const STORY = 'story/lantern.ink'
const REPLY = '# id: brief-parley-reply # mood: surprised'
const DEAD_END = [STORY, REPLY, `${REPLY}\n  * * {false} [Never.] -> END`]
const lineIn = (folder, file, text) => lineOf(readFileSync(join(folder, file), 'utf8'), text)

it.each([
  ['a dead end', [DEAD_END], '[Never.]', 'ran out of content'],
  ['an error', [[STORY, '~ parley = true', '~ parley = stage - 1']], 'stage - 1', 'Cannot perform operation'],
  [
    'a choice with no way out',
    [[STORY, REPLY, `${REPLY}\n  - - (why) Odile: Well?\n  + + [Why?] -> why`]],
    'Odile: Well?',
    'no choice leads out',
  ],
  [
    'a loop that cannot be skipped',
    [
      [STORY, REPLY, `${REPLY}\n  - - (why) Odile: Why, why.\n  -> why`],
      ['content.json', '"knot": "keeper",', '"knot": "keeper", "skippable": false,'],
    ],
    'Why, why',
    'cannot be skipped',
  ],
])("finds %s in the game's pack", async (_name, edits, text, cause) => {
  const folder = editedGame(...edits)
  expect((await reportOf(folder)).faults).toMatchObject([
    {
      file: STORY,
      line: lineIn(folder, STORY, text),
      cause: expect.stringContaining(cause),
      cutscene: 'keeper',
      choices: ['Ask it why.'],
      after: [],
    },
  ])
})

it('finds a fault in a conversation that a sequence waits on, after a choice in another scene', async () => {
  const folder = editedGame([STORY, '# id: warden-answer', '# id: warden-answer\n  ~ stage = stage - 1'])
  expect((await reportOf(folder)).faults).toMatchObject([
    {
      line: lineIn(folder, STORY, 'stage - 1'),
      cutscene: 'warden',
      choices: [],
      after: [{ cutscene: 'keeper', choices: ['Ask it why.'] }],
    },
  ])
})

it('finds each error of a story that does not compile, and a sequence that is missing', async () => {
  const story = '== talk ==\n-> nowhere\n== other ==\n-> neither'
  const { faults } = await reportOf(packOf(story, { talk: {}, other: {}, lost: { sequence: 'lost.json' } }))
  expect(faults.map(({ file, line }) => `${file}:${line}`)).toEqual(['lost.json:null', 'main.ink:2', 'main.ink:4'])
})

it('warns of a cue that a skip drops, in the file that has it', async () => {
  const inner = {
    version: 1,
    duration: 1,
    cues: [
      { time: 0, name: 'pay', onSkip: 'fire' },
      { time: 1, name: 'spark', onSkip: 'drop' },
    ],
  }
  const outer = { version: 1, duration: 2, sequences: [{ time: 0, sequence: 'parts/inner.json' }] }
  const folder = packOf('', { show: { sequence: 'outer.json' } }, { 'outer.json': outer, 'parts/inner.json': inner })
  expect(await reportOf(folder)).toMatchObject({
    faults: [],
    warnings: [{ file: 'parts/inner.json', line: lineIn(folder, 'parts/inner.json', 'spark') - 2, cutscene: 'show' }],
  })
})

it('prints a fault as a compiler would, exits with 1, and writes a scenario that shows it', async () => {
  const folder = editedGame(DEAD_END)
  const place = `${STORY}:${lineIn(folder, STORY, '[Never.]')}`
  const { code, stdout, stderr } = await cradl(
    ['check', '.', '--scenarios', 'found', '--html', 'found/page.html'],
    folder,
  )
  expect(code).toBe(1)
  expect(stderr).toMatch(new RegExp(`^${place}: ran out of content.*\n  in keeper: Ask it why.$`, 'm'))
  expect(stdout).toMatch(/reached \d+ of \d+ lines[\s\S]*Found 1 fault and \d+ warnings/)
  expect(readFileSync(join(folder, 'found/page.html'), 'utf8')).toContain('ran out of content')
  const replay = await cradl(['simulate', 'found/fault-1.scenario.json'], folder)
  expect(replay.stdout.match(/> problem.*/g)).toEqual([expect.stringContaining(place)])
})

it('writes over its own page and scenarios, and over nothing else', async () => {
  const folder = packOf('== talk ==\nDown.\n* {false} [Climb] -> END', { talk: {} }, { 'index.html': 'My game' })
  const read = (name) => readFileSync(join(folder, name), 'utf8')
  const refused = await cradl(['check', '.', '--html', 'index.html'], folder)
  expect([refused.stderr, read('index.html')]).toEqual([expect.stringContaining('which no check wrote'), 'My game'])

  async function written() {
    const { stderr } = await cradl(['check', '.', '--html', 'page.html', '--scenarios', '.'], folder)
    return stderr.match(/(?<=^Wrote ).*/gm)
  }
  await written()
  expect(await written()).toEqual(['fault-1.scenario.json', 'page.html'])
  const edited = read('fault-1.scenario.json').replace('"hz"', '"stage": true,\n  "hz"')
  writeFileSync(join(folder, 'fault-1.scenario.json'), edited)
  expect([await written(), read('fault-1.scenario.json')]).toEqual([['fault-2.scenario.json', 'page.html'], edited])
}, 60_000)

it('writes a scenario that replays the scenes before, the seed, the signals and the functions', async () => {
  const story = `EXTERNAL toll()\nVAR lit = false\n== lamp ==\n+ [Leave it]\n+ [Light it]\n  ~ lit = true\n- -> END
== cave ==\n{lit && toll() == 0 && RANDOM(1, 9) == 5: -> pit}\nDark.\n-> END\n== pit ==\nDown.\n* {false} [Climb] -> END`
  const cave = {
    version: 1,
    duration: 2,
    tracks: [{ binding: 'Bat', property: 'x', keys: [{ time: 0, value: 1 }] }],
    waits: [
      { time: 0.5, signal: 'go' },
      { time: 1, story: 'main.ink', knot: 'cave' },
    ],
  }
  const folder = packOf(story, { lamp: {}, cave: { sequence: 'cave.json', skippable: false } }, { 'cave.json': cave })
  await cradl(['check', '.', '--scenarios', '.'], folder)
  const trace = runScenario('fault-1.scenario.json', (path) => readFileSync(join(folder, path), 'utf8'), {
    stories: inkSource,
  })
  expect(trace.flatMap(({ events }) => events.flatMap(({ message }) => message ?? []))).toEqual([
    expect.stringContaining(`main.ink:${lineOf(story, 'Climb')}:1: ran out`),
  ])
})

it('prints the same JSON for the same pack, and exits with 0 for warnings alone', async () => {
  const folder = packOf(
    '== talk ==\n{~One.|Two.}\n{false: Never.}\n+ [On] -> talk\n+ [Off] -> END\n== spare ==\nUnused.\n-> END',
  )
  const { code, stdout } = await cradl(['check', folder, '--json'])
  expect([code, JSON.parse(stdout)]).toEqual([0, await reportOf(folder)])
  expect(JSON.parse(stdout)).toMatchObject({ faults: [], lines: { reached: 3, total: 5 } })
})

it('gives JSON for a pack that cannot be read', async () => {
  const { code, stdout } = await cradl([
    'check',
    folderOf({ 'content.json': '{\n"version": 1, "levls": {} }' }),
    '--json',
  ])
  expect([code, JSON.parse(stdout).faults]).toMatchObject([
    1,
    [{ file: 'content.json', line: 2, cause: expect.stringContaining('levls') }],
  ])
})

it.each([
  [['--budget', '1.5'], 'whole number'],
  [['--scene', 'keepr'], '"keeper"'],
])('refuses %s', async (args, message) => {
  expect(await cradl(['check', 'public/content', ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  })
})
