import { expect, it } from 'vitest'
import { equip } from '../../src/apps/game/flow/loadout.js'
import { stageOf } from '../../src/apps/game/flow/stage.js'
import { continueRun } from '../../src/apps/game/flow/travel.js'
import { launch, placeOf } from './harness.js'

it.each([
  ['wren', 'juno'],
  ['ox', 'brom'],
  ['sable', 'tik'],
  [null, null],
])('can be won by keys alone with the ship %s and the pilot %s', (ship, pilot) => {
  const { game, progress, endings, autoplay } = launch({ hz: 20 })
  equip(game, ship, pilot)
  continueRun(game)
  autoplay(() => game.menus[0] === 'ending', 1200)
  expect(progress).toMatchObject({ level: 'anchorage', jammerDown: true, wardenDown: true })
  expect(stageOf(game)).toBe('free')
  expect(endings).toEqual([
    'anchorage completed',
    'shoals completed',
    'warden completed',
    'shoals completed',
    'ending completed',
  ])
  expect(game.problems).toEqual([])
})

it('can be won when every sequence, rig and sound is missing', () => {
  const { game, cradl, progress, endings, autoplay, run, teleport, until } = launch({ hz: 20, broken: true })
  continueRun(game)
  run(3)
  // With no story there is no briefing, and the arrow would point to the Keeper for ever.
  teleport(placeOf(game, 'shoals'))
  until(() => progress.level === 'shoals')
  autoplay(() => game.menus[0] === 'ending', 1200)
  expect([stageOf(game), cradl.backlog.at(-1).text]).toEqual(['free', expect.stringContaining('The ember settles')])
  expect(new Set(endings)).toEqual(new Set(['anchorage failed', 'shoals failed', 'warden failed', 'ending failed']))
  expect(game.problems.join()).toContain('sequences/ending.json')
  expect(cradl.screen.hud).toBe(true)
})
