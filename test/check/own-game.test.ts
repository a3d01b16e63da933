import { conversations, createCradl } from 'cradl'
import { parsePack } from 'cradl/content'
import { inkSource } from 'cradl/ink/source'
import { checkScenes, createScriptedLoader } from 'cradl/testing'
import { describe, expect, it } from 'vitest'
import { lineOf } from './support.js'

const STORY = `EXTERNAL ticket()
EXTERNAL coins()
== ferry ==
Ferrywoman: Crossing?
+ [No.] -> END
+ [Yes.]
- Ferrywoman: You are number {ticket()}.
Ferrywoman: And your friend?
+ [Her too.]
- Ferrywoman: Number {ticket()}, then.
Ferrywoman: Here is your change. # cue: coin
Ferrywoman: Mind the step.
-> END
== shop ==
{coins() < 3: -> END}
Grocer: A rich one!
-> END`
const CHEST = `{
  "version": 1,
  "duration": 3,
  "cues": [
    { "time": 0.5, "name": "unlock", "onSkip": "fire" },
    { "time": 1, "name": "glint", "onSkip": "drop" },
    { "time": 2, "name": "coin", "onSkip": "fire" }
  ]
}`
const CUTSCENES = {
  ferry: { story: 'main.ink', knot: 'ferry' },
  shop: { story: 'main.ink', knot: 'shop' },
  chest: { sequence: 'chest.json' },
}
const content = parsePack(JSON.stringify({ version: 1, levels: { bank: {} }, cutscenes: CUTSCENES }), 'content.json')

/** A small game that is sound, until `spoil` has been at it. */
function gameWith(spoil = () => {}, story = STORY) {
  const files = { 'main.ink': story, 'chest.json': CHEST }
  return {
    boot(state = { coins: 0, tickets: 0 }) {
      const cradl = createCradl({ content, loader: createScriptedLoader({ files }) }).use(conversations(inkSource))
      const game = { cradl, state, stopPaying: cradl.on('cue', ({ name }) => name === 'coin' && state.coins++) }
      cradl.story('main.ink').bind('ticket', () => ++state.tickets)
      cradl.story('main.ink').bind('coins', () => state.coins)
      cradl.arrive('bank', { via: 'direct' })
      spoil(game)
      return game
    },
    stateOf: ({ state }) => state,
    readText: (path) => files[path],
    budget: 2000,
  }
}

it('finds nothing in a sound game', async () => {
  expect(await checkScenes(gameWith())).toEqual([])
})

it('finds a reward that hangs on a cue which a skip drops', async () => {
  const spoil = ({ cradl, state }) => cradl.on('cue', ({ name }) => name === 'glint' && state.coins++)
  expect(await checkScenes(gameWith(spoil))).toMatchObject([
    {
      file: 'chest.json',
      line: lineOf(CHEST, 'glint'),
      cutscene: 'chest',
      cause: "when the scene is skipped, the game's coins ends as 1, and not 2",
    },
  ])
})

it('finds a listener that pays only for a line that was seen', async () => {
  const spoil = ({ cradl, state }) => cradl.on('line', ({ text }) => text.includes('your change') && state.coins++)
  expect((await checkScenes(gameWith(spoil)))[0]).toMatchObject({
    file: 'main.ink',
    line: lineOf(STORY, 'your change'),
    cutscene: 'ferry',
    choices: ['Yes.', 'Her too.'],
  })
})

it('finds a listener that passes over skipped cues', async () => {
  const spoil = ({ cradl, state, stopPaying }) => {
    stopPaying()
    cradl.on('cue', ({ name, skipped }) => name === 'coin' && !skipped && state.coins++)
  }
  const faults = await checkScenes(gameWith(spoil))
  expect(faults.map(({ file, line, cause }) => `${file}:${line} ${cause.split(',')[0]}`)).toEqual([
    `chest.json:${lineOf(CHEST, 'coin')} when the scene is skipped`,
    `main.ink:${lineOf(STORY, '# cue: coin')} when the scene is skipped`,
  ])
})

