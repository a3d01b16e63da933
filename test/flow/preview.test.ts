import { describe, expect, it } from 'vitest'
import { arriving, DEATH, inGameplay, newGame, over, playingIntro, problems, runToTeardown } from '../support/flow.js'

const pilotRig = (game) => game.cradl.previewScene.pilot.rig
const cockpitRig = (game) => game.cradl.previewScene.cockpit.rig
const readiness = (game, ticks) => over(game, ticks, (line) => line.preview.ready)
const heard = (rig) => rig.reactions.splice(0)
const acknowledge = (game) => game.cradl.acknowledgeCapture(game.cradl.preview.revision)

describe('the scene', () => {
  it('is built once there is a pawn, and not again for another', () => {
    const game = newGame()
    game.do(
      { do: 'setLoadout', loadout: 'skiff' },
      { do: 'setPilot', pilot: 'ana' },
      { do: 'arrive', level: 'deep', via: 'menu' },
    )
    expect(game.run(1).preview).toEqual({ ready: false, active: true, cockpit: null, pilot: null, blocked: [] })
    expect(game.cradl.preview.wantsCapture).toBe(false)
    game.do({ do: 'possess' })
    expect(readiness(game, 4)).toEqual([false, false, false, true])
    expect(game.loader.held).toEqual(['skiff-cockpit.json', 'ana.json'])
    const rig = pilotRig(game)
    game.do({ do: 'removePawn' })
    game.tick()
    game.do({ do: 'possess' })
    expect(game.tick().preview.ready).toBe(true)
    expect(pilotRig(game)).toBe(rig)
  })

  it('serves a host that never arrives anywhere', () => {
    const game = newGame()
    game.spawnPawn()
    expect(readiness(game, 4)).toEqual([false, false, false, true])
  })

  it('is ready with either rig absent, or both', () => {
    const game = inGameplay()
    const shown = (loadout, pilot) => {
      game.do({ do: 'setLoadout', loadout }, { do: 'setPilot', pilot })
      const { preview } = game.run(0.4)
      return [preview.ready, preview.cockpit, preview.pilot]
    }
    expect(shown('raft', 'bo')).toEqual([true, null, 'bo'])
    expect(shown('barge', null)).toEqual([true, 'barge', null])
    expect(shown(null, 'ghost')).toEqual([true, null, null])
    expect(shown(null, 'mechanic')).toEqual([true, null, null])
    expect(game.loader.held).toEqual([])
  })

  it('is not ready before the old rig goes, and replaces only the changed one', () => {
    const game = inGameplay({ loads: { 'bo.json': { seconds: 1 } } })
    const [cockpit, ana] = [cockpitRig(game), pilotRig(game)]
    game.cradl.setPilot('bo')
    expect([game.cradl.preview.ready, ana.disposed]).toEqual([false, false])
    expect(game.run(1).preview).toMatchObject({ ready: false, cockpit: 'skiff', pilot: null })
    expect([cockpitRig(game), cockpit.disposed, ana.disposed]).toEqual([cockpit, false, true])
    expect(over(game, 2, ({ preview }) => [preview.pilot, preview.ready])).toEqual([
      ['bo', false],
      ['bo', true],
    ])
    expect(game.eventsOf('previewReadyChanged').map((event) => event.ready)).toEqual([true, false, true])
  })

  it('ignores the same key again', () => {
    const game = inGameplay()
    game.cradl.setPilot('ana')
    game.cradl.setLoadout('skiff')
    expect(game.tick()).toMatchObject({ preview: { ready: true }, events: [] })
  })

  it('never spawns a superseded load', () => {
    const game = inGameplay({
      loads: { 'barge-cockpit.json': { seconds: 0.5 }, 'skiff-cockpit.json': [{}, { seconds: 1 }] },
    })
    game.cradl.setLoadout('barge')
    game.run(0.2)
    game.cradl.setLoadout('skiff')
    expect(new Set(over(game, 10, (line) => line.preview.cockpit))).toEqual(new Set([null]))
    expect(game.now.preview.ready).toBe(false)
    expect(game.run(0.2).preview).toMatchObject({ ready: true, cockpit: 'skiff' })
  })

  it('settles without a rig that fails or hangs, and names its file', () => {
    const loads = { 'ana.json': { result: 'fail', cause: 'no such image' }, 'skiff-cockpit.json': { result: 'hang' } }
    const game = arriving({ loads }, 'direct')
    expect(game.runUntil((line) => line.preview.ready).t).toBeCloseTo(2)
    expect(problems(game)).toEqual([
      'The portrait goes without its pilot: ana.json: no such image',
      'The portrait goes without its cockpit: skiff-cockpit.json: it did not load within 2 s',
    ])
    expect(game.loader.held).toEqual([])
  })

  it.each([
    ['advancing', () => {}],
    ['reacting', (cradl) => cradl.reportDamage(1)],
  ])('settles without a rig that throws while %s', (_, provoke) => {
    const game = inGameplay()
    game.do({ do: 'throw', in: 'rig', for: 'ana.json', message: 'bad bone' })
    provoke(game.cradl)
    expect(game.tick().preview).toMatchObject({ ready: false, cockpit: 'skiff', pilot: null })
    expect(game.run(0.5).preview.ready).toBe(true)
    expect(problems(game)).toEqual(['The rig callback for ana.json threw: bad bone'])
  })
})

