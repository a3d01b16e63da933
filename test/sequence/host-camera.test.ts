import { describe, expect, it } from 'vitest'
import { blendCameras } from '../../src/sequence/camera-blend.js'
import { play } from './support.js'

const cameras = [{ binding: 'A', x: 100, zoom: 4 }]
const shots = [
  { time: 0, camera: 'A', blend: 2, ease: 'linear' },
  { time: 4, camera: null, blend: 2, ease: 'linear' },
]

function viewer(host, data = { cameras, shots }) {
  const pose = play(data).at(0)
  return (time) => {
    pose.sampleAt({ time }, { locate: () => undefined, camera: () => host })
    return pose.camera && [pose.camera.x, pose.camera.zoom]
  }
}

describe("a blend with the host's camera", () => {
  it('runs against its live values, from the first shot on', () => {
    const host = { x: 20, y: 0, zoom: 1, roll: 0 }
    const viewAt = viewer(host)
    expect([0, 1, 3, 4].map(viewAt)).toEqual([
      [20, 1],
      [60, 2],
      [100, 4],
      [100, 4],
    ])
    host.x = -100
    expect([5, 6].map(viewAt)).toEqual([[0, 2], null])
  })

  it('is a cut when the host gives none', () => {
    expect([0, 1, 4, 5].map(viewer(undefined))).toEqual([[100, 4], [100, 4], null, null])
  })

  it('does not jump when another begins inside it', () => {
    const back = { time: 5, camera: 'A', blend: 2, ease: 'linear' }
    const viewAt = viewer({ x: 0, y: 0, zoom: 4, roll: 0 }, { cameras, shots: [...shots, back] })
    expect([5, 6, 7].map((time) => viewAt(time)[0])).toEqual([50, 50, 100])
  })
})

describe('a blend of roll', () => {
  it('goes the short way round, between shots and in an exit', () => {
    const { at } = play({
      cameras: [
        { binding: 'A', roll: 350 },
        { binding: 'B', roll: 10 },
      ],
      shots: [
        { time: 0, camera: 'A' },
        { time: 2, camera: 'B', blend: 2 },
      ],
    })
    expect([at(3).camera.roll % 360, at(4).camera.roll]).toEqual([expect.closeTo(0), 10])
    const rolled = (roll) => ({ x: 0, y: 0, zoom: 1, roll })
    expect(blendCameras(rolled(10), rolled(350), 0.25).roll).toBe(5)
  })

  it('leaves the keys of one track as written', () => {
    const tracks = [
      {
        binding: 'A',
        property: 'roll',
        keys: [
          { time: 0, value: 350 },
          { time: 10, value: 10 },
        ],
      },
    ]
    expect(play({ cameras, shots: [{ time: 0, camera: 'A' }], tracks }).at(5).camera.roll).toBe(180)
  })
})
