import { Euler, MathUtils, PerspectiveCamera, Quaternion, Vector3 } from 'three'
import { describe, expect, it } from 'vitest'
import { blendCameras } from '../../src/sequence/camera-blend.js'
import { faultsOf, keys, play, track } from './support.js'

const WHOLE = keys([0, 0], [10, 1])
const euler = (...degrees) => new Quaternion().setFromEuler(new Euler(...degrees.map(MathUtils.degToRad), 'YXZ'))
const turnOf = (values) => new Quaternion(...['x', 'y', 'z', 'w'].map((part) => values[`quaternion.${part}`]))
const aimOf = ({ quaternion: { x, y, z, w } }) => new Quaternion(x, y, z, w)
const expectSame = (ours, theirs) => expect(ours.angleTo(theirs)).toBeLessThan(1e-6)

function oneCamera(camera, rest = {}, places = {}) {
  return play({ cameras: [{ binding: 'Cam', ...camera }], shots: [{ time: 0, camera: 'Cam' }], ...rest }, {}, places)
}

describe('a 3D camera', () => {
  it('is one only where the file says so', () => {
    expect(Object.keys(oneCamera({ x: 1 }).at(0).camera)).toEqual(['x', 'y', 'zoom', 'roll', 'shake'])
    const keyed = oneCamera({}, { tracks: [track('Cam', 'fov', [0, 30], [10, 90])] })
    expect(keyed.at(5).camera).toMatchObject({ z: 0, fov: 60 })
  })

  it("turns by pitch and yaw as three.js's does", () => {
    expectSame(aimOf(oneCamera({ pitch: -30, yaw: 120 }).at(0).camera), euler(-30, 120, 0))
  })

  it("follows one binding and looks at another, as three.js's lookAt does", () => {
    const places = { Player: { x: 1, y: 0, z: 2 }, Boss: { x: -8, y: 1, z: 9 } }
    const { camera } = oneCamera({ follow: 'Player', y: 3, z: 5, lookAt: 'Boss', lookY: 2 }, {}, places).at(0)
    const theirs = new PerspectiveCamera()
    theirs.position.set(1, 3, 7)
    theirs.lookAt(-8, 3, 9)
    expect(camera).toMatchObject({ x: 1, y: 3, z: 7 })
    expectSame(aimOf(camera), theirs.quaternion)
  })

  it('looks at a point, straight down too, as far as lookWeight says', () => {
    expectSame(aimOf(oneCamera({ y: 9, yaw: 40, lookY: 0 }).at(0).camera), euler(-90, 40, 0))
    expectSame(aimOf(oneCamera({ lookX: -5, lookWeight: 0.5 }).at(0).camera), euler(0, 45, 0))
  })

  it('blends the short way, between shots and to the host', () => {
    const { at } = play({
      cameras: [
        { binding: 'A', yaw: 170, z: 0, fov: 40 },
        { binding: 'B', yaw: -170, z: 10, fov: 80 },
      ],
      shots: [
        { time: 0, camera: 'A' },
        { time: 2, camera: 'B', blend: 2, ease: 'linear' },
      ],
    })
    const { camera } = at(3)
    expect(camera).toMatchObject({ z: 5, fov: 60 })
    expectSame(aimOf(camera), euler(0, 180, 0))
    const host = { x: 0, y: 0, z: 25, zoom: 1, roll: 0, fov: 60, quaternion: euler(80, 20, 30) }
    const exit = blendCameras(camera, host, 0.25)
    expect(exit.z).toBe(10)
    expectSame(aimOf(exit), aimOf(camera).slerp(host.quaternion, 0.25))
  })

  it('shakes along all three axes, by an amount that can be taken off', () => {
    const { x, z, shake } = oneCamera({ x: 2, z: 3, shake: 1 }).at(1.23).camera
    expect(new Set([0, shake.x, shake.y, shake.z]).size).toBe(4)
    expect([x - shake.x, z - shake.z]).toEqual([expect.closeTo(2), expect.closeTo(3)])
  })
})

