import type { ContentPack } from 'cradl'
import { createTestGame, type TestGame, type TestGameOptions } from 'cradl/testing'
import { expect, test } from 'vitest'

const content: ContentPack = {
  version: 1,
  levels: {
    harbor: {
      intro: { sequence: 'intro.json' },
      ambience: [{ id: 'wind', category: 'Ambience.Bed', sound: 'wind.wav' }],
    },
  },
}
const files = {
  'intro.json': { version: 1, duration: 4, cues: [{ time: 3, name: 'grantLicence', onSkip: 'fire' }] },
}

function arriveAtHarbor(loads?: TestGameOptions['loads']): TestGame {
  const game = createTestGame({ content, files, loads })
  game.cradl.arrive('harbor', { via: 'menu' })
  game.spawnPawn()
  return game
}

test('input and wind wait for the end of the intro', () => {
  const game = arriveAtHarbor()
  expect(game.run(5)).toMatchObject({ intro: 'playing', input: 'Cinematic.LevelIntro', hud: false, audible: [] })
  expect(game.run(3)).toMatchObject({ intro: null, input: 'gameplay', hud: true, audible: ['wind'] })
})

test('a player who skips still gets the licence, once', () => {
  const game = arriveAtHarbor()
  game.runUntil(({ intro }) => intro === 'playing')
  game.cradl.skip()
  game.run(5)
  expect(game.eventsOf('cue').map(({ name }) => name)).toEqual(['grantLicence'])
})

test('a download that hangs does not strand the player', () => {
  const game = arriveAtHarbor({ 'intro.json': { result: 'hang' } })
  const { t } = game.runUntil(({ input }) => input === 'gameplay')
  expect(t).toBeCloseTo(game.cradl.settings.loadTimeoutSeconds, 1)
  expect(game.eventsOf('introEnded')).toMatchObject([{ outcome: 'failed' }])
})
