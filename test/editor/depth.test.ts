import { describe, expect, it } from 'vitest'
import { alongSight } from '../../src/apps/editor/sequence/camera.js'
import { distance } from '../../src/apps/editor/sequence/places.js'
import { inspectSequence } from '../../src/assets/sequence/read.js'
import { INTRO, openEditor } from './session.js'

const ROBOT = { x: 2, y: 0, z: -1, rotation: 0 }
const GATE = { x: 10, y: 1, z: 20, rotation: 0 }
const HOMES = { Robot: ROBOT, Gate: GATE }
const near = ({ x, y, z }) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1), z: expect.closeTo(z, 1) })
const keys = (...values) => values.map((value, time) => ({ time: 4 * time, value }))
const filming = (camera, more = {}) => ({
  cameras: [{ binding: 'Eye', ...camera }],
  shots: [{ time: 0, camera: 'Eye' }],
  ...more,
})

async function staged(more) {
  const editor = await openEditor({ [INTRO]: { version: 1, duration: 6, ...more } })
  const places = new Map(Object.entries(HOMES))
  editor.posed.value = { ...editor.posed.value, places, homes: places }
  editor.seek(2)
  function played() {
    const pose = inspectSequence(INTRO, editor.textOf).sequence.createPose()
    pose.setMarks(HOMES)
    pose.sample(2, (name) => HOMES[name])
    return pose
  }
  return {
    ...editor,
    ...(await import('../../src/apps/editor/viewport/shot.js')),
    ...(await import('../../src/apps/editor/details/specs.js')),
    played,
    placeOf: (name) => {
      const values = played().bindings.find(({ binding }) => binding === name)
      return { x: values.get('x'), y: values.get('y'), z: values.get('z') }
    },
  }
}

describe.each([
  ['aimed by angles', filming({ z: 3, yaw: 170 })],
  ['that rides with what it watches', filming({ follow: 'Robot', lookAt: 'Robot', lookY: 1, z: 3 })],
  ['that looks at a place from an origin', filming({ lookX: 4, z: 3 }, { origin: 'Gate' })],
  [
    'with tracks',
    filming({ z: 3 }, { tracks: ['x', 'yaw'].map((property) => ({ binding: 'Eye', property, keys: keys(0, 8) })) }),
  ],
])('a 3D camera %s', (_, file) => {
  it('stands and looks where its handles are put, and shows them there', async () => {
    const editor = await staged(file)
    const [eye, target] = [
      { x: -3, y: 4, z: 6 },
      { x: 5, y: 0.5, z: -2 },
    ]
    editor.edit('Move', (data) => editor.standCamera(data, data.cameras[0], 2, eye))
    editor.edit('Aim', (data) => editor.aimCamera(data, data.cameras[0], 2, eye, target))
    const { camera } = editor.played()
    expect(camera).toMatchObject(near(eye))
    expect(alongSight(camera, distance(eye, target))).toEqual(near(target))
    const shown = editor.shot.value
    expect(shown.pose).toMatchObject(near(eye))
    expect(shown.target).toEqual(near(alongSight(camera, distance(eye, shown.target))))
  })

  it('shows the same after a change of origin, and of what it follows', async () => {
    const editor = await staged(file)
    const ahead = () => [0, 5].map((far) => alongSight(editor.played().camera, far))
    const before = ahead().map(near)
    editor.setOrigin(file.origin ? undefined : 'Gate')
    expect(ahead()).toEqual(before)
    editor.edit('Follow', (data) =>
      editor.setFollow(data.cameras[0], data.cameras[0].follow ? undefined : 'Robot', data),
    )
    expect(ahead()).toEqual(before)
  })
})

it("draws a shot's own camera in the middle of a blend, and a frustum that rolls with it", async () => {
  const editor = await staged({
    cameras: [
      { binding: 'A', z: 50 },
      { binding: 'B', x: 1, z: 2, fov: 90, roll: 90 },
    ],
    shots: [
      { time: 0, camera: 'A' },
      { time: 1, camera: 'B', blend: 2 },
    ],
  })
  const { binding, pose } = editor.shot.value
  expect([binding, pose]).toMatchObject(['B', { x: 1, y: 0, z: 2 }])
  expect(editor.frustumOf(pose, 1, 2).at(-1)).toEqual(near({ x: 2.5, y: 0, z: 1 }))
  editor.selectBinding('A')
  expect(editor.shot.value.pose.z).toBe(50)
})

it("stands the player's stand-in, and starts a new z track, where a 3D game has them", async () => {
  const editor = await staged({})
  editor.posed.value = {
    ...editor.posed.value,
    places: new Map([
      ['Player', GATE],
      ['Robot', ROBOT],
    ]),
  }
  await editor.add('ship', 0)
  await editor.add('tracks', 0, { Binding: 'Robot', Property: 'z' })
  expect([editor.placeOf('PlayerProxy'), editor.placeOf('Robot').z]).toEqual([near(GATE), ROBOT.z])
})

describe('a 3D path', () => {
  const walk = (more) => ({
    paths: [
      {
        binding: 'Robot',
        points: [
          [0, 0, 0],
          [0, 0, 10],
          [6, 0, 10],
        ],
        keys: keys(0, 1),
        ...more,
      },
    ],
  })

  it.each([true, false])('takes its actor to where it is dragged, with auto-key %s', async (autoKey) => {
    const editor = await staged(walk({ straight: true }))
    editor.autoKey.value = autoKey
    editor.edit('Move', (data) => editor.writePosition(data, 'Robot', 2, { x: 0, y: 0, z: 4 }))
    expect(editor.placeOf('Robot')).toEqual(near({ x: 0, y: 0, z: 4 }))
  })

  it('stays a 3D one while its ends become marks, and points again', async () => {
    const editor = await staged(
      walk({
        points: [
          [0, 0, 0],
          [0, 0, 10],
        ],
      }),
    )
    const set = (end, mark) =>
      editor.edit('Set', ({ paths: [path] }) => editor.SPECS.paths.fields(path)[end].access.write(path, mark))
    set('from', 'Robot')
    set('to', 'Gate')
    expect(editor.placeOf('Robot')).toEqual(near({ x: 6, y: 0.5, z: 9.5 }))
    set('to', undefined)
    expect(editor.dataOf().paths[0].points).toEqual(['Robot', [10, 1, 20]])
  })
})

it('leaves a camera looking and standing as it did when the prop that it watched is deleted', async () => {
  const tracks = Object.entries({ x: 2, y: 1, z: -6 }).map(([property, value]) => ({
    binding: 'Box',
    property,
    keys: keys(value),
  }))
  const editor = await staged({
    ...filming({ follow: 'Box', lookAt: 'Box', x: 3, z: 3 }),
    shots: [{ time: 0, camera: 'Eye', around: 'Box' }],
    props: [{ binding: 'Box', rig: 'props/gate.json' }],
    tracks,
  })
  const ahead = () => [0, 5].map((far) => alongSight(editor.played().camera, far))
  const before = ahead().map(near)
  editor.select([['props', 0]])
  editor.deleteSelection()
  expect(editor.textOf(INTRO)).not.toContain('Box')
  expect(ahead()).toEqual(before)
})
