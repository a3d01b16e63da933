import { describe, expect, it } from 'vitest'
import { stageOf } from '../../src/apps/game/flow/stage.js'
import { arrive, continueRun, quitToTitle } from '../../src/apps/game/flow/travel.js'
import { launch, memoryStorage, placeOf } from './harness.js'

const STORY = 'story/lantern.ink'
const WON = { jammerDown: true, lumen: 100, wardenDown: true, hasEmber: true }
const FAILS_ONCE = { [STORY]: [{ result: 'fail', seconds: 0.1 }, {}] }

/** A tab on the title, which notes the ids of the lines that it shows. */
function openTab(store = memoryStorage(), loads = {}) {
  const tab = launch({ storage: () => store, loads })
  const lines = []
  tab.cradl.on('line', ({ tags }) => lines.push(tags.find((tag) => tag.startsWith('id:'))?.slice(4)))
  return {
    ...tab,
    store,
    lines,
    readUntil: (done) => tab.until(done, 60, () => [tab.readOn(), tab.run(0.1)]),
    go() {
      continueRun(tab.game)
      tab.run()
      tab.until(() => !tab.cradl.screen.loading)
    },
    visitKeeper() {
      tab.until(tab.flying)
      tab.teleport(placeOf(tab.game, 'keeper'))
      tab.run(1)
      tab.press('KeyE')
    },
  }
}

const LEAVING = {
  'a reload'(tab) {
    tab.saves.flush()
    return openTab(tab.store)
  },
  'a quit'(tab) {
    tab.press('Escape')
    quitToTitle(tab.game)
    tab.run(15)
    return tab
  },
  'a quit and a reload': (tab) => LEAVING['a reload'](LEAVING['a quit'](tab)),
}

describe.each(Object.entries(LEAVING))('after %s', (_, leave) => {
  it('comes home with the ember to neither the first arrival nor the briefing', () => {
    const first = openTab()
    first.go()
    first.visitKeeper()
    first.readUntil(first.flying)
    Object.assign(first.progress, WON)
    arrive(first.game, 'maw', 'travel')
    first.run(2)
    const tab = leave(first)
    tab.go()
    tab.lines.length = tab.endings.length = 0
    arrive(tab.game, 'anchorage', 'travel')
    tab.run()
    tab.visitKeeper()
    tab.readUntil(() => tab.game.menus[0] === 'ending')
    expect([tab.endings, tab.lines]).toEqual([['ending completed'], ['keeper-warm', 'keeper-hands']])
  })

  it.each([1, 6])('goes on with the ending from %i s, to its last screen', (seconds) => {
    const first = openTab()
    Object.assign(first.progress, WON)
    first.go()
    first.visitKeeper()
    first.readUntil(() => first.cradl.playback?.id === 'ending' && first.cradl.playback.time > seconds)
    const tab = leave(first)
    tab.go()
    expect(tab.cradl.playback).toMatchObject({ id: 'ending', time: expect.closeTo(seconds + 0.1, 0) })
    tab.until(() => tab.game.menus[0] === 'ending')
    expect([tab.endings.at(-1), stageOf(tab.game), tab.game.problems]).toEqual(['ending completed', 'free', []])
  })

  it('goes on with the briefing at its line', () => {
    const first = openTab()
    first.go()
    first.visitKeeper()
    first.readUntil(() => first.lines.includes('brief-gate'))
    const tab = leave(first)
    tab.go()
    expect([tab.cradl.dialogue.text, tab.cradl.seen('keeper')]).toEqual([expect.stringContaining('The gate to'), false])
    tab.readUntil(tab.flying)
    expect(stageOf(tab.game)).toBe('mine')
  })
})

describe('a story that fails to download once', () => {
  it('leaves the briefing to be given', () => {
    const tab = openTab(undefined, FAILS_ONCE)
    tab.go()
    tab.visitKeeper()
    tab.run(1)
    expect([tab.lines, stageOf(tab.game), tab.game.problems.join()]).toEqual([
      [],
      'meet',
      expect.stringContaining(STORY),
    ])
    tab.visitKeeper()
    tab.readUntil(() => tab.cradl.seen('keeper'))
    expect(tab.lines[0]).toBe('brief-ember')
  })

  it.each([
    ['owes the rest of a briefing', {}, 'The gate to'],
    ['owes no briefing to a player who has since won the ember', WON, 'There it is'],
  ])('%s', (_, deeds, line) => {
    const first = openTab()
    first.go()
    first.visitKeeper()
    first.readUntil(() => first.lines.includes('brief-gate'))
    first.saves.flush()
    const tab = openTab(first.store, FAILS_ONCE)
    tab.go()
    expect([tab.cradl.dialogue, stageOf(tab.game)]).toEqual([null, 'meet'])
    Object.assign(tab.progress, deeds)
    tab.visitKeeper()
    tab.until(() => tab.cradl.dialogue)
    expect(tab.cradl.dialogue.text).toContain(line)
  })
})

it('speaks of no promise to a player who reaches the Warden unbriefed', () => {
  const tab = openTab()
  tab.enter('maw')
  tab.teleport({ x: 400, y: 0 })
  tab.until(() => tab.cradl.dialogue)
  expect(tab.cradl.dialogue.text).toBe('There is the eye. Give it everything you have.')
})

describe('two tabs', () => {
  const storedXp = ({ store }) => JSON.parse(store.items['lantern-run.progress']).data.xp
  function playIn(tab, xp) {
    tab.go()
    tab.until(tab.flying)
    tab.progress.xp = xp
    tab.saves.flush()
  }

  it('continues the newer run from a title that was opened before it', () => {
    const older = openTab()
    older.run()
    playIn(openTab(older.store), 300)
    older.run()
    older.go()
    older.run(2)
    expect([older.progress.xp, storedXp(older), older.flying(), older.game.problems]).toEqual([300, 300, true, []])
  })

  it.each(['plays on', 'is closed'])('saves nothing over the newer run when the older tab %s', (what) => {
    const older = openTab()
    playIn(older, 10)
    playIn(openTab(older.store), 300)
    const items = { ...older.store.items }
    older.progress.xp = 11
    if (what === 'is closed') older.saves.flush()
    else older.run(3)
    expect(older.store.items).toEqual(items)
    expect([older.game.menus, older.progress.xp, older.game.problems]).toEqual([
      ['title'],
      300,
      [expect.stringContaining('another tab')],
    ])
  })

  it("keeps each other's settings", () => {
    const one = openTab()
    openTab(one.store).saves.change({ language: 'es' })
    one.saves.change({ holdToSkip: true })
    expect(openTab(one.store).saves.options).toMatchObject({ language: 'es', holdToSkip: true })
  })
})
