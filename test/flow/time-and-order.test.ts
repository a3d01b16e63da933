import { removeEntity } from 'bitecs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { cues, over, sequence, track } from '../support/flow.js'
import { BACKGROUND, cue, ends, gameOf, playingWith, runToEnd, shot } from '../support/scenes.js'

const RATES = [12, 30, 60, 144]

function playing(fields, hz, listeners, files = {}, own = {}) {
  const game = gameOf({ scene: [fields, own] }, { hz, files, stage: false })
  game.do({ do: 'bind', entity: 'door', name: 'Door' })
  const playback = game.cradl.play('scene')
  game.cradl.on('cue', ({ name }) => listeners[name]?.(playback))
  return { game, playback }
}

describe("on a cue's tick", () => {
  it('all that is set for its time shows, whatever the rounding', () => {
    const times = Array.from({ length: 100 }, (_, index) => (index + 1) / 10)
    const fields = {
      duration: 11,
      cues: times.map((time) => cue(time, 'now')),
      subtitles: times.map((time) => ({ time, duration: 0.05, text: `${time}` })),
      cameras: times.map((x) => ({ binding: `Eye ${x}`, x })),
      shots: times.map((time) => ({ time, camera: `Eye ${time}` })),
      tracks: [
        { binding: 'Door', property: 'open', keys: times.map((time, index) => ({ time, value: index % 2 === 1 })) },
      ],
    }
    const { game, playback } = playing(fields, 60, { now: (own) => own.pause() })
    const shown = times.map(() => {
      playback.resume()
      game.runUntil(() => playback.pauses.size > 0)
      const { subtitle, camera } = game.cradl.screen
      return [playback.time, subtitle?.text, camera?.x, game.cradl.overrideOf(game.entity('door')).get('open')]
    })
    expect(shown).toEqual(times.map((time, index) => [time, `${time}`, time, index % 2 === 1]))
  })
})

describe.each(RATES)('at %i Hz', (hz) => {
  it("a pause from a cue's listener acts at that cue's time, and the later cues wait", () => {
    const { game, playback } = playing({ cues: [cue(1.01, 'ask'), cue(1.03, 'answer')] }, hz, {
      ask: (own) => own.pause(),
    })
    game.run(1.5)
    expect([cues(game), playback.time]).toEqual([['ask'], 1.01])
    playback.resume()
    game.tick()
    expect(playback.time).toBeCloseTo(1.01 + 1 / hz, 9)
  })

  it.each([1.98, 2])('a seek from a cue at %f of 2 s is not dropped', (time) => {
    const { game } = playing({ cues: [cue(time, 'again')] }, hz, { again: (own) => own.seek(0.5) })
    const place = { id: 'scene', phase: 'playing', time: 0.5 }
    expect([game.runUntil(() => cues(game).length > 0).cutscene, game.tick().cutscene]).toEqual([place, place])
  })

  it.each([0.01, 1.5])("a rate of %f from a cue's listener acts at that cue's time", (rate) => {
    const { game, playback } = playing({ cues: [cue(1.01, 'change')] }, hz, { change: (own) => own.setRate(rate) })
    game.tick()
    game.run(1.5)
    expect(playback.time).toBeCloseTo(1.01 + 0.49 * rate, 9)
  })

  it("a second rate from a cue's listener replaces the first", () => {
    const { game, playback } = playing({ cues: [cue(0.51, 'fast'), cue(1.11, 'slow')] }, hz, {
      fast: (own) => own.setRate(2),
      slow: (own) => own.setRate(0.5),
    })
    game.tick()
    game.run(1.5)
    expect(playback.time).toBeCloseTo(1.11 + (1.5 - 0.51 - 0.6 / 2) * 0.5, 9)
  })

  it('a skip from a listener drops the cues just after it', () => {
    const { game } = playing({ cues: [cue(1.01, 'bored'), cue(1.011, 'lost')] }, hz, { bored: (own) => own.skip() })
    runToEnd(game)
    expect([cues(game), ends(game)]).toEqual([['bored'], ['scene skipped']])
  })

  it('listeners that do nothing cost the playhead no time', () => {
    const { game, playback } = playing({ cues: [0.301, 0.302, 0.303].map((time) => cue(time, 'tick')) }, hz, {})
    game.run(1)
    expect([playback.time, game.cradl.delta]).toEqual([expect.closeTo(1 - 1 / hz, 9), 1 / hz])
  })
})

