import { expect, it } from 'vitest'
import { alongSight } from '../../src/apps/editor/sequence/camera.js'
import { dollied, orbited, slid } from '../../src/apps/editor/viewport/orbit.js'
import { inspectSequence } from '../../src/assets/sequence/read.js'
import { INTRO, openEditor } from './session.js'

const ROBOT = { x: 2, y: 0, z: -1, rotation: 0 }
const LEVEL = { x: 0, y: 5, z: 5, zoom: 1, roll: 0, fov: 40, quaternion: { x: 0, y: 0, z: 0, w: 1 } }
/** It looks down by 45 degrees, at the world's origin. */
const ABOVE = { ...LEVEL, quaternion: { x: -Math.sin(Math.PI / 8), y: 0, z: 0, w: Math.cos(Math.PI / 8) } }
const near = ({ x, y, z }) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1), z: expect.closeTo(z, 1) })

it('circles, slides along and nears the ground that it looks at', () => {
  const round = orbited(ABOVE, 300, 0)
  expect(round).toMatchObject(near({ x: -5, y: 5, z: 0 }))
  expect(alongSight(round, Math.hypot(5, 5))).toEqual(near({ x: 0, y: 0, z: 0 }))
  expect(dollied(ABOVE, 2)).toMatchObject(near({ x: 0, y: 2.5, z: 2.5 }))
  expect(slid({ ...ABOVE, fov: 90 }, 0.5, 0.5)).toMatchObject(near({ x: -Math.hypot(5, 5), y: 10, z: 0 }))
})

it.each([
  ['no camera', undefined],
  ['a flat camera', {}],
  ['a follower', { follow: 'Robot', z: 3 }],
  ['one that watches', { follow: 'Robot', lookAt: 'Robot', lookY: 1, z: 3, roll: 10 }],
  ['one that looks at a place', { lookX: 4, z: 3 }],
])('makes the shot of %s show the view', async (_, camera) => {
  const cast = camera && {
    cameras: [{ binding: 'Eye', ...camera }],
    shots: [{ time: 0, camera: 'Eye' }],
    tracks: [{ binding: 'Eye', property: 'x', keys: [{ time: 0, value: 1 }] }],
  }
  const editor = await openEditor({ [INTRO]: { version: 1, duration: 6, ...cast } })
  editor.posed.value = { ...editor.posed.value, places: new Map([['Robot', ROBOT]]) }
  const view = orbited(ABOVE, 100, -40)
  editor.seek(2)
  expect(editor.shootView(view, camera && 'Eye')).toBe(true)
  const pose = inspectSequence(INTRO, editor.textOf).sequence.createPose()
  pose.sample(2, () => ROBOT)
  expect(pose.camera).toMatchObject({ ...near(view), fov: 40, roll: 0 })
  expect(alongSight(pose.camera, 3)).toEqual(near(alongSight(view, 3)))
})
