import { createCradl, scripts } from 'cradl'
import { checkScenes } from 'cradl/testing'
import { describe, expect, it } from 'vitest'
import { lineOf, packOf, reportOf } from './support.js'

const STORY = `VAR guard = 2
== talk ==
>>> walk Mom to Player stop=24
>>> face Player Mom
Mom: Going out?
+ [Yes.]
  >>> camera Gate over=1 &
  >>> play gate Door=NorthDoor
  >>> give potion 2
  >>> walk Guard{guard} to Gate via=Well;4,4
  >>> wait for waved
  >>> fade out
  >>> travel road
  >>> fade in
  >>> walk Player to 40,0
  Mom: Write to me.
+ [No.]
  >>> clip Mom laugh
  >>> play script.sulk
- >>> walk Mom to Kitchen &
-> END`
const GATE = {
  version: 1,
  duration: 1,
  tracks: [{ binding: 'Door', property: 'y', keep: true, keys: [{ time: 1, value: -30 }] }],
  cues: [{ time: 0.5, name: 'opened' }],
}
const directed = (story, talk = {}) =>
  packOf(
    story,
    { talk, gate: { sequence: 'gate.json' } },
    { 'gate.json': GATE },
    { levels: { yard: {}, road: {} }, commands: ['give'] },
  )

describe('cradl check', () => {
  it.each([true, false])(
    'stands in for actors, commands, signals and travel, where skippable is %s',
    async (skippable) => {
      expect(await reportOf(directed(STORY, { skippable }))).toMatchObject({
        faults: [],
        warnings: [],
        notes: [],
        lines: { reached: 18 },
      })
    },
  )

  it.each([
    ['>>> gve potion 2', '>>> give potion 2', 'no such direction'],
    ['>>> travel raod', '>>> travel road', 'raod'],
    ['>>> camera Gate over={guard - 3}', '>>> camera Gate over=1', 'seconds'],
  ])('finds %s', async (wrong, right, cause) => {
    const story = STORY.replace(right, wrong)
    expect((await reportOf(directed(story))).faults).toMatchObject([
      { line: lineOf(story, wrong), cause: expect.stringContaining(cause), choices: ['Yes.'] },
    ])
  })

  it('finds directions that go round in a scene that cannot be skipped', async () => {
    const story = '== talk ==\n- (pace)\n>>> wait 1\n>>> jump Mom\n-> pace'
    expect((await reportOf(directed(story, { skippable: false }))).faults).toMatchObject([
      { line: 3, cause: expect.stringContaining('never ends') },
    ])
  })

  it("takes no loop for endless that one of the game's commands may end", async () => {
    const story = 'VAR won = false\n== talk ==\n- (again)\n>>> give sword\n{not won: -> again}\n-> END'
    expect(await reportOf(directed(story, { skippable: false }), { budget: 100 })).toMatchObject({
      faults: [],
      notes: [{ line: 4 }],
    })
  })

  it('finds a command that an old save would get twice', async () => {
    const story = (gift, last) => `== talk ==\n${gift}\nTake it.\n+ [Thanks.]\n- Go well.\n${last}\n-> END`
    const against = directed(story('>>> give sword', ''))
    const { faults } = await reportOf(directed(`VAR deed = "give"\n${story('', '>>> {deed} sword')}`), { against })
    expect(faults).toMatchObject([
      { old: true, cause: 'after a save here, the command "give sword" happens twice, and not once' },
    ])
  })
})

describe('checkScenes, on scripts with no pack,', () => {
  /** `change` replaces any of the sound game's parts. */
  function gameWith(change = () => ({})) {
    return {
      budget: 2000,
      stateOf: ({ state }) => state,
      boot(state = { bag: [], wins: 0, map: 'home', mom: { x: 0, y: 0 } }) {
        const cradl = createCradl({ poseOf: (actor) => (actor === 'mom' ? state.mom : { x: 90, y: 0 }) }).use(scripts)
        const parts = {
          give: ({ args }) => void state.bag.push(args[0]),
          async fight() {
            for (let round = 0; round < 5; round++) await Promise.resolve()
          },
          *farewell(scene) {
            yield* scene.say('Mom', 'Write to me.')
          },
          ...change(state),
        }
        cradl.possess('hero')
        cradl.bind('mom', 'Mom')
        cradl.command('give', parts.give)
        cradl.command('fight', parts.fight, { gameplay: true })
        cradl.on(
          'valueKept',
          ({ binding, property, value }) => binding === 'Mom' && Object.assign(state.mom, { [property]: value }),
        )
        cradl.on('travel', ({ level }) => {
          state.map = level
          cradl.arrive(level, { via: 'travel' })
        })
        cradl.define('gate', function* (scene) {
          yield* scene.walk('Mom', 'Player', { stop: 24 })
          yield* scene.say('Mom', 'Going out?')
          if ((yield* scene.choose(['No.', 'Yes.'])) === 0) return
          yield* scene.say('Mom', 'Then take this.')
          yield* scene.command('give', 'potion')
          yield* scene.command('fight')
          yield* scene.run('win', () => state.wins++)
          yield* scene.waitFor('waved')
          yield* scene.travel('road')
          yield* parts.farewell(scene)
        })
        return { cradl, state }
      },
    }
  }

  it('finds nothing in a sound game, and finishes every scene', async () => {
    const notes = []
    expect([await checkScenes({ ...gameWith(), onNote: (note) => notes.push(note) }), notes]).toEqual([[], []])
  })

  it.each([
    [
      'a command that does nothing under a skip',
      (state) => ({ give: ({ args, skipping }) => void (skipping || state.bag.push(args[0])) }),
      /^when the scene is skipped, the game's bag/,
    ],
    [
      'a script that changes the game outside `run`',
      (state) => ({
        *farewell(scene) {
          state.bag.push('letter')
          yield* scene.say('Mom', 'Take this.')
          yield* scene.choose(['Thanks.'])
        },
      }),
      /^when the scene is (reloaded|left), the game's bag ends as \["potion","letter","letter"/,
    ],
    [
      'a script that throws',
      () => ({
        *farewell(scene) {
          yield* scene.say(null.name)
        },
      }),
      /reading 'name'/,
    ],
    [
      'choices with no way out',
      () => ({
        *farewell(scene) {
          for (;;) yield* scene.choose(['Wait.', 'Listen.'])
        },
      }),
      /no choice leads out/,
    ],
  ])('finds %s', async (_name, change, cause) => {
    const [fault] = await checkScenes(gameWith(change))
    expect(fault).toMatchObject({ file: 'script "gate"', cutscene: 'gate', cause: expect.stringMatching(cause) })
    expect(fault.choices[0]).toBe('Yes.')
  })
})
