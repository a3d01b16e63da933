import { describe, expect, it } from 'vitest'
import { arriving, inGameplay, newGame, over, playingIntro, runToTeardown, sequence, source } from '../support/flow.js'

const fades = (game, id, ticks) => over(game, ticks, () => source(game, id).fade)
const counts = (game) => Object.fromEntries(game.cradl.ambience.map((row) => [row.id, row.suppressions.count]))
const add = (game, id, category, fields) => game.cradl.addAmbience({ id, category, sound: `${id}.wav`, ...fields })

describe('suppression', () => {
  it('counts the filters that match on dot boundaries', () => {
    const game = inGameplay()
    add(game, 'box', 'Ambience.Musical')
    add(game, 'boss', 'Ambience.Music.Boss')
    add(game, 'rain', 'W')
    game.cradl.suppressAmbience('Ambience.Music', 'Talk')
    game.cradl.suppressAmbience('Ambience.Music', 'Talk')
    game.cradl.suppressAmbience('Ambience.Music', 'Radio')
    game.cradl.suppressAmbience('Ambience', 'Menu')
    game.tick()
    expect(counts(game)).toEqual({ surf: 1, band: 3, box: 1, boss: 3, rain: 0 })
  })

  it('releases every push under a reason, and only that exact reason', () => {
    const game = inGameplay()
    game.cradl.suppressAmbience('Ambience.Music', 'Talk')
    game.cradl.suppressAmbience('Ambience.Bed', 'Talk')
    game.cradl.suppressAmbience('Ambience.Music', 'Talk.Radio')
    expect(game.run(1).audible).toEqual([])
    game.cradl.releaseAmbience('Talk')
    expect(game.tick().audible).toEqual(['surf'])
    game.cradl.releaseAmbience('Talk.Radio')
    expect(game.tick().audible).toEqual(['band', 'surf'])
  })

  it('never starts a source under the intro, and fades it in from the teardown', () => {
    const game = playingIntro()
    add(game, 'late', 'Ambience.Bed')
    runToTeardown(game)
    expect(game.trace.slice(0, -1).flatMap((line) => line.audible)).toEqual([])
    expect(game.now.audible).toEqual(['band', 'late', 'surf'])
    expect(fades(game, 'late', 6)).toEqual([0.2, 0.4, 0.6, 0.8, 1, 1])
  })

  it('fades a playing source out and stops it', () => {
    const game = inGameplay()
    game.cradl.suppressAmbience('Ambience.Bed', 'Talk')
    expect(fades(game, 'surf', 5)).toEqual([1, 0.8, 0.6, 0.4, 0.2])
    expect(game.now.audible).toContain('surf')
    expect(game.tick().audible).toEqual(['band'])
  })

  it('turns round when released in mid-fade', () => {
    const game = inGameplay()
    game.cradl.suppressAmbience('Ambience', 'Talk')
    game.run(0.2)
    game.cradl.releaseAmbience('Talk')
    expect(fades(game, 'surf', 3)).toEqual([0.6, 0.8, 1])
  })

  it('cuts at once when the fade has no length', () => {
    const game = arriving({ settings: { ambienceFadeSeconds: 0 } }, 'direct')
    expect(fades(game, 'surf', 1)).toEqual([1])
    game.cradl.suppressAmbience('Ambience', 'Talk')
    expect(game.tick(0).audible).toEqual([])
    game.cradl.releaseAmbience('Talk')
    expect(fades(game, 'surf', 1)).toEqual([1])
    game.cradl.configure({ ambienceFadeSeconds: 1 })
    game.tick(0)
    expect(source(game, 'surf').fade).toBe(1)
  })
})

