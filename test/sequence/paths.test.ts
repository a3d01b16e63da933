import { describe, expect, it } from 'vitest'
import { keys, play } from './support.js'

const WINDING = [
  [0, 0],
  [500, 0],
  [520, 30],
  [300, 400],
  [-100, 380],
]

function fly(points, timing = keys([0, 0], [10, 1])) {
  const { values } = play({ paths: [{ binding: 'Ship', points, orient: true, keys: timing }] })
  return (time) => values(time).Ship
}

function walk(at, steps) {
  return Array.from({ length: steps + 1 }, (_, step) => at((10 * step) / steps))
}

describe('paths', () => {
  const trail = walk(fly(WINDING), 2000)
  const moves = trail.slice(1).map((to, index) => ({ dx: to.x - trail[index].x, dy: to.y - trail[index].y }))

  it('passes through every point', () => {
    for (const [x, y] of WINDING) {
      expect(Math.min(...trail.map((spot) => Math.hypot(spot.x - x, spot.y - y)))).toBeLessThan(0.5)
    }
  })

  it('keeps an even speed however the points are spaced', () => {
    const speeds = moves.map(({ dx, dy }) => Math.hypot(dx, dy))
    expect(Math.max(...speeds) / Math.min(...speeds)).toBeLessThan(1.01)
  })

  it('faces the way it moves, without a kink', () => {
    const turn = (from, to) => Math.abs(((to - from + 540) % 360) - 180)
    moves.forEach(({ dx, dy }, index) => {
      expect(turn(trail[index].rotation, (Math.atan2(dy, dx) * 180) / Math.PI)).toBeLessThan(3)
    })
    expect(
      fly([
        [0, 0],
        [0, 9],
      ])(5).rotation,
    ).toBe(90)
  })

  it('runs straight on when an ease overshoots', () => {
    const at = fly(
      [
        [0, 0],
        [100, 0],
      ],
      keys([0, 0, [0.3, 2, 0.7, 2]], [10, 1]),
    )
    expect(at(5)).toEqual({ x: expect.closeTo(162.5), y: 0, rotation: 0 })
  })

  it('copes with repeated points and with doubling back', () => {
    expect(
      fly([
        [5, 6],
        [5, 6],
      ])(5),
    ).toEqual({ x: 5, y: 6, rotation: 0 })
    const there = walk(
      fly([
        [0, 0],
        [100, 0],
        [100, 0],
        [0, 0],
      ]),
      4,
    )
    expect(there.map(({ x }) => x)).toEqual([0, 50, 100, 50, 0].map((x) => expect.closeTo(x, 1)))
  })

  it('leaves rotation alone unless it orients', () => {
    const { at } = play({ paths: [{ binding: 'Ship', points: WINDING, keys: keys([0, 0]) }] })
    expect(at(0).bindings[0].properties).toEqual(['x', 'y'])
  })
})
