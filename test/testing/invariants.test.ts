import { watchInvariants } from 'cradl/testing'
import { describe, expect, it } from 'vitest'
import { QueuedCutscene } from '../../src/components/playback-view.js'
import { coreOf } from '../../src/create.js'
import { PlaybackHandle } from '../../src/systems/scene/handle.js'
import { raise as raiseFrom } from '../../src/systems/scene/ticket.js'
import { STATE_INVARIANTS } from '../../src/testing/invariants/state.js'
import { arriving, inGameplay, newGame, playingIntro, track } from '../support/flow.js'
import { BACKGROUND, playingWith } from '../support/scenes.js'

const parked = () => {
  const game = arriving()
  game.tick()
  return game
}
const underBackground = () => {
  const moves = { tracks: [track('Door', 'x', 0, 1)] }
  const game = playingWith({ over: [moves], under: [moves, BACKGROUND] })
  game.do({ do: 'play', cutscene: 'over' }, { do: 'play', cutscene: 'under' })
  game.tick()
  return game
}
const set = (object, fields) => void Object.assign(object, fields)
const raise =
  (...events) =>
  (cradl) => {
    for (const event of events) raiseFrom(coreOf(cradl), cradl.playback.entity, { ...event })
  }
const ABORTED = { type: 'introEnded', outcome: 'aborted' }
const first = (component) => component.find(Boolean)

/** Each damages the state just after the systems have run, and names the invariant that must notice. */
const DAMAGE = [
  ['never shown beside it', playingIntro, ({ screen }) => set(screen, { pawnVisible: true })],
  ['hidden only while a proxy', inGameplay, ({ screen }) => set(screen, { pawnVisible: false })],
  ['wears the active loadout', parked, ({ components }) => set(first(components.Actor), { loadout: 'barge' })],
  ['after its teardown', inGameplay, ({ screen }) => set(screen, { letterbox: 1 })],
  ['plays its binding', playingIntro, ({ components }) => set(first(components.Actor), { binding: 'Other' })],
  [
    'no ambience from an arrival',
    playingIntro,
    ({ components }) => set(first(components.AmbienceSource), { sounding: true }),
  ],
  ['no gameplay input', playingIntro, (cradl) => set(coreOf(cradl).input, { context: 'gameplay' })],
  ['no input under the loading screen', parked, (cradl) => set(coreOf(cradl).input, { system: true })],
  ['outside its context', playingIntro, (cradl) => set(coreOf(cradl).input.actions[0], { value: 1 })],
  [
    'exactly when the loading screen',
    parked,
    ({ components }) => set(first(components.PlaybackState), { phase: 'playing' }),
  ],
  ['its matching suppressions', inGameplay, ({ components }) => set(first(components.SuppressionCount), { count: 1 })],
  [
    'nothing suppresses sounds',
    inGameplay,
    ({ components }) => set(first(components.AmbienceSource), { sounding: false }),
  ],
  ['exactly its reasons', inGameplay, ({ preview }) => set(preview, { blocked: ['Stale'] })],
  ['only the current loadout', inGameplay, ({ player }) => set(player, { pilot: 'bo' })],
  ['asks for no capture', playingIntro, ({ preview }) => set(preview, { wantsCapture: true })],
  ['captured frame of the current rigs', inGameplay, ({ previewScene }) => set(previewScene.pilot, { rig: {} })],
  ['fires twice', playingIntro, raise({ type: 'cue', name: 'start' })],
  ['cue fires under the loading screen', parked, raise({ type: 'cue', name: 'start' })],
  ['torn down twice', playingIntro, raise(ABORTED, ABORTED)],
  ['teardown is covered', playingIntro, raise(ABORTED)],
  [
    'has one teardown',
    playingIntro,
    ({ playback }) => set(PlaybackHandle.ticketOf(playback), { remains: { rows: new Map() } }),
  ],
  ['then the later one', underBackground, ({ components }) => components.Override.findLast(Boolean).layers.reverse()],
  [
    'one playback at most',
    inGameplay,
    (cradl) => coreOf(cradl).ecs.add(QueuedCutscene, { entity: cradl.player.entity }),
  ],
  ['player is protected', playingIntro, ({ screen }) => set(screen, { protected: false })],
]

describe('the invariants can fail', () => {
  it.each(DAMAGE)('%s', (name, start, damage) => {
    const game = start()
    const { taps } = coreOf(game.cradl).mail
    const damageFirst = [(fact) => fact.kind === 'settled' && damage(game.cradl), ...taps]
    taps.clear()
    for (const tap of damageFirst) taps.add(tap)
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
    coreOf(leakyEntity.cradl).ecs.spawn()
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
    game.cradl.components.AmbienceSource.find(Boolean).suppressions = {
      get count() {
        return 1
      },
      set count(_) {},
    }
    game.cradl.tick(0.1)
    expect(watch.violations).toEqual([expect.stringMatching(/^tick 41: each source's count/)])
  })
})
