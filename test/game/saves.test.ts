import { expect, it } from 'vitest'
import { continueRun } from '../../src/apps/game/flow/travel.js'
import { DEFAULT_OPTIONS } from '../../src/apps/game/save/options.js'
import { newProgress } from '../../src/apps/game/sim/progress.js'
import { launch, memoryStorage } from './harness.js'

const PROGRESS = 'lantern-run.progress'
const SETTINGS = 'lantern-run.settings'
const saved = (data, version = 2) => JSON.stringify({ version, data })
const refuse = (name) => () => {
  throw new DOMException('No', name)
}

it('keeps progress and settings for the next launch', () => {
  const store = memoryStorage()
  const first = launch({ storage: () => store })
  continueRun(first.game)
  first.until(() => first.endings.length)
  Object.assign(first.progress, { xp: 200, ship: null, pilot: 'tik' })
  first.saves.change({ music: { volume: 0.25, muted: true }, bindings: { gameplay: { fire: ['key:KeyF'] } } })
  first.run(1.1)
  expect(Object.values(store.items).map((text) => JSON.parse(text).version)).toEqual([2, 1])

  const { game, cradl, progress, saves, endings, until, flying } = launch({ storage: () => store })
  expect(progress).toMatchObject({ xp: 200, ship: null, pilot: 'tik' })
  expect(saves.options).toEqual(first.saves.options)
  expect(cradl.input.map.gameplay).toMatchObject({ fire: { controls: ['key:KeyF'] }, moveUp: { axis: true } })
  continueRun(game)
  until(() => cradl.time > 0.1 && flying())
  expect([endings, game.problems]).toEqual([[], []])
})

it.each([
  ['empty', '', 'is damaged'],
  ['cut short', saved(newProgress()).slice(0, 40), 'is damaged'],
  ['null', 'null', 'is damaged'],
  ['without a version', JSON.stringify({ data: newProgress() }), 'is damaged'],
  ['of a version that never was', saved(newProgress(), 0), 'is damaged'],
  ['in an unknown level', saved({ ...newProgress(), level: 'constructor' }), 'is damaged'],
  ['with negative xp', saved({ ...newProgress(), xp: -1 }), 'is damaged'],
  ['newer', saved({ ...newProgress(), xp: 5 }, 3), 'is from a newer version of the game (format 3)'],
])('keeps aside a save that is %s, beside any kept before', (_, text, fault) => {
  const store = memoryStorage({ [PROGRESS]: text, [`${PROGRESS}.kept-1`]: 'earlier' })
  const { game, progress, enter, run } = launch({ storage: () => store })
  expect(progress).toEqual(newProgress())
  expect(game.problems).toEqual([
    `The save of your progress ${fault}. It was kept aside in this browser as "${PROGRESS}.kept-2".`,
  ])
  enter('shoals')
  run(1.1)
  expect(store.items).toMatchObject({ [`${PROGRESS}.kept-1`]: 'earlier', [`${PROGRESS}.kept-2`]: text })
  expect(JSON.parse(store.items[PROGRESS]).data.level).toBe('shoals')
})

it.each([{ main: { volume: 7, muted: false } }, { bindings: { gameplay: { fire: ['trigger'] } } }, { language: 'xx' }])(
  'loses no progress to the damaged settings %j',
  (damage) => {
    const store = memoryStorage({
      [PROGRESS]: saved({ ...newProgress(), xp: 9 }),
      [SETTINGS]: saved({ ...DEFAULT_OPTIONS, ...damage }, 1),
    })
    const { game, progress, saves } = launch({ storage: () => store })
    expect([progress.xp, saves.options]).toEqual([9, DEFAULT_OPTIONS])
    expect(game.problems).toEqual([expect.stringContaining('The save of your settings is damaged')])
  },
)

it('never writes over a newer save that there is no room to move', () => {
  const text = saved({}, 3)
  const store = memoryStorage({ [PROGRESS]: text })
  const setItem = (key, value) => (key === PROGRESS ? store.setItem(key, value) : refuse('QuotaExceededError')())
  const { game, enter, run } = launch({ storage: () => ({ ...store, setItem }) })
  enter('anchorage')
  run(2)
  expect(store.items).toEqual({ [PROGRESS]: text })
  expect(game.problems[0]).toContain('It was left as it is')
})

it('keeps aside what a newer game in another tab stores meanwhile', () => {
  const store = memoryStorage()
  const { enter, run } = launch({ storage: () => store })
  enter('anchorage')
  store.items[PROGRESS] = saved({}, 3)
  run(1.1)
  expect(store.items[`${PROGRESS}.kept-1`]).toBe(saved({}, 3))
})

it('writes nothing from a tab that is left on the title', () => {
  const store = memoryStorage()
  const { run, saves } = launch({ storage: () => store })
  run(3)
  saves.flush()
  expect(store.items).toEqual({})
})

it('says once that storage is full, plays on, and saves as soon as there is room', () => {
  const store = memoryStorage()
  let setItem = refuse('QuotaExceededError')
  const { game, enter, run, press } = launch({ storage: () => ({ ...store, setItem }) })
  enter('shoals')
  expect(game.problems).toEqual([
    "Your progress cannot be saved, because this browser's storage is full. You can play on.",
  ])
  game.problems = []
  press('Escape')
  run(3)
  expect(game.problems).toEqual([])
  setItem = store.setItem
  run(1.1)
  expect(JSON.parse(store.items[PROGRESS]).data.level).toBe('shoals')
})

it('says that storage is blocked, and still applies settings', () => {
  const { game, cradl, saves, enter } = launch({ storage: refuse('SecurityError') })
  saves.change({ holdToSkip: true })
  enter('maw')
  expect(cradl.settings.holdToSkipSeconds).toBeGreaterThan(0)
  expect(game.problems).toEqual(Array(2).fill(expect.stringContaining('storage is blocked. You can play on')))
})