describe('rotations', () => {
  it("turn evenly between keys, through the pole too, as three.js's slerp does", () => {
    const last = euler(10, 20, 30)
    const list = keys([0, [80, 0, 0]], [4, [80, 180, 180]], [8, last.toArray().map((part) => part * -2)])
    const { values, sequence } = play({ rotations: [{ binding: 'Ship', keys: list, keep: true }] })
    expectSame(turnOf(values(2).Ship), euler(90, 0, 0))
    expectSame(turnOf(values(5).Ship), euler(80, 180, 180).slerp(last, 0.25))
    expectSame(turnOf(Object.fromEntries(sequence.kept.map(({ property, value }) => [property, value]))), last)
  })

  it('overshoot about the same axis, and aim a camera', () => {
    const rotations = [
      { binding: 'Cam', keys: keys([0, [0, 0, 0], [1 / 3, 2, 2 / 3, 2]], [4, [0, 40, 0]], [8, [50, 0, 0]]) },
    ]
    expectSame(aimOf(oneCamera({}, { rotations }).at(2).camera), euler(0, 65, 0))
  })
})

describe('a 3D path', () => {
  const along = (values, axis) => new Vector3(...axis).applyQuaternion(turnOf(values))
  const circle = Array.from({ length: 9 }, (_, step) => [
    0,
    10 - 10 * Math.cos((step * Math.PI) / 4),
    10 * Math.sin((step * Math.PI) / 4),
  ])

  it('is walked at an even speed, with +z ahead, and loops with no flip', () => {
    const { values } = play({ paths: [{ binding: 'Jet', points: circle, orient: true, keys: WHOLE }] })
    const frames = Array.from({ length: 501 }, (_, step) => values(step / 50).Jet)
    const moves = frames
      .slice(1)
      .map(({ x, y, z }, index) => new Vector3(x, y, z).sub(frames[index] as unknown as Vector3))
    moves.forEach((move, index) => {
      expect(move.length() / moves[0].length()).toBeCloseTo(1, 2)
      expect(along(frames[index], [0, 0, 1]).angleTo(move)).toBeLessThan(0.03)
      expect(turnOf(frames[index]).angleTo(turnOf(frames[index + 1]))).toBeLessThan(0.05)
    })
    expect([0, 250, 500].map((index) => Math.round(along(frames[index], [0, 1, 0]).y))).toEqual([1, -1, 1])
  })

  it.each([1, -1])('is upright after a vertical start towards z = %d', (z) => {
    const points = [
      [0, 0, 0],
      [0, 10, 0],
      [0, 12, 30 * z],
    ]
    const { values } = play({ paths: [{ binding: 'Jet', points, orient: true, keys: WHOLE }] })
    expect(along(values(10).Jet, [0, 1, 0]).y).toBeGreaterThan(0.9)
  })

  it('turns a camera to look along it, and joins marks in depth', () => {
    const paths = [{ binding: 'Cam', points: ['A', 'B'], dimensions: 3, orient: true, keys: WHOLE }]
    const { at } = oneCamera({}, { paths })
    at(0).setMarks({ A: { x: 0, y: 1, z: 4 }, B: { x: 10, y: 1, z: 4 } })
    expect(at(5).camera).toMatchObject({ x: expect.closeTo(5), y: 1, z: 4 })
    expectSame(aimOf(at(5).camera), euler(0, -90, 0))
  })

  it('refuses a flat point, a second driver of its turn, and a field of view that is none', () => {
    expect(
      faultsOf({
        paths: [
          {
            binding: 'Jet',
            points: [
              [0, 0, 0],
              [1, 1],
            ],
            orient: true,
            keys: WHOLE,
          },
        ],
        rotations: [{ binding: 'Jet', keys: keys([0, [0, 0, 0, 0]]) }],
        cameras: [{ binding: 'Cam' }],
        tracks: [track('Cam', 'fov', [0, 180])],
      }),
    ).toEqual([
      expect.stringContaining('paths[0].points[1]: expected [x, y, z]'),
      expect.stringContaining('rotations[0]: paths[0] already drives "quaternion.x"'),
      expect.stringContaining('rotations[0].keys[0].value: [0,0,0,0] is no rotation'),
      expect.stringContaining('fov must be between 0 and 180'),
    ])
  })
})