it.each([
  ['skip', (own) => own.skip()],
  ['stop', (own) => own.stop()],
  ['removal', (own, world) => removeEntity(world, own.entity)],
])('a %s from the listener of the very last cue leaves it completed', (_, cutIn) => {
  const { game } = playing({ cues: [cue(2, 'end')] }, 10, { end: (own) => cutIn(own, game.world) })
  runToEnd(game)
  expect(ends(game)).toEqual(['scene completed'])
})

it('a removal just after a skip leaves it skipped', () => {
  const { game, playback } = playing({}, 10, {})
  game.run(0.5)
  playback.skip()
  removeEntity(game.world, playback.entity)
  runToEnd(game)
  expect(ends(game)).toEqual(['scene skipped'])
})

it("a tick's presses are read once, though it has further rounds", () => {
  const { game } = playing({ cues: [cue(0.05, 'a'), cue(0.06, 'b')] }, 10, {}, {}, BACKGROUND)
  game.tick()
  game.cradl.setControl('key:Space', 1)
  expect(game.tick().events.map(({ type }) => type)).toEqual(['cue', 'action', 'cue'])
  expect(game.cradl.input.wasPressed('fire')).toBe(true)
})

it('a random sequence, with listeners that pause and seek, gives the same cues and stage at any rate', () => {
  const time = (most) => fc.integer({ min: 0, max: most * 100 }).map((hundredths) => hundredths / 100)
  const times = (most, maxLength) =>
    fc.uniqueArray(time(most), { minLength: 1, maxLength }).map((list) => list.sort((a, b) => a - b))
  const file = (duration, prefix) =>
    fc.tuple(times(duration, 6), times(duration, 3)).map(([cueTimes, keyTimes]) => {
      const cuts = [...new Set([...keyTimes, cueTimes[0]])].sort((a, b) => a - b)
      return {
        duration,
        cues: cueTimes.map((at, index) => cue(at, `${prefix}${index}`)),
        tracks: ['linear', 'hold'].map((ease) => ({
          binding: 'Door',
          property: ease,
          keys: cuts.map((at, value) => ({ time: at, value, ease })),
        })),
        cameras: cuts.map((x, index) => ({ binding: `Eye${index}`, x })),
        shots: cuts.map((at, index) => ({ time: at, camera: `Eye${index}` })),
        subtitles: cuts
          .filter((at) => at < duration - 0.1)
          .map((at) => ({ time: at, duration: 0.07, text: `${prefix}${at}` })),
      }
    })
  const nested = fc.array(fc.record({ time: time(0.7), rate: fc.constantFrom(1, 1.1, 3) }), { maxLength: 2 })
  const reactions = fc.array(fc.oneof(fc.constant(null), fc.constant('pause'), time(1)), { minLength: 5, maxLength: 5 })
  const tried = new Set()
  const property = fc.property(
    file(1, 'outer'),
    file(0.3, 'inner'),
    nested,
    reactions,
    (outer, inner, places, acts) => {
      const fields = { ...outer, sequences: places.map((place) => ({ ...place, sequence: 'inner.json' })) }
      const [first, ...others] = RATES.map((hz) => {
        const { game, playback } = playing(fields, hz, {}, { 'inner.json': sequence(inner) }, { exit: 'cut' })
        const stage = () => {
          const values = game.cradl.overrideOf(game.entity('door'))
          const { camera, subtitle } = game.cradl.screen
          const [time, linear] = [playback.time.toFixed(7), values.get('linear').toFixed(5)]
          return [time, linear, values.get('hold'), camera?.x, subtitle?.text]
        }
        const seen = []
        let pausedOn = null
        game.cradl.on('cue', ({ name }) => {
          const act = acts[seen.push([name, ...stage()]) % acts.length]
          if (act === null) return
          tried.add(`${name.slice(0, 5)} ${act === 'pause' ? act : 'seek'} ${places.length > 0 ? 'nested' : 'flat'}`)
          if (act === 'pause') playback.pause()
          else playback.seek(act)
          pausedOn = playback.pauses.size > 0 ? playback.time : null
        })
        while (!playback.outcome) {
          game.tick()
          if (pausedOn === null) continue
          game.tick()
          expect(playback.time).toBe(pausedOn)
          seen.push(['paused', ...stage()])
          pausedOn = null
          playback.resume()
        }
        return seen
      })
      for (const other of others) expect(other).toEqual(first)
    },
  )
  fc.assert(property, { seed: 18, numRuns: Number(process.env.CRADL_RUNS ?? 60) })
  // A pause and a seek, each from a flat file, from one that nests another, and from the one inside.
  expect(tried.size).toBe(6)
})

