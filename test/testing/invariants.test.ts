import { addEntity } from 'bitecs'
import { watchInvariants } from 'cradl/testing'
import { describe, expect, it } from 'vitest'
import { runtimeOf } from '../../src/create.js'
import { emit } from '../../src/systems/report.js'
import { STATE_INVARIANTS } from '../../src/testing/invariants/state.js'
import { arriving, inGameplay, newGame, playingIntro } from '../support/flow.js'

const parked = () => {
  const game = arriving()
  game.tick()
  return game
}
const set = (object, fields) => void Object.assign(object, fields)
const raise =
  (...events) =>
  (runtime) => {
    for (const event of events) emit(runtime, { ...event }, runtime.foreground)
  }
const ABORTED = { type: 'introEnded', outcome: 'aborted' }
const BELOW = {
  pose: { binding: 'PlayerProxy' },
  entry: { request: { serial: 0 }, handle: {}, cast: { roles: new Map() } },
}

/** Each damages the state just after the systems have run, and names the invariant that must notice. */
const DAMAGE = [
  ['never shown beside it', playingIntro, ({ screen }) => set(screen, { pawnVisible: true })],
  ['hidden only while a proxy', inGameplay, ({ screen }) => set(screen, { pawnVisible: false })],
  ['wears the active loadout', parked, ({ tables }) => set(tables.Actor.rows[0], { loadout: 'barge' })],
  ['after its teardown', inGameplay, ({ screen }) => set(screen, { letterbox: 1 })],
  ['plays its binding', playingIntro, ({ tables }) => set(tables.Binding.rows[0], { name: 'Other' })],
  ['no ambience from an arrival', playingIntro, ({ tables }) => set(tables.AmbienceSource.rows[0], { sounding: true })],
  ['no gameplay input', playingIntro, ({ input }) => set(input, { context: 'gameplay' })],
  ['no input under the loading screen', parked, ({ input }) => set(input, { system: true })],
  ['outside its context', playingIntro, ({ input }) => set(input.actions[0], { value: 1 })],
  ['exactly when the loading screen', parked, ({ foreground }) => set(foreground.state, { phase: 'playing' })],
  ['its matching suppressions', inGameplay, ({ tables }) => set(tables.SuppressionCount.rows[0], { count: 1 })],
  ['nothing suppresses sounds', inGameplay, ({ tables }) => set(tables.AmbienceSource.rows[0], { sounding: false })],
  ['exactly its reasons', inGameplay, ({ preview }) => set(preview, { blocked: ['Stale'] })],
  ['only the current loadout', inGameplay, ({ player }) => set(player, { pilot: 'bo' })],
  ['asks for no capture', playingIntro, ({ preview }) => set(preview, { wantsCapture: true })],
  ['captured frame of the current rigs', inGameplay, ({ scene }) => set(scene.pilot, { rig: {} })],
  ['fires twice', playingIntro, raise({ type: 'cue', name: 'start' })],
  ['cue fires under the loading screen', parked, raise({ type: 'cue', name: 'start' })],
  ['torn down twice', playingIntro, raise(ABORTED, ABORTED)],
  ['teardown is covered', playingIntro, raise(ABORTED)],
  ['has one teardown', playingIntro, ({ foreground }) => set(foreground, { end: { outcome: 'aborted' } })],
  [
    'then the later one',
    playingIntro,
    ({ tables, driven }) => driven[tables.Override.rows[0].entity].layers.unshift(BELOW),
  ],
  ['one playback at most', inGameplay, ({ tables }) => tables.QueuedCutscene.rows.push({})],
  ['player is protected', playingIntro, ({ screen }) => set(screen, { protected: false })],
]

describe('the invariants can fail', () => {
  it.each(DAMAGE)('%s', (name, start, damage) => {
    const game = start()
    const runtime = runtimeOf(game.cradl)
    const watchers = [(fact) => fact.kind === 'settled' && damage(runtime), ...runtime.watchers]
    runtime.watchers.clear()
    for (const watcher of watchers) runtime.watchers.add(watcher)
    expect(() => game.tick()).toThrow(name)
  })

  it('every one of them', () => {
    expect(Object.keys(STATE_INVARIANTS).filter((name) => !DAMAGE.some(([part]) => name.includes(part)))).toEqual([])
  })

  it('and so can the promise, for a load or an entity left behind', () => {
    const leakyLoad = inGameplay()
    leakyLoad.loader.sound('stray.wav')
    expect(() => leakyLoad.checkPromise()).toThrow('no load is left behind')
    const leakyEntity = inGameplay()
    runtimeOf(leakyEntity.cradl).tables.Owned.add({ entity: addEntity(leakyEntity.world) })
    expect(() => leakyEntity.checkPromise()).toThrow('no entity is left behind')
  })
})

describe('watchInvariants', () => {
  it("watches a host's own install from its start", () => {
    const game = newGame()
    const watch = watchInvariants(game.cradl)
    game.spawnPawn()
    game.cradl.arrive('quay', { via: 'menu' })
    game.tick()
    expect(() => watchInvariants(game.cradl)).toThrow('before the first arrival')
    game.run(4)
    expect(watch.violations).toEqual([])
    game.cradl.preview.blocked = ['Stale']
    game.cradl.tick(0.1)
    expect(watch.violations).toEqual([expect.stringMatching(/^tick 41: the feed is blocked/)])
  })
})
