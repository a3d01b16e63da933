import { Quaternion, Vector3 } from 'three'
import { expect, it } from 'vitest'
import { keys, play, track } from './support.js'

const WHOLE = keys([0, 0], [10, 1])

it('walks a straight path along its segments, at an even speed', () => {
  const points = [
    [0, 0],
    [640, 0],
    [640, 320],
  ]
  const { values } = play({
    paths: [{ binding: 'Guard', points, straight: true, orient: true, keys: keys([0, 0], [6, 1]) }],
  })
  const places = [2, 3.9, 5].map((time) => Object.values(values(time).Guard))
  expect(places).toEqual(
    [
      [320, 0, 0],
      [624, 0, 0],
      [640, 160, 90],
    ].map((place) => place.map((part) => expect.closeTo(part))),
  )
})

it.each([
  ['a flier', {}, [34, 34]],
  ['one who is left there', { keep: true }, [34, 0]],
  ['a walker', { walk: 'walk' }, [0, 0]],
])('leans %s on a slope by %j', (_, more, leans) => {
  const { values } = play({
    paths: [
      {
        binding: 'A',
        points: [
          [0, 0, 0],
          [3, 2, 0],
        ],
        orient: true,
        keys: WHOLE,
        ...more,
      },
    ],
  })
  const leanAt = (time) => {
    const turn = new Quaternion(...[...'xyzw'].map((part) => values(time).A[`quaternion.${part}`]))
    expect(new Vector3(0, 0, 1).applyQuaternion(turn).x).toBeGreaterThan(0.8)
    return Math.round((new Vector3(0, 1, 0).applyQuaternion(turn).angleTo(new Vector3(0, 1, 0)) * 180) / Math.PI)
  }
  expect([5, 10].map(leanAt)).toEqual(leans)
})

it('drives and keeps nothing that is measured from a missing mark', () => {
  const { at } = play({
    paths: [
      { binding: 'Guard', points: ['Guard', 'Gone'], walk: 'walk', keep: true, keys: WHOLE },
      { binding: 'Hen', points: ['Hen', [8, 0]], keep: true, keys: WHOLE },
    ],
  })
  at(0).setMarks({ Guard: { x: 1, y: 2 }, Hen: { x: 0, y: 0 } })
  const guard = at(5).bindings.find(({ binding }) => binding === 'Guard')
  expect([guard.get('x'), guard.get('y'), guard.clip]).toEqual([undefined, undefined, null])
  expect(
    at(5)
      .keptValues()
      .map(({ binding }) => binding),
  ).toEqual(['Hen', 'Hen'])
})

it('drives no position and no camera from a missing origin', () => {
  const { at } = play({
    origin: 'Gone',
    tracks: [{ ...track('Door', 'x', [0, 4]), keep: true }, track('Door', 'alpha', [0, 0.5])],
    cameras: [{ binding: 'Shot', x: 3 }],
    shots: [{ time: 0, camera: 'Shot' }],
  })
  at(0).setMarks({})
  const door = at(1).bindings.find(({ binding }) => binding === 'Door')
  expect([door.get('x'), door.get('alpha'), at(1).camera, at(1).keptValues()]).toEqual([undefined, 0.5, null, []])
})

it.each([
  [{}, { x: 300, y: 200 }],
  [{ follow: 'Player' }, { x: 7, y: 9 }],
])('adds a shot that only shakes to the game’s own camera: %j', (more, centre) => {
  const pose = play({ cameras: [{ binding: 'Jolt', shake: 4, ...more }], shots: [{ time: 0, camera: 'Jolt' }] }).at(0)
  pose.sampleAt(
    { time: 1.03 },
    { locate: () => ({ x: 7, y: 9 }), camera: () => ({ x: 300, y: 200, zoom: 0.8, roll: 0 }) },
  )
  const { x, y, zoom, shake } = pose.camera
  expect([x - shake.x, y - shake.y, zoom]).toEqual([expect.closeTo(centre.x), expect.closeTo(centre.y), 0.8])
  expect(shake.x).not.toBe(0)
})

it('swings a blend round its subject, and keeps that in the middle', () => {
  const cameras = [
    { binding: 'Front', follow: 'Guard', y: 2, z: 4, lookAt: 'Guard' },
    { binding: 'Back', follow: 'Guard', x: 0.1, y: 2, z: -4, lookAt: 'Guard' },
  ]
  const shots = [
    { time: 0, camera: 'Front' },
    { time: 1, camera: 'Back', blend: 2, around: 'Guard' },
  ]
  const { at } = play({ cameras, shots }, {}, { Guard: { x: 10, y: 0, z: 20 } })
  for (const time of [1.5, 2, 2.5]) {
    const { x, y, z, quaternion } = at(time).camera
    const toGuard = new Vector3(10 - x, -y, 20 - z)
    const aim = new Vector3(0, 0, -1).applyQuaternion(new Quaternion().copy(quaternion))
    expect([toGuard.length(), aim.angleTo(toGuard)]).toEqual([expect.closeTo(Math.hypot(2, 4)), expect.closeTo(0)])
  }
})
