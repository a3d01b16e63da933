import { createTestGame, type TestGame } from 'cradl/testing'
import { describe, expect, test } from 'vitest'
import { countdown } from './countdown.js'

const callsIn = (game: TestGame): unknown[] => game.eventsOf('cue').map(({ name, payload }) => payload ?? name)

describe.each(['createCradl', 'installCradl'] as const)('a countdown, under %s', (install) => {
  /** A second and a half into the count. */
  function counting(): TestGame {
    const content = { version: 1, levels: { track: {} } } as const
    const game = createTestGame({ content, install, features: [countdown], settings: { minLoadingSeconds: 0 } })
    game.spawnPawn()
    game.cradl.play('raceStart')
    game.run(1.5)
    return game
  }

  test('holds input until it has run out', () => {
    const game = counting()
    expect(game.run(1.4)).toMatchObject({ input: 'Cinematic.Cutscene', hud: true })
    expect(game.run(0.2).input).toBe('gameplay')
    expect(callsIn(game)).toEqual([3, 2, 1, 'go'])
  })

  test('stands still while it is paused', () => {
    const game = counting()
    game.cradl.pause()
    game.run(10)
    expect(callsIn(game)).toEqual([3, 2])
    game.cradl.resume()
    game.run(1.6)
    expect(callsIn(game)).toEqual([3, 2, 1, 'go'])
  })

  test.each([
    { do: 'setControl', control: 'key:Space', value: 1 },
    { do: 'skip' },
    { do: 'arrive', level: 'track', via: 'travel' },
  ] as const)('starts the race once, when $do cuts it short', (step) => {
    const game = counting()
    game.do(step)
    expect(game.run(1).input).toBe('gameplay')
    expect(callsIn(game)).toEqual([3, 2, 'go'])
  })

  test('goes on from a save, in a new install', () => {
    const game = counting()
    game.do({ do: 'reload' })
    expect(game.run(1.4).input).toBe('Cinematic.Cutscene')
    expect(game.run(0.2).input).toBe('gameplay')
    expect(callsIn(game)).toEqual([3, 2, 1, 'go'])
  })
})
