import { expect, test } from '@jest/globals'
import { createTestGame } from 'cradl/testing'

test('an intro plays to its end', () => {
  const game = createTestGame({
    content: { version: 1, levels: { harbor: { intro: { sequence: 'intro.json' } } } },
    files: { 'intro.json': { version: 1, duration: 1 } },
  })
  game.cradl.arrive('harbor', { via: 'menu' })
  game.spawnPawn()
  game.runUntil(({ input }) => input === 'gameplay')
  expect(game.eventsOf('introEnded')).toMatchObject([{ outcome: 'completed' }])
})
