import { existsSync, readdirSync } from 'node:fs'
import { expect, it } from 'vitest'
import { GAME, lineOf, packOf, reportOf } from './support.js'

const STORIES = {
  threads: `== talk ==
The bar is full.
<- regular("Ada")
<- regular("Bo")
+ [Leave] Good night. -> END
= regular(name)
+ [Greet {name}] {name} nods. # cue: greeted
  -> talk`,
  tunnels: `== talk ==
-> wash -> dress ->
Ready.
-> END
== wash ==
+ [Cold] Brr.
+ [Warm] Ah. -> soap ->
- ->->
== soap ==
Bubbles.
->->
== dress ==
{soap: A clean shirt.|Any shirt.}
->->`,
  lists: `LIST bag = rope, lamp, (map)
== talk ==
- (shelf) You have {bag}.
+ {bag !? rope} [Rope]
  ~ bag += rope
  -> shelf
+ {bag !? lamp} [Lamp]
  ~ bag += lamp
  -> shelf
+ [Go]
- {LIST_COUNT(bag) == 3:
  Well packed, with the {LIST_RANDOM(bag)} on top.
- else:
  Travelling light.
}
-> END`,
  shuffles: `== talk ==
{shuffle:
- Rain.
- Sun.
- Hail.
}
+ [Again] -> talk
+ [Enough]
- {RANDOM(1, 6) == 6:
  Lucky. # cue: luck
}
-> END`,
  hubs: `== talk ==
- (hub) {Hello.|Yes?|What now?}
* (work) [Work] There is none. -> hub
* {work} [Pay] None of that either. -> hub
* [News]
  * * [Good] No.
  * * [Bad] Plenty.
  - - -> hub
+ -> tired
= tired
That is all.
-> DONE`,
  'functions and glue': `EXTERNAL roll()
EXTERNAL pay(amount)
VAR coins = 3
== talk ==
You have <>
{name(coins)} <>
left.
+ [Spend {name(1)}]
  ~ spend(coins)
  ~ pay(roll())
+ [Save]
- {coins < 3: Poorer.|As rich as before.}
-> END
== function roll() ==
~ return 4
== function spend(ref purse) ==
~ purse--
== function name(count) ==
{count == 1:
  one coin
- else:
  some coins
}`,
  'a second visit': `== talk ==
{talk:
- 1: Who are you?
- 2: You again.
- else: Old friend.
}
-> END`,
}

it.each(Object.entries(STORIES))('reaches every line of a story with %s, and finds nothing', async (_name, story) => {
  const { lines, ...report } = await reportOf(packOf(story))
  expect(report).toMatchObject({ faults: [], warnings: [] })
  expect([lines.reached, lines.reached > 2]).toEqual([lines.total, true])
})

it('counts source lines with text, and warns of each that it never reached', async () => {
  const story = `VAR name = "not a line"
INCLUDE parts/more.ink
== talk ==
// A comment.
# cue: only-a-tag
~ name = "nor this"
One, <>
two.
* {false} Never offered[.], and never said.
  Nor this.
* [Offered]
  {name}
- -> END`
  const { lines, warnings } = await reportOf(
    packOf(story, undefined, { 'parts/more.ink': '== spare ==\nUnused.\n-> END' }),
  )
  expect(lines).toEqual({ reached: 4, total: 7 })
  expect(warnings).toMatchObject([
    { file: 'main.ink', line: lineOf(story, 'Never offered'), cause: 'this choice was never reached' },
    { file: 'main.ink', line: lineOf(story, 'Nor this'), cause: 'this line was never reached' },
    { file: 'parts/more.ink', line: 2 },
  ])
})

it('names the variables that only the game can set, and none that a line which it never reached sets', async () => {
  const story =
    'VAR rich = false\nVAR fed = false\n== talk ==\n{rich:\n  Dinner.\n  ~ fed = true\n}\n{fed: Full.}\nBed.\n-> END'
  expect((await reportOf(packOf(story))).summary[1]).toMatch(/^No scene sets "rich", so/)
})

it('notes a scene that cannot be played again, unless the pack says that it never is', async () => {
  const story = '== talk ==\n* [Yes]\n* [No]\n- Very well.\n-> END'
  const notes = [
    { cause: expect.stringContaining('is played again'), after: [{ choices: ['Yes'] }, { choices: ['No'] }] },
  ]
  expect(await reportOf(packOf(story))).toMatchObject({ faults: [], warnings: [], notes })
  expect(await reportOf(packOf(story, { talk: { cadence: 'once' } }))).toMatchObject({ faults: [], notes: [] })
})

const examples = readdirSync('examples')
  .map((name) => `examples/${name}/public`)
  .filter((folder) => existsSync(folder))
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((path) => path.endsWith('content.json'))

it.each([GAME, 'src/apps/cli/starter', ...examples])('finds no fault in %s', async (folder) => {
  const { faults, notes, summary } = await reportOf(folder)
  expect({ faults, notes }).toEqual({ faults: [], notes: [] })
  expect(summary[0]).toMatch(/^Played \d+ scenes? in/)
})