it('finds a reward that a player who leaves never gets', async () => {
  const spoil = ({ cradl, state }) => cradl.on('cutsceneEnded', ({ outcome }) => outcome !== 'aborted' && state.coins++)
  expect(await checkScenes({ ...gameWith(spoil), scenes: ['ferry'] })).toContainEqual(
    expect.objectContaining({
      line: lineOf(STORY, 'Mind the step'),
      cause: "when the scene is left, the game's coins ends as 1, and not 2",
    }),
  )
})

it('finds a function whose state is outside the save', async () => {
  const spoil = ({ cradl, state }) => {
    let issued = 0
    cradl.story('main.ink').bind('ticket', () => {
      state.tickets = ++issued
      return issued
    })
  }
  expect(await checkScenes({ ...gameWith(spoil), scenes: ['ferry'] })).toMatchObject([
    { line: lineOf(STORY, 'Number {'), cause: "when the scene is reloaded, the game's tickets ends as 1, and not 2" },
  ])
})

it('finds a listener that remembers one cue for the next, outside the save', async () => {
  const spoil = ({ cradl, state, stopPaying }) => {
    let unlocked = false
    stopPaying()
    cradl.on('cue', ({ name }) => {
      unlocked ||= name === 'unlock'
      if (name === 'coin' && unlocked) state.coins++
    })
  }
  expect(await checkScenes({ ...gameWith(spoil), scenes: ['chest'] })).toMatchObject([
    { line: lineOf(CHEST, 'coin'), cause: "when the scene is reloaded, the game's coins ends as 0, and not 1" },
  ])
})

it("comes to a fault by way of the game's own state", async () => {
  const story = STORY.replace('coins() < 3', 'coins() < 2').replace(
    'A rich one!\n-> END',
    'A rich one!\n* {false} [Buy] -> END',
  )
  const [fault, ...others] = await checkScenes(gameWith(undefined, story))
  expect([fault.cutscene, fault.line, others]).toEqual(['shop', lineOf(story, '[Buy]'), []])
  expect(fault.after.map(({ cutscene }) => cutscene).sort()).toEqual(['chest', 'ferry'])
})

it('says which scenes it did not finish', async () => {
  const notes = []
  await checkScenes({ ...gameWith(), budget: 1, onNote: ({ cutscene, cause }) => notes.push(`${cutscene}: ${cause}`) })
  expect(notes.sort()).toEqual(
    ['chest', 'ferry', 'shop'].map((id) => expect.stringContaining(`${id}: the budget ran out`)),
  )
})

it('reports a listener that throws', async () => {
  const spoil = ({ cradl }) => cradl.on('cue', ({ name }) => name === 'unlock' && JSON.parse('{'))
  expect(await checkScenes(gameWith(spoil))).toMatchObject([
    { cutscene: 'chest', cause: expect.stringContaining('JSON') },
  ])
})

describe('boot', () => {
  const glints = ({ cradl, state }) => cradl.on('cue', ({ name }) => name === 'glint' && state.coins++)

  it.each([
    ['is async', (game) => ({ ...game, boot: async (state) => game.boot(state) })],
    ['takes no state', (game) => ({ ...game, boot: () => game.boot() })],
    [
      'gives the install alone',
      (game) => ({
        ...game,
        boot(saved) {
          const { cradl, state } = game.boot(saved)
          return Object.assign(cradl, { state })
        },
      }),
    ],
  ])('may be one that %s', async (_name, reshape) => {
    expect(await checkScenes(reshape(gameWith()))).toEqual([])
    expect(await checkScenes(reshape(gameWith(glints)))).toHaveLength(1)
  })

  it("may give the game's own tick, which then runs in place of CRADL's", async () => {
    const spoil = (game) => {
      game.tick = (seconds) => {
        game.cradl.tick(seconds)
        if (game.cradl.events.some(({ name }) => name === 'glint')) game.state.coins++
      }
    }
    expect(await checkScenes(gameWith(spoil))).toMatchObject([
      { line: lineOf(CHEST, 'glint'), cause: expect.stringContaining('skipped') },
    ])
  })
})

it.each([
  [{ stateOf: undefined }, 'needs two functions'],
  [{ boot: () => ({}) }, 'boot must return an install'],
  [{ scenes: ['fery'] }, /no scene "fery".*"ferry"/],
  [{ budget: 0 }, 'budget must be'],
])('refuses %o', async (wrong, message) => {
  await expect(checkScenes({ ...gameWith(), ...wrong })).rejects.toThrow(message)
})
