import { expect, it } from 'vitest'
import { marksOf } from '../../src/adapters/phaser/tiled-marks.ts'

const placesOf = (orientation, objects) =>
  marksOf({ orientation, tileWidth: 64, tileHeight: 32, objects: [{ objects }] }).map(([, { x, y }]) =>
    [x, y].map(Math.round),
  )

it('marks the middle of a rectangle, turned or not, and of a tile object', () => {
  const area = { name: 'A', x: 10, y: 100, width: 20, height: 8 }
  expect(placesOf(0, [area, { ...area, rotation: 90 }, { ...area, gid: 3 }, { ...area, name: '' }])).toEqual([
    [20, 104],
    [6, 110],
    [20, 96],
  ])
})

it('projects an isometric map’s objects onto its tiles', () => {
  // Phaser draws the tile of column 2 and row 1 from (32, 48), 64 wide and 32 high.
  const point = { name: 'A', point: true, x: 80, y: 48 }
  expect(placesOf(1, [point, { name: 'B', x: 64, y: 32, width: 32, height: 32 }])).toEqual([
    [64, 64],
    [64, 64],
  ])
})
