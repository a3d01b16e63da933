import { describe, expect, it } from 'vitest'
import { launchDirectly } from '../../src/apps/game/flow/launch.js'
import { FINDING_XP } from '../../src/apps/game/flow/scripts.js'
import { stageOf } from '../../src/apps/game/flow/stage.js'
import { continueRun } from '../../src/apps/game/flow/travel.js'
import { launch, memoryStorage } from '../game/harness.js'
import { flagsOf, read } from './stored-hosts.js'

const PROGRESS = 'lantern-run.progress'
const duringRadio = JSON.parse(JSON.parse(read('game.jsonl').split('\n')[3]).items[PROGRESS]).data
const [player] = duringRadio.bookmark.scenes.entities
// The release listed no scene that had been skipped.
const allSkipped = { ...duringRadio.bookmark.scenes, entities: [{ Player: { ...player.Player, completed: [] } }] }

function open(changes) {
  const store = memoryStorage({ [PROGRESS]: JSON.stringify({ version: 1, data: { ...duringRadio, ...changes } }) })
  return { store, ...launch({ storage: () => store }) }
}

function go(tab) {
  continueRun(tab.game)
  tab.run()
  tab.until(tab.flying)
  return tab
}

describe.each([
  ['in which every scene was skipped', { scenes: allSkipped, ship: null }],
  ['with no save of its scenes', undefined],
])('a released run %s', (_, bookmark) => {
  it.each([
    [{ briefed: false, wardenFound: false, lanternLit: false }, 'meet'],
    [{ briefed: true, wardenFound: false, lanternLit: false }, 'mine'],
    [{ briefed: false, wardenFound: true, lanternLit: false }, 'meet'],
    [{ briefed: true, wardenFound: true, lanternLit: true }, 'free'],
  ])('hands %j to CRADL, once', (flags, stage) => {
    const first = go(open({ ...flags, bookmark }))
    first.saves.flush()
    const { version, data } = JSON.parse(first.store.items[PROGRESS])
    expect([version, Object.keys(flags).filter((flag) => flag in data)]).toEqual([2, []])
    for (const { cradl, game } of [first, go(launch({ storage: () => first.store }))])
      expect([flagsOf(cradl), stageOf(game), game.toast, game.problems]).toEqual([flags, stage, null, []])
  })

  it.each([
    [false, FINDING_XP],
    [true, 0],
  ])('with the Warden found (%s) earns %i more by waking him', (wardenFound, xp) => {
    const { cradl, progress, teleport, run } = go(open({ level: 'maw', wardenFound, bookmark }))
    teleport({ x: 400, y: 0 })
    run(1)
    cradl.skip()
    run(1)
    expect(progress.xp).toBe(xp)
  })
})

it('launches a level from the address with the story as the run has it', () => {
  const { game } = open({ hasEmber: true, lanternLit: true })
  launchDirectly(game, 'anchorage')
  expect(stageOf(game)).toBe('free')
})

it("keeps a released run's deeds when the save of its scenes is damaged, and says so", () => {
  const { game, progress } = go(open({ xp: 500, bookmark: { scenes: { version: 1, entities: 7 }, ship: null } }))
  expect([progress.xp, game.problems]).toEqual([500, [expect.stringContaining('The save is damaged')]])
})
