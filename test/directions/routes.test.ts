import { describe, expect, it } from 'vitest'
import { directed, playing } from '../support/directed.js'

describe('a walk in 3D', () => {
  const actors = { Player: { x: 10, y: 20, z: 30 }, Gate: { x: 30, y: 50, z: 90 } }

  it('takes the time of its length in all three axes', () => {
    const game = playing('>>> walk Player to Gate speed=35\nDone.', { actors })
    game.run(1)
    expect(['x', 'y', 'z'].map((axis) => game.shown('Player', axis))).toEqual(
      [20, 35, 60].map((at) => expect.closeTo(at)),
    )
  })

  it('stops short along its line', () => {
    const game = playing('>>> walk Player to Gate stop=7\nDone.', { actors })
    game.finish()
    expect(game.actors.Player).toMatchObject({ x: expect.closeTo(28), y: expect.closeTo(47), z: expect.closeTo(84) })
  })
})

describe('a walk that stops short', () => {
  it.each([
    ['on an earlier leg', 450, { x: 250, y: 0 }],
    ['at a corner', 400, { x: 300, y: 0 }],
    ['where it stands, if that is near enough', 900, { x: 0, y: 0 }],
  ])('ends %s', (_, stop, place) => {
    const game = playing(`>>> walk Player to Gate via=grid stop=${stop}\nDone.`)
    game.finish()
    expect([game.actors.Player, game.problems]).toMatchObject([place, []])
    expect(game.actors.Player).not.toHaveProperty('z')
  })
})

it('names a route of the game’s that has a point which is no place, and goes on', () => {
  const game = directed('>>> walk Player to Gate\n>>> give key')
  game.cradl.setRoutes(() => [{ x: 5 }])
  game.cradl.play('scene')
  game.finish()
  expect(game.problems).toEqual([expect.stringContaining("the game's route has a point that is no place")])
  expect(game.log).toContain('give key')
})

it('gives no depth to an actor that is placed in 2D', () => {
  const game = playing('>>> place Mom at Kitchen\nDone.')
  game.finish()
  expect(game.log).toEqual(['Mom.x=100', 'Mom.y=50'])
})