describe('readiness', () => {
  it('needs a captured frame of this very scene', () => {
    const game = inGameplay({ autoCapture: false })
    const stale = game.cradl.preview.revision
    game.cradl.setPilot('bo')
    acknowledge(game)
    game.tick()
    game.cradl.acknowledgeCapture(stale)
    expect(game.run(1).preview.ready).toBe(false)
    acknowledge(game)
    expect(game.tick().preview.ready).toBe(true)
  })

  it('takes no capture that was not asked for', () => {
    const game = playingIntro({ autoCapture: false })
    acknowledge(game)
    runToTeardown(game)
    expect(game.run(1).preview.ready).toBe(false)
  })

  it('waits through an intro, which the loading screen does not wait for', () => {
    const game = playingIntro({ loads: { 'ana.json': { seconds: 1.5 } } })
    expect(game.now.t).toBeCloseTo(0.5)
    expect(runToTeardown(game).preview).toMatchObject({ ready: false, active: true, pilot: 'ana' })
    expect(readiness(game, 3)).toEqual([false, false, true])
  })

  it('counts the placeholder only while it is seen', () => {
    const game = inGameplay()
    game.cradl.setPilot('bo')
    game.run(0.2)
    game.cradl.setPreviewVisible(false)
    game.run(1)
    game.cradl.setPreviewVisible(true)
    expect(readiness(game, 2)).toEqual([false, true])
  })

  it('stays through being hidden, which stops both capture and animation', () => {
    const game = inGameplay()
    const updates = () => [pilotRig(game).updates, cockpitRig(game).updates]
    expect(updates()).toEqual([10, 10])
    game.cradl.setPreviewVisible(false)
    expect(game.run(1).preview).toMatchObject({ ready: true, active: false })
    expect([updates(), game.cradl.preview.wantsCapture]).toEqual([[10, 10], false])
  })
})

describe('the feed', () => {
  const notices = (game) => game.eventsOf('feedBlockChanged').map((event) => event.reasons)

  it('notifies of each change of membership, and of nothing else', () => {
    const game = inGameplay()
    for (const [action, reason] of [
      ['blockFeed', 'Jam'],
      ['blockFeed', 'Jam'],
      ['blockFeed', 'Fog'],
      ['unblockFeed', 'Other'],
      ['unblockFeed', 'Jam'],
      ['unblockFeed', 'Fog'],
    ]) {
      game.cradl[action](reason)
    }
    game.tick()
    expect(notices(game)).toEqual([['Jam'], ['Fog', 'Jam'], ['Fog'], []])
  })

  it('is blocked by death, through travel, and a host cannot lift that', () => {
    const game = inGameplay()
    game.cradl.blockFeed(DEATH)
    game.do({ do: 'die' })
    game.tick()
    game.cradl.unblockFeed(DEATH)
    game.cradl.arrive('deep', { via: 'travel' })
    expect(game.run(1).preview).toMatchObject({ ready: true, blocked: [DEATH] })
    game.do({ do: 'blockFeed', reason: 'Jam' }, { do: 'respawn' })
    game.tick()
    expect(notices(game)).toEqual([[DEATH], ['Jam', DEATH], ['Jam']])
  })

  it('never pauses the capture or the rig', () => {
    const game = inGameplay()
    game.do({ do: 'die' })
    expect(game.run(1).preview).toMatchObject({ ready: true, active: true })
    expect([game.cradl.preview.wantsCapture, pilotRig(game).updates]).toEqual([true, 20])
  })
})