describe('heard gain', () => {
  const heard = (game) => {
    game.tick()
    return [source(game, 'surf').heard, source(game, 'band').heard]
  }

  it("is main × channel × the source's gain, with mutes that keep the volume", () => {
    const game = inGameplay()
    expect(heard(game)).toEqual([1, 0.5])
    game.cradl.setVolume('main', 0.5)
    game.cradl.setVolume('music', 0.5)
    game.cradl.setVolume('sfx', 0.25)
    expect(heard(game)).toEqual([0.125, 0.125])
    for (const [channel, expected] of [
      ['music', [0.125, 0]],
      ['sfx', [0, 0.125]],
      ['main', [0, 0]],
    ]) {
      game.cradl.setMuted(channel, true)
      expect(heard(game)).toEqual(expected)
      expect(game.now.audible).toEqual(['band', 'surf'])
      game.cradl.setMuted(channel, false)
    }
    expect(heard(game)).toEqual([0.125, 0.125])
  })

  it('falls off with distance from the pawn, and pans', () => {
    const pawn = { x: 10, y: 20 }
    const game = inGameplay({ poseOf: () => pawn })
    const hear = (x, y) => {
      add(game, 'buoy', 'Ambience.Bed', { at: { x, y, radius: 100 } })
      game.run(1)
      return [source(game, 'buoy').heard, source(game, 'buoy').pan]
    }
    expect(hear(10, 20)).toEqual([1, 0])
    expect(hear(40, 60)).toEqual([0.5, 0.3])
    expect(hear(-500, 20)).toEqual([0, -1])
    expect(hear(500, 20)).toEqual([0, 1])
    add(game, 'buoy', 'Ambience.Bed', { gain: 0.75 })
    game.tick()
    expect(source(game, 'buoy')).toMatchObject({ heard: 0.75, pan: 0 })
  })

  it("is heard from the sequence's camera while there is one", () => {
    const intro = sequence({ cameras: [{ binding: 'Eye', x: 5, y: 6 }], shots: [{ time: 0, camera: 'Eye' }] })
    const game = playingIntro({ intro, poseOf: () => ({ x: 1, y: -1 }) })
    expect(game.cradl.mixer.listener).toEqual({ x: 5, y: 6 })
    runToTeardown(game)
    expect(game.cradl.mixer.listener).toEqual({ x: 1, y: -1 })
    expect(newGame().cradl.mixer.listener).toEqual({ x: 0, y: 0 })
  })
})

describe("a host's sources", () => {
  it('fade out when removed, and turn round when added again', () => {
    const game = inGameplay()
    const surf = source(game, 'surf')
    game.cradl.removeAmbience('surf')
    expect(fades(game, 'surf', 2)).toEqual([1, 0.8])
    add(game, 'surf', 'Ambience.Bed')
    game.run(1)
    expect(game.cradl.ambience.filter((row) => row.id === 'surf')).toEqual([surf])
    game.cradl.removeAmbience('surf')
    game.run(1)
    expect(game.cradl.ambience.map((row) => row.id)).toEqual(['band'])
  })

  it.each([{ sound: 'storm.wav' }, { category: 'Ambience.Weather' }, { channel: 'music' }])(
    'are replaced for %o',
    (change) => {
      const game = inGameplay()
      const surf = source(game, 'surf')
      add(game, 'surf', 'Ambience.Bed', change)
      game.run(1)
      expect(game.cradl.ambience).toHaveLength(2)
      expect(source(game, 'surf')).toMatchObject(change)
      expect(source(game, 'surf')).not.toBe(surf)
    },
  )

  it('stand apart from one another and from the deck', () => {
    const game = inGameplay()
    game.cradl.playMusic('waltz.wav')
    game.cradl.addAmbience({ id: 'music-deck', category: 'Ambience.Music', sound: 'waltz.wav' })
    game.cradl.addAmbience({ id: 'echo', category: 'Ambience.Bed', sound: 'surf.wav' })
    game.run(1)
    expect(game.cradl.ambience).toHaveLength(5)
  })
})

