import { expect, it } from 'vitest'
import { cockpits, keeper, pilots, ships } from './cast.js'

it.each([keeper, ...pilots, ...cockpits, ...ships])(
  '$file keeps its frames 4 pixels apart, so that none bleeds',
  (rig) => {
    const frames = rig.pictures.flatMap(({ name, image, rect }) => (image && rect ? [{ name, rect }] : []))
    const near = frames.flatMap(({ name, rect: [x, y, width, height] }, index) =>
      frames
        .slice(index + 1)
        .filter(({ rect: [left, top, wide, high] }) => {
          return Math.max(left - x - width, x - left - wide, top - y - height, y - top - high) < 4
        })
        .map((other) => `${name} and ${other.name}`),
    )
    expect(frames.length).toBeGreaterThan(3)
    expect(near).toEqual([])
  },
)
