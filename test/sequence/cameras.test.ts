import { describe, expect, it } from 'vitest'
import { keys, play, track } from './support.js'

const CAMERAS = [
  { binding: 'A', x: 0 },
  { binding: 'B', x: 100, zoom: 4, roll: 30 },
  { binding: 'C', x: 1000 },
]

function oneCamera(camera, rest = {}, places = {}) {
  return play({ cameras: [{ binding: 'Cam', ...camera }], shots: [{ time: 0, camera: 'Cam' }], ...rest }, {}, places)
}

describe('shots', () => {
  it("cut at their times, from and back to the host's camera", () => {
    const shots = [
      { time: 6, camera: null },
      { time: 2, camera: 'A', blend: 1 },
      { time: 4, camera: 'B' },
    ]
    const { at, sequence } = play({ cameras: CAMERAS, shots })
    expect([1.9, 2, 3.9, 4, 6].map((time) => at(time).camera?.x)).toEqual([undefined, 0, 0, 100, undefined])
    expect(sequence.bindings).toEqual([])
  })

  it('blend from a shot that is still moving, with zoom changing by ratio', () => {
    const shots = [
      { time: 0, camera: 'A' },
      { time: 4, camera: 'B', blend: 2 },
    ]
    const { at } = play({ cameras: CAMERAS, shots, tracks: [track('A', 'x', [0, 0], [10, 10])] })
    expect(at(5).camera).toMatchObject({ x: expect.closeTo(52.5), zoom: expect.closeTo(2), roll: expect.closeTo(15) })
    expect(at(6).camera).toMatchObject({ x: 100, zoom: 4, roll: 30 })
  })

  it('do not jump when a blend begins inside another', () => {
    const shots = [
      { time: 0, camera: 'A' },
      { time: 2, camera: 'B', blend: 4, ease: 'linear' },
      { time: 4, camera: 'C', blend: 2, ease: 'linear' },
    ]
    const { at } = play({ cameras: CAMERAS, shots })
    expect([4, 5, 6].map((time) => at(time).camera?.x)).toEqual([50, 537.5, 1000])
  })
})

describe('a camera', () => {
  it('follows the player at an offset, wherever the host has it', () => {
    const places = { Player: { x: 7, y: 8 } }
    const { at, sequence } = oneCamera({ follow: 'Player', x: 100 }, {}, places)
    expect(at(1).camera).toMatchObject({ x: 107, y: 8 })
    places.Player = { x: -7, y: 0 }
    expect(at(1).camera).toMatchObject({ x: 93, y: 0 })
    expect(sequence.bindings).toEqual(['Player'])
  })

  it("prefers a target's tracks to the host's place, axis by axis", () => {
    const tracks = [track('Tug', 'x', [0, 0], [10, 50])]
    expect(oneCamera({ follow: 'Tug' }, { tracks }, { Tug: { x: 9, y: 3 } }).at(2).camera).toMatchObject({
      x: 10,
      y: 3,
    })
  })

  it('is pulled towards what it looks at by a keyed weight', () => {
    const tracks = [track('Cam', 'lookWeight', [0, 0], [10, 1])]
    const places = { Player: { x: 10, y: 0 }, Boss: { x: 110, y: 40 } }
    const { at } = oneCamera({ follow: 'Player', lookAt: 'Boss' }, { tracks }, places)
    expect(at(5).camera).toMatchObject({ x: 60, y: 20 })
  })

  it('ignores a missing target to look at, and leaves the view to the host if what it follows is missing', () => {
    expect(oneCamera({ x: 5, y: 6, lookAt: 'Lost' }).at(0).camera).toMatchObject({ x: 5, y: 6 })
    expect(oneCamera({ x: 5, y: 6, follow: 'Gone' }).at(0).camera).toBeNull()
  })

  it('rides a path', () => {
    const paths = [
      {
        binding: 'Cam',
        points: [
          [0, 0],
          [0, 80],
        ],
        keys: keys([0, 0], [10, 1]),
      },
    ]
    expect(oneCamera({}, { paths }).at(5).camera?.y).toBeCloseTo(40)
  })

  it('keeps zoom above 0 under an overshooting ease', () => {
    const tracks = [track('Cam', 'zoom', [0, 2, [0.3, 5, 0.7, 5]], [10, 1])]
    expect(oneCamera({}, { tracks }).at(5).camera?.zoom).toBeGreaterThan(0)
  })
})

describe('shake', () => {
  const shaken = (camera) => {
    const { at } = oneCamera({ shake: 10, ...camera })
    return Array.from({ length: 3000 }, (_, step) => at(step / 300).camera?.x as number)
  }

  it('repeats for a seed and differs between seeds', () => {
    expect(shaken({ seed: 4 })).toEqual(shaken({ seed: 4 }))
    expect(shaken({ seed: 4 })).not.toEqual(shaken({ seed: 5 }))
  })

  it('is smooth, centred and as wide as asked on screen', () => {
    const offsets = shaken({ zoom: 2 })
    expect(Math.max(...offsets.map(Math.abs))).toBeGreaterThan(4.5)
    expect(Math.max(...offsets.map(Math.abs))).toBeLessThanOrEqual(5)
    expect(Math.abs(offsets.reduce((sum, x) => sum + x) / offsets.length)).toBeLessThan(0.7)
    expect(Math.max(...offsets.slice(1).map((x, index) => Math.abs(x - offsets[index])))).toBeLessThan(0.75)
  })

  it('can be subtracted for a steady view', () => {
    const { x, roll, shake } = oneCamera({ x: 50, shake: 10, shakeRoll: 5 }).at(1.23).camera
    expect(shake.roll).not.toBe(0)
    expect([x - shake.x, roll - shake.roll]).toEqual([expect.closeTo(50), 0])
  })
})
