import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { layOut, tailOf } from '../../src/adapters/dom/bubbles/layout.ts'

const screen = { width: 360, height: 640 }
const bark = (x, y, more) => ({ anchor: { x, y, height: 48 }, width: 120, height: 40, needed: false, ...more })
const apart = (a, b) => a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y
const between = (min, max) => fc.integer({ min, max })

describe('the layout of bubbles', () => {
  it('centres a lone bubble over its speaker, and points at the head', () => {
    const request = bark(180, 300)
    const [place] = layOut(screen, [], [request])
    expect(place).toEqual({ x: 120, y: 246, width: 120, height: 40 })
    expect(tailOf(screen, place, request.anchor)[1]).toEqual({ x: 180, y: 298 })
  })

  it('does not cover a speaker at the top of the screen', () => {
    const [place] = layOut(screen, [], [bark(180, 5)])
    expect(apart(place, { x: 164, y: 5, width: 32, height: 48 })).toBe(true)
  })

  it('keeps any crowd on screen, apart and off the obstacles, and stands still when nobody moves', () => {
    const barks = fc.tuple(between(-200, 560), between(-200, 840), between(50, 166), between(30, 70))
    const panel = { x: 8, y: 480, width: 344, height: 150 }
    fc.assert(
      fc.property(fc.array(barks, { maxLength: 12 }), (crowd) => {
        const requests = crowd.map(([x, y, width, height]) => bark(x, y, { width, height }))
        const places = layOut(screen, [panel], requests)
        expect(places.slice(0, 4)).not.toContain(null)
        const shown = places.filter(Boolean)
        for (const one of shown) {
          expect(Math.min(one.x, one.y, 360 - one.x - one.width, 640 - one.y - one.height)).toBeGreaterThan(0)
          expect([panel, ...shown].filter((other) => !apart(one, other))).toEqual([one])
        }
        const again = requests.map((request, index) => ({
          ...request,
          offset: places[index] && { x: places[index].x - request.anchor.x, y: places[index].y - request.anchor.y },
        }))
        expect(layOut(screen, [panel], again)).toEqual(places)
      }),
      { seed: 1, numRuns: 300 },
    )
  })

  it('leaves out a bark that has no room, but never a line that waits for the player', () => {
    const places = layOut(screen, [{ x: 0, y: 0, ...screen }], [bark(180, 300, { needed: true }), bark(100, 100)])
    expect(places).toEqual([{ x: 120, y: 246, width: 120, height: 40 }, null])
  })
})
