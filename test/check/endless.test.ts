import { expect, it } from 'vitest'
import { lineOf, packOf, reportOf } from './support.js'

const UNSKIPPABLE = { talk: { skippable: false } }
const ROUND = '== talk ==\nListen.\n+ [No.] -> END\n+ [Go on.]\n- (again) {~And|But|So} another thing.\n-> again'

it.each([false, 'seen'])('finds lines that go round in a scene whose skippable is %s', async (skippable) => {
  expect((await reportOf(packOf(ROUND, { talk: { skippable } }))).faults).toMatchObject([
    {
      line: lineOf(ROUND, 'another'),
      cause: 'the scene never ends from here, and it cannot be skipped',
      choices: ['Go on.'],
    },
  ])
})

it.each([
  ['can be skipped', ROUND, {}],
  ['is in the background', '== talk ==\n- (again) Static.\n-> again', { holds: [] }],
])('only notes them in a scene that %s', async (_name, story, talk) => {
  expect(await reportOf(packOf(story, { talk }))).toMatchObject({ faults: [], notes: [{ cutscene: 'talk' }] })
})

it('finds a hub whose way out an earlier choice has shut, though the scene can be skipped', async () => {
  const story = `VAR key = true
VAR paces = 0
== talk ==
+ [Keep the key]
+ [Throw it away]
  ~ key = false
- (cell) Four walls. {paces > 3: You know them well.}
+ [Pace]
  ~ paces++
  -> cell
* [Shout] -> cell
+ {key} [Unlock the door] -> END`
  const { faults } = await reportOf(packOf(story))
  expect(faults).toMatchObject([
    { line: lineOf(story, 'Four walls'), cause: expect.stringContaining('no choice leads out') },
  ])
  expect(faults[0].choices[0]).toBe('Throw it away')
})

it('finds a line that is never finished', async () => {
  const { faults } = await reportOf(packOf('VAR n = 0\n== talk ==\n- (again)\n~ n++\n-> again'))
  expect(faults).toMatchObject([{ file: 'main.ink', cause: expect.stringContaining('without end') }])
})

it.each([
  ['after a long count', 'VAR n = 0\n== talk ==\n- (again) Ninety-nine bottles.\n~ n++\n{n < 1500: -> again}\n-> END'],
  ['after many choices', '== talk ==\n- (again)\n+ [Dig] -> again\n+ {again > 400} [Climb out] -> END'],
  ['by chance', '== talk ==\n- (again) Roll.\n{RANDOM(1, 100000) > 1: -> again}\n-> END'],
  ['when the game says so', 'EXTERNAL ready()\n== talk ==\n- (again) Not yet.\n{not ready(): -> again}\n-> END'],
  [
    'after one choice three times running',
    'VAR ok = true\n== talk ==\n- (row)\n+ [Knock]\n+ [Wait]\n  ~ ok = false\n- {row % 3 > 0: -> row}\n{ok: -> END}\n~ ok = true\n-> row',
  ],
  [
    'by a combination that starts over',
    `VAR word = ""\n== talk ==\n- (dial)\n${[...'abcd'].map((key) => `+ [${key}]\n  ~ word += "${key}"`).join('\n')}
- {dial % 4 > 0: -> dial}\n{word == "dbba": -> END}\n~ word = ""\n-> dial`,
  ],
])('takes no loop for endless that ends %s', async (_name, story) => {
  expect((await reportOf(packOf(story, UNSKIPPABLE), { budget: 3000 })).faults).toEqual([])
})