describe('the music deck', () => {
  const deck = (game) => game.cradl.ambience.filter((row) => row.deck)
  const mix = (game) => Object.fromEntries(deck(game).map((row) => [row.sound, Math.round(row.fade * 100) / 100]))

  function inHall() {
    const game = inGameplay({ settings: { musicCrossfadeSeconds: 1 } })
    game.cradl.arrive('hall', { via: 'travel' })
    game.run(1)
    return game
  }

  it('crossfades, and drops the old track', () => {
    const game = inHall()
    game.cradl.playMusic('march.wav')
    game.run(0.3)
    game.cradl.playMusic('march.wav')
    game.tick()
    expect(mix(game)).toEqual({ 'waltz.wav': 0.7, 'march.wav': 0.3 })
    expect(game.now.audible).toEqual(['music-deck'])
    game.run(1)
    expect(mix(game)).toEqual({ 'march.wav': 1 })
    expect(deck(game)[0]).toMatchObject({ channel: 'music', category: 'Ambience.Music', crossfading: false })
  })

  it('turns round when the old track is asked for again', () => {
    const game = inHall()
    game.cradl.playMusic('march.wav')
    game.run(0.4)
    game.cradl.playMusic('waltz.wav')
    game.run(0.3)
    expect(mix(game)).toEqual({ 'waltz.wav': 0.8, 'march.wav': 0.2 })
  })

  it('enters from silence, and leaves under suppression, as fast as any source', () => {
    const game = inGameplay({ settings: { musicCrossfadeSeconds: 1 } })
    game.cradl.playMusic('waltz.wav')
    game.tick()
    game.cradl.playMusic('waltz.wav')
    game.run(0.2)
    expect(mix(game)).toEqual({ 'waltz.wav': 0.4 })
    game.run(1)
    game.cradl.playMusic('march.wav')
    game.cradl.suppressAmbience('Ambience.Music', 'Talk')
    game.run(0.3)
    expect(mix(game)).toEqual({ 'waltz.wav': 0.6, 'march.wav': 0 })
  })

  it('fades to silence, and restarts on travel', () => {
    const game = inHall()
    const [before] = deck(game)
    game.cradl.arrive('hall', { via: 'travel' })
    game.run(1)
    expect(deck(game)).toHaveLength(1)
    expect(deck(game)[0]).not.toBe(before)
    game.cradl.playMusic(null)
    expect(game.run(1.2).audible).toEqual([])
  })

  it("takes the next level's way of being suppressed only for a track that plays on there", () => {
    const levels = {
      hall: { music: 'waltz.wav' },
      annex: { music: 'waltz.wav', musicWhenSuppressed: 'pause' },
      yard: { music: 'march.wav', musicWhenSuppressed: { duck: 0.5 } },
    }
    const game = newGame({ content: { version: 1, levels }, settings: { musicOutlastsTravel: true } })
    const ways = Object.keys(levels).map((level) => {
      game.cradl.arrive(level, { via: 'direct' })
      game.run(0.7)
      return deck(game).map(({ whenSuppressed }) => whenSuppressed)
    })
    expect(ways).toEqual([['stop'], ['pause'], ['pause', { duck: 0.5 }]])
  })
})

describe('a source that the host adds', () => {
  it('follows the volume of its channel', () => {
    const game = inGameplay()
    game.cradl.setVolume('music', 0)
    game.tick()
    expect(['surf', 'band'].map((id) => source(game, id))).toMatchObject([
      { channel: 'sfx', heard: 1 },
      { channel: 'music', heard: 0 },
    ])
  })

  it('starts with its defaults and a copy of its place, also when it is added again', () => {
    const game = inGameplay()
    const at = { x: 1, y: 2, radius: 3 }
    for (const x of [1, 5]) {
      add(game, 'hum', 'W', { at: Object.assign(at, { x }) })
      at.x = 9
      expect(source(game, 'hum')).toMatchObject({ whenSuppressed: 'stop', at: { x }, suppressions: { count: 0 } })
    }
  })

  it('is in at once when fades take no time, and then rests', () => {
    const game = inGameplay({ settings: { ambienceFadeSeconds: 0 } })
    add(game, 'hum', 'W')
    game.tick()
    expect(source(game, 'hum')).toMatchObject({ fade: 1, fadeRate: 0 })
    expect(source(inGameplay(), 'surf').fadeRate).toBe(0)
  })
})
