import { join } from 'node:path'
import { expect, it } from 'vitest'
import { cradl } from '../cli/support.js'
import { folderOf, lineOf, packOf, reportOf } from './support.js'

const STORY = `VAR paid = 0
== talk ==
The smith looks up.
* [Ask for the sword]
  One moment.
  Here it is. # cue: sword
  ~ paid += 5
  Five crowns.
+ [Leave]
- Good day.
-> END`
const gate = (...cues) => ({
  version: 1,
  duration: 4,
  cues: cues.map(([time, name]) => ({ time, name, onSkip: 'fire' })),
})
const CUTSCENES = { talk: {}, gate: { sequence: 'gate.json' } }
const pack = (story = STORY, cutscenes = CUTSCENES, sequence = gate([1, 'open'], [3, 'shut'])) =>
  packOf(story, cutscenes, { 'gate.json': sequence })

it('finds nothing where the pack is the same, or only reworded', async () => {
  const against = pack()
  for (const story of [STORY, STORY.replace('One moment', 'A moment').replace('[Leave]', '[Go]')]) {
    const { faults, summary } = await reportOf(pack(story), { against })
    expect(faults).toEqual([])
    expect(summary.at(-1)).toMatch(/^Restored 1\d saves from the old pack/)
  }
})

it('finds a cutscene that is gone', async () => {
  const { faults } = await reportOf(pack(STORY, { talk: {} }), { against: pack() })
  expect(faults[0]).toMatchObject({
    old: true,
    file: 'gate.json',
    cutscene: 'gate',
    cause: expect.stringContaining('"gate"'),
  })
})

it('finds a cue that a save has passed, and that the new pack has further on', async () => {
  const moved = `VAR gift = "sword"\n${STORY.replace(' # cue: sword', '').replace('Five crowns.', 'Five crowns. # cue: {gift}')}`
  const { faults } = await reportOf(pack(moved), { against: pack() })
  expect(faults).toContainEqual(
    expect.objectContaining({
      line: lineOf(STORY, 'Here it is'),
      choices: ['Ask for the sword'],
      cause: 'after a save here, the cue "sword" happens twice, and not once',
    }),
  )
})

it('finds a variable that the new pack works out from something that old saves never did', async () => {
  const priced = `VAR price = 0\n${STORY.replace('paid += 5', 'paid += price').replace('The smith', '~ price = 5\nThe smith')}`
  expect((await reportOf(pack(priced), { against: pack() })).faults).toMatchObject([
    { line: lineOf(STORY, 'The smith'), cause: 'after a save here, the variable "paid" ends as 0, and not 5' },
  ])
})

it('takes a built pack for the old one', async () => {
  const out = join(folderOf({}), 'built')
  expect(await cradl(['build', pack(), '--out', out])).toMatchObject({ code: 0 })
  expect((await reportOf(pack(), { against: out })).faults).toEqual([])
  expect((await reportOf(pack(STORY, { gate: CUTSCENES.gate }), { against: out })).faults[0]).toMatchObject({
    file: 'main.ink',
    cutscene: 'talk',
  })
})
