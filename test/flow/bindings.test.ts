import { describe, expect, it } from 'vitest'
import { arriving, newGame, playingIntro, problems, runToTeardown, sequence, track } from '../support/flow.js'

const gate = sequence({ tracks: [track('Gate', 'y', 0, 20, { keep: true }), track('Gate', 'alpha', 1, 0)] })
const watching = (follow, fields = {}) =>
  sequence({ cameras: [{ binding: 'Eye', follow }], shots: [{ time: 0, camera: 'Eye' }], ...fields })

function withGate(options = {}) {
  const game = arriving({ intro: gate, ...options })
  game.cradl.bind(game.entity('gate'), 'Gate')
  game.runUntil((line) => line.intro === 'playing')
  return game
}

describe('the proxy', () => {
  it('stands in for the pawn only when the sequence binds it', () => {
    expect(playingIntro().now).toMatchObject({ proxy: 'skiff', pawnVisible: false })
    const game = playingIntro({ intro: sequence() })
    expect(game.now).toMatchObject({ proxy: null, pawnVisible: true })
    expect(game.loader.held).not.toContain('skiff.json')
  })

  it('is left out, with no complaint, when there is no loadout', () => {
    const game = arriving()
    game.cradl.setLoadout(null)
    expect(game.run(1)).toMatchObject({ intro: 'playing', proxy: null, pawnVisible: true })
    expect(problems(game)).toEqual([])
  })

  it('is superseded by a swap, which sends a parked intro back to loading', () => {
    const game = arriving({ loads: { 'barge.json': { seconds: 1 } } })
    game.tick()
    game.cradl.setLoadout('barge')
    expect(game.run(1)).toMatchObject({ loading: true, intro: 'loading', proxy: null, pawnVisible: true })
    expect(game.loader.held).not.toContain('skiff.json')
    expect(game.tick()).toMatchObject({ intro: 'playing', proxy: 'barge' })
  })

  it('loads afresh when a swap goes there and back, and keeps the props', () => {
    const intro = sequence({ tracks: [track('PlayerProxy', 'x', 0, 1)], props: [{ binding: 'Tug', rig: 'tug.json' }] })
    const game = arriving({ intro, loads: { 'skiff.json': { seconds: 1 } } })
    game.run(0.8)
    game.cradl.setLoadout('barge')
    game.cradl.setLoadout('skiff')
    expect(game.runUntil((line) => line.proxy !== null).t).toBeCloseTo(1.8)
    expect(game.cradl.actors.map((actor) => actor.binding)).toEqual(['Tug', 'PlayerProxy'])
    expect(game.loader.held.filter((path) => path === 'skiff.json' || path === 'barge.json')).toEqual(['skiff.json'])
  })

  it('is left alone by the same loadout again, by a swap once playing, and by a sequence without it', () => {
    const game = arriving({ loads: { 'skiff.json': [{}, { result: 'hang' }] } })
    game.tick()
    game.cradl.setLoadout('skiff')
    expect(game.tick().intro).toBe('parked')
    game.run(0.5)
    game.cradl.setLoadout('barge')
    expect(game.tick()).toMatchObject({ intro: 'playing', proxy: 'skiff' })
    expect(game.loader.held).toContain('skiff.json')
    expect(game.loader.held).not.toContain('barge.json')

    const plain = arriving({ intro: sequence() })
    plain.tick()
    plain.cradl.setLoadout('barge')
    expect(plain.cradl.playback.phase).toBe('parked')
  })

  it('is asked of the loader as a ship, and a prop as a prop', () => {
    const game = arriving({
      intro: sequence({ tracks: [track('PlayerProxy', 'x', 0, 1)], props: [{ binding: 'Tug', rig: 'tug.json' }] }),
    })
    const roles = {}
    const load = game.loader.rig.bind(game.loader)
    game.loader.rig = (path, role) => {
      roles[path] = role
      return load(path, role)
    }
    game.tick()
    expect(roles).toEqual({
      'skiff.json': 'ship',
      'tug.json': 'prop',
      'skiff-cockpit.json': 'cockpit',
      'ana.json': 'pilot',
    })
  })

  it('gives the pawn back if its rig throws', () => {
    const game = playingIntro({
      intro: sequence({ tracks: [track('PlayerProxy', 'x', 0, 1)], props: [{ binding: 'Tug', rig: 'tug.json' }] }),
    })
    game.do({ do: 'throw', in: 'rig', for: 'skiff.json', message: 'bad bone' })
    expect(game.run(0.2)).toMatchObject({ intro: 'playing', proxy: null, pawnVisible: true })
    expect(problems(game)).toEqual(['The rig callback for skiff.json threw: bad bone'])
    expect(game.loader.held).not.toContain('skiff.json')
    expect(game.loader.held).toContain('tug.json')
  })
})