describe('between two scenes', () => {
  const opening = { tracks: [{ ...track('Screen', 'fade', 1, 0) }], ...shot({ x: 9 }) }
  const scenes = (exit) => ({ one: [{ duration: 0.5, ...shot({ x: 1 }) }, { exit }], two: [opening] })
  const level = ({ input, hud, audible }) => input === 'gameplay' || hud || audible.length > 0

  it('the next one loads while the first plays', () => {
    const game = playingWith(scenes(), { loads: { 'two.json': { seconds: 0.3 } } })
    game.do({ do: 'play', cutscene: 'one' }, { do: 'play', cutscene: 'two' })
    expect(runToEnd(game).fade).toBe(1)
    expect(game.tick()).toMatchObject({ fade: 1, cutscene: { phase: 'playing' } })
  })

  it('the screen stays black for one that a listener plays, with no tick of gameplay', () => {
    const game = playingWith(scenes(), { loads: { 'two.json': { seconds: 0.6 } } })
    game.cradl.on('cutsceneEnded', ({ id }) => id === 'one' && game.cradl.play('two'))
    game.cradl.setControl('key:KeyD', 1)
    game.cradl.play('one')
    expect([level(runToEnd(game)), game.cradl.input.move.x]).toEqual([false, 0])
    expect(over(game, 7, (line) => [line.fade, level(line)])).toEqual([...Array(6).fill([1, false]), [0.95, false]])
  })

  it('the black lifts for one that is asked for later', () => {
    const game = playingWith(scenes(), { loads: { 'two.json': { seconds: 0.6 } } })
    game.cradl.play('one')
    runToEnd(game)
    game.tick()
    game.cradl.play('two')
    expect(game.tick().fade).toBe(0.5)
  })

  it.each(['queued', 'listener'])("a cut shows no frame of the host's camera before the next, %s", (how) => {
    const game = playingWith(scenes('cut'))
    game.cradl.play('one')
    if (how === 'queued') game.cradl.play('two')
    else game.cradl.on('cutsceneEnded', () => game.cradl.play('two'))
    expect(runToEnd(game)).toMatchObject({
      cutscene: { id: 'two', phase: 'playing', time: 0 },
      stage: { camera: { x: 9 } },
    })
    expect(game.tick().cutscene.time).toBe(0.1)
  })

  it('scenes that end at once and start each other do not hang the tick', () => {
    const game = playingWith({ blink: [{}, BACKGROUND] })
    game.cradl.on('cutsceneEnded', () => game.cradl.play('blink', { from: 2 }))
    game.cradl.play('blink', { from: 2 })
    game.tick()
    expect(ends(game)).toHaveLength(9)
  })
})