describe('reactions', () => {
  const CLEAR = { type: 'blockChanged', blocked: false, reasons: [] }
  const combat = (inCombat) => ({ type: 'combatChanged', inCombat })

  it('reach the pilot in order, once, with only combat let through of the tags', () => {
    const game = inGameplay()
    expect(heard(pilotRig(game))).toEqual([combat(false), CLEAR, { type: 'activated' }])
    game.cradl.reportXp('mining', 5)
    game.cradl.reportStatus('Status.Stunned', true)
    game.cradl.reportLevelUp('mining', 2)
    game.cradl.reportStatus('Status.InCombat', true)
    game.cradl.reportStatus('Status.InCombat', true)
    game.cradl.reportDamage(7)
    game.run(0.2)
    expect(heard(pilotRig(game))).toEqual([
      { type: 'xpGained', skill: 'mining', amount: 5 },
      { type: 'levelUp', skill: 'mining', level: 2 },
      combat(true),
      { type: 'damaged', amount: 7 },
    ])
  })

  it('reach a cockpit only if it opts in', () => {
    const game = inGameplay()
    const cockpit = cockpitRig(game)
    heard(cockpit)
    const damaged = (reacts) => {
      cockpit.reacts = reacts
      pilotRig(game).reacts = false
      heard(pilotRig(game))
      game.cradl.reportDamage(1)
      game.tick()
      return [heard(cockpit).length, heard(pilotRig(game)).length]
    }
    expect([damaged(true), damaged(false)]).toEqual([
      [1, 1],
      [0, 1],
    ])
  })

  it('seed a new rig with state, and drop the one-shots that it was not there for', () => {
    const game = inGameplay()
    game.do(
      { do: 'die' },
      { do: 'reportStatus', tag: 'Status.InCombat', present: true },
      { do: 'setPilot', pilot: 'bo' },
    )
    game.cradl.reportDamage(3)
    game.run(0.3)
    expect(heard(pilotRig(game))).toEqual([combat(true), { type: 'blockChanged', blocked: true, reasons: [DEATH] }])
    expect(game.tick().preview.ready).toBe(true)
    expect(heard(pilotRig(game))).toEqual([{ type: 'activated' }])
  })

  it('keep a hidden rig up with state, and drop its one-shots', () => {
    const game = inGameplay()
    heard(pilotRig(game))
    game.cradl.setPreviewVisible(false)
    game.cradl.reportDamage(3)
    game.cradl.reportStatus('Status.InCombat', true)
    game.cradl.blockFeed('Jam')
    game.tick()
    game.cradl.setPreviewVisible(true)
    game.tick()
    expect(heard(pilotRig(game)).map((reaction) => reaction.type)).toEqual(['combatChanged', 'blockChanged'])
  })

  it('hold the entrance until it can be seen', () => {
    const game = arriving({}, 'direct')
    const entered = () => pilotRig(game).reactions.some((reaction) => reaction.type === 'activated')
    expect(game.run(0.5)).toMatchObject({ loading: true, preview: { ready: true } })
    game.do({ do: 'hideHud', reason: 'map' })
    game.run(0.5)
    expect(entered()).toBe(false)
    game.do({ do: 'showHud', reason: 'map' })
    game.tick()
    expect(entered()).toBe(true)
  })

  it.each([
    ['another is possessed', { do: 'possess', entity: 'spare' }, [combat(false)]],
    ['it is unpossessed', { do: 'unpossess' }, [combat(false)]],
    ['it is removed', { do: 'removePawn' }, [combat(false)]],
    ['it is possessed again', { do: 'possess' }, []],
  ])("follow the pawn's combat when %s", (_, step, expected) => {
    const game = inGameplay()
    game.cradl.reportStatus('Status.InCombat', true)
    game.tick()
    heard(pilotRig(game))
    game.do(step)
    game.tick()
    expect(heard(pilotRig(game))).toEqual(expected)
  })
})

it('has an empty portrait when new content lacks the seated pilot and ship', () => {
  for (const gone of [{}, undefined]) {
    const game = inGameplay()
    game.cradl.setContent({ ...game.cradl.content, loadouts: gone, pilots: gone })
    game.run(1)
    expect(game.cradl.previewScene).toMatchObject({ cockpit: { rig: null }, pilot: { rig: null } })
  }
})

it('takes no acknowledgement of an older scene', () => {
  const game = arriving({ autoCapture: false }, 'direct')
  game.run(1)
  game.cradl.acknowledgeCapture(game.cradl.preview.revision - 1)
  expect(game.cradl.preview.captured).toBe(false)
})