describe('props and clips', () => {
  const intro = sequence({
    props: [{ binding: 'Tug', rig: 'tug.json' }],
    clips: [{ time: 0.2, binding: 'Tug', clip: 'wave' }],
  })

  it('lives as long as the sequence, and does not hide the pawn', () => {
    const game = playingIntro({ intro })
    const [{ rig }] = game.cradl.actors
    expect(game.now.pawnVisible).toBe(true)
    runToTeardown(game)
    expect([game.cradl.actors, rig.disposed]).toEqual([[], true])
  })

  it('is reported once, by file, when it fails', () => {
    const game = playingIntro({ intro, loads: { 'tug.json': { result: 'fail', cause: 'tug.json: no parts' } } })
    expect(problems(game)).toEqual(['The intro plays without tug.json: no parts'])
  })

  it('scrubs a rig that can be, and advances one that cannot by sequence time', () => {
    const game = arriving({ intro })
    game.tick()
    const [{ rig }] = game.cradl.actors
    const steps = []
    rig.advance = (seconds) => steps.push(seconds)
    game.run(0.4)
    expect(steps.splice(0)).toEqual([0, 0, 0, 0])
    game.tick()
    game.cradl.setRate(2)
    game.tick()
    game.cradl.pause()
    game.tick()
    expect(steps.slice(1)).toEqual([0.2, 0])
    const scrubs = []
    rig.scrub = (...args) => scrubs.push(args)
    game.cradl.seek(1.2)
    game.tick()
    expect(scrubs).toEqual([[1.2, 'wave', 1]])
  })
})

describe("a host's entities", () => {
  it('carry an override while the sequence runs, and none after', () => {
    const game = withGate()
    game.cradl.bind(game.entity('twin'), 'Gate')
    game.cradl.bind(game.entity('buoy'), 'Buoy')
    game.run(1)
    const y = (name) => game.cradl.overrideOf(game.entity(name))?.get('y')
    expect([y('gate'), y('twin'), y('buoy')]).toEqual([expect.closeTo(10), expect.closeTo(10), undefined])
    runToTeardown(game)
    expect([y('gate'), y('twin')]).toEqual([undefined, undefined])
    expect(problems(game)).toEqual([])
  })

  it('are reported once when missing, and join in when bound late', () => {
    const game = playingIntro({ intro: gate })
    game.cradl.bind(game.entity('buoy'), 'Buoy')
    game.tick()
    game.cradl.bind(game.entity('gate'), 'Gate')
    game.tick()
    expect(problems(game)).toEqual(['quay.json: no entity is bound as "Gate", so its tracks do nothing'])
    expect(game.cradl.overrideOf(game.entity('gate')).get('y')).toBeCloseTo(2)
  })

  it.each([
    ['unbound', { do: 'unbind', entity: 'gate' }],
    ['renamed', { do: 'bind', entity: 'gate', name: 'Door' }],
  ])('lose the override when %s', (_, step) => {
    const game = withGate()
    game.do(step)
    game.tick()
    expect(game.cradl.overrideOf(game.entity('gate'))).toBeUndefined()
    expect(problems(game)).toHaveLength(1)
  })

  it.each([
    ['completed', () => {}, 1],
    ['skipped', (cradl) => cradl.skip(), 1],
    ['aborted', (cradl) => cradl.arrive('deep', { via: 'travel' }), 0],
  ])('are handed kept values when the intro is %s, or not', (_, end, handed) => {
    const game = withGate()
    end(game.cradl)
    runToTeardown(game)
    const kept = { type: 'valueKept', binding: 'Gate', property: 'y', value: 20 }
    expect(game.eventsOf('valueKept')).toEqual(Array(handed).fill(kept))
  })
})

describe('the camera', () => {
  const poseOf = (entity) => ({ x: entity * 100, y: 7 })

  it('follows the real pawn, which has no override, and is given back at teardown', () => {
    const game = playingIntro({ intro: watching('Player'), poseOf })
    expect(game.cradl.screen.camera).toMatchObject(poseOf(game.entity()))
    expect(game.cradl.overrideOf(game.entity())).toBeUndefined()
    expect(problems(game)).toEqual([])
    game.cradl.unpossess()
    game.run(0.3)
    expect(problems(game)).toEqual(['quay.json: no entity is bound as "Player", so its tracks do nothing'])
    runToTeardown(game)
    expect(game.cradl.screen.camera).toBeNull()
  })

  it('finds the proxy where the pawn stands, a prop at the origin, and the first entity of a name', () => {
    const centre = (follow, fields) => {
      const game = arriving({ intro: watching(follow, fields), poseOf })
      game.do({ do: 'bind', entity: 'first', name: 'Gate' }, { do: 'bind', entity: 'second', name: 'Gate' })
      game.tick()
      const { x, y } = game.cradl.screen.camera
      return [{ x, y }, game]
    }
    const [atProxy, game] = centre('PlayerProxy')
    expect(atProxy).toEqual(poseOf(game.entity()))
    expect(centre('Tug', { props: [{ binding: 'Tug', rig: 'tug.json' }] })[0]).toEqual({ x: 0, y: 0 })
    const [atGate, other] = centre('Gate')
    expect(atGate).toEqual(poseOf(other.entity('first')))
    other.do({ do: 'removeEntity', entity: 'first' })
    other.tick()
    expect(other.cradl.screen.camera).toMatchObject(poseOf(other.entity('second')))
  })

  it.each(['PlayerProxy', 'Gate'])(
    'follows the tracks of %s when the host gives no pose, or a broken one',
    (binding) => {
      for (const pose of [undefined, { x: Number.NaN, y: 0 }]) {
        const game = withGate({
          intro: watching(binding, { tracks: [track(binding, 'x', 30, 30)] }),
          poseOf: () => pose,
        })
        expect(game.cradl.screen.camera).toMatchObject({ x: 30, y: 0 })
      }
    },
  )
})

describe('what the author puts on screen', () => {
  const subtitles = [
    { time: 0, duration: 0.5, id: 'hello', speaker: 'Tower', text: 'Hello' },
    { time: 0.5, duration: 0.5, id: 'bye', speaker: 'Tower', text: 'Bye' },
    { time: 1, duration: 0.5, id: 'constructor', text: 'Static' },
  ]

  it('fades and letterboxes until the teardown', () => {
    const game = playingIntro({
      intro: sequence({ tracks: [track('Screen', 'fade', 1, 0), track('Screen', 'letterbox', 0, 1)] }),
    })
    expect(game.run(0.5).fade).toBe(0.75)
    expect(game.cradl.screen.letterbox).toBeCloseTo(0.25)
  })

  it("shows subtitles in the player's language, as one object for each line", () => {
    const game = playingIntro({ intro: sequence({ subtitles }) })
    const { screen } = game.cradl
    expect(screen.subtitle).toMatchObject({ speaker: 'Tower', text: 'Hello' })
    game.cradl.setLanguage('de')
    game.tick()
    expect(screen.subtitle.text).toBe('Hello')
    game.cradl.setLanguage('fr')
    game.tick()
    const shown = screen.subtitle
    expect(shown).toEqual({ id: 'hello', speaker: 'Tower', text: 'Bonjour' })
    game.tick()
    expect(screen.subtitle).toBe(shown)
    game.run(0.4)
    expect(screen.subtitle).toEqual({ id: 'bye', speaker: 'Tour', text: 'Bonjour' })
    game.run(0.5)
    expect(screen.subtitle.text).toBe('Static')
    game.cradl.setLanguage(null)
    game.run(0.5)
    expect(screen.subtitle).toBeNull()
  })

  it("loads a language's voices in place of the sequence's", () => {
    const game = newGame({
      intro: sequence({
        sounds: [
          { time: 0, sound: 'en.wav', id: 'hail' },
          { time: 1, sound: 'horn.wav' },
        ],
      }),
    })
    game.cradl.setLanguage('fr')
    game.spawnPawn()
    game.cradl.arrive('quay', { via: 'menu' })
    game.tick()
    expect(game.cradl.playback.sounds.map(({ time, load }) => [time, load.value])).toEqual([
      [0, 'fr.wav'],
      [1, 'horn.wav'],
    ])
  })
})
