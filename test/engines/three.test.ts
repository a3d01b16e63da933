import { readFileSync } from 'node:fs'
import {
  AnimationClip,
  AnimationMixer,
  Euler,
  Group,
  NumberKeyframeTrack,
  PointLight,
  Quaternion,
  Scene,
  Vector3,
} from 'three'
import { expect, it } from 'vitest'
import { box, near, setUp, still } from './three-support.ts'

it('shows a sequence only while the scene renders, and puts back every bit', async () => {
  const { scene, render, play } = setUp({
    duration: 1,
    tracks: [
      still('Crate', 'z', 3),
      still('Crate', 'scale', 2),
      still('Crate', 'scaleY', 3),
      still('Crate', 'color', '#ff8800'),
      still('Crate', 'visible', false),
      still('Lid', 'rotation.x', 1),
      still('Lid', 'material.opacity', 0.5),
      still('Lamp', 'intensity', 7),
    ],
    rotations: [{ binding: 'Crate', keys: [{ time: 0, value: [0, 1, 0, 0] }] }],
  })
  const [crate, lid, lamp] = [box('Crate'), box('Lid'), Object.assign(new PointLight(), { name: 'Lamp' })]
  crate.rotation.set(0.1, 4, 0.3)
  lid.quaternion.set(1, 2, 3, 4).normalize()
  lid.position.x = 1
  scene.add(crate.add(lid), lamp).updateMatrixWorld()
  const own = () =>
    [crate, lid, lamp].map((object) =>
      JSON.stringify([
        object.position,
        object.rotation,
        object.quaternion,
        object.scale,
        object.matrixWorld,
        object.visible,
        object.intensity,
        object.material?.opacity,
        { ...object.material?.color },
      ]),
    )
  const before = own()
  await play()

  const seen = render(() => {
    render() // As a mirror does.
    return [
      ...new Vector3().setFromMatrixPosition(lid.matrixWorld),
      ...crate.scale,
      crate.material.color.getHex(),
      +crate.visible,
      lid.rotation.x,
      lid.material.opacity,
      lamp.intensity,
    ]
  })
  expect(seen).toEqual(near([-2, 0, 3, 2, 6, 2, 0xff8800, 0, 1, 0.5, 7]))
  expect(own()).toEqual(before)
})

it('frames a shot through a camera that hangs from the player, and blends back to it', async () => {
  const { scene, camera, cradl, tick, render, play } = setUp(
    {
      duration: 0.5,
      cameras: [{ binding: 'Shot', x: 10, y: 2, z: 0, fov: 30, lookX: 0, lookY: 2, lookZ: 0 }],
      shots: [{ time: 0, camera: 'Shot' }],
    },
    { exit: { blend: 1 } },
  )
  const player = new Group().add(camera)
  player.rotation.y = -1
  camera.position.set(0, 3, 5)
  scene.add(player)
  const shown = () => [
    ...camera.getWorldPosition(new Vector3()),
    ...camera.getWorldDirection(new Vector3()),
    camera.fov,
  ]
  const playback = await play()
  expect(render(shown)).toEqual(near([10, 2, 0, -1, 0, 0, 30]))
  expect(cradl.view.toScreen({ x: 0, y: 2, z: 0 })).toEqual({ x: expect.closeTo(100), y: expect.closeTo(50) })
  expect(cradl.view.toScreen({ x: 20, y: 2, z: 0 })).toBeNull()
  const ground = { x: -3, y: 0, z: 1 }
  expect(Object.values(cradl.view.toWorld(cradl.view.toScreen(ground)))).toEqual(near([-3, 0, 1]))
  expect([camera.fov, ...camera.position]).toEqual([50, 0, 3, 5])

  const frames = []
  while (!playback.outcome) {
    player.position.x += 0.05
    tick(1 / 60)
    frames.push(render(shown))
  }
  const stepTo = (index) => Math.hypot(...frames.at(index).map((value, at) => value - frames.at(index - 1)[at]))
  expect(frames.at(-1)).toEqual(near(shown()))
  expect(stepTo(-1)).toBeLessThan(0.06)
})

it('eases an object to its own place and turn, the short way round', async () => {
  const { scene, tick, render, play } = setUp(
    {
      duration: 0.1,
      tracks: [still('Crate', 'position.z', 4)],
      rotations: [{ binding: 'Crate', keys: [{ time: 0, value: [0, Math.sin(1.5), 0, Math.cos(1.5)] }] }],
    },
    { exit: { blend: 1 } },
  )
  const crate = box('Crate')
  crate.rotation.y = -3
  scene.add(crate)
  const playback = await play()
  const frames = []
  while (!playback.outcome)
    frames.push(
      tick(1 / 60) ??
        render(() => [
          crate.position.z,
          crate.quaternion.angleTo(new Quaternion().setFromEuler(new Euler(0, Math.PI, 0))),
        ]),
    )
  expect(Math.max(...frames.map(([, angle]) => angle))).toBeLessThan(0.15)
  expect(frames[0][0]).toBe(4)
  expect(frames.at(-2)[0]).toBeLessThan(0.02)
})

it('scrubs clips over the game’s own mixer, looping or once', async () => {
  const { scene, cradl, problems, tick, render, play } = setUp({
    duration: 9,
    clips: [
      { time: 0, binding: 'Robot', clip: 'wave' },
      { time: 4, binding: 'Robot', clip: 'fall' },
      { time: 8, binding: 'Robot', clip: 'dance' },
    ],
  })
  const clip = (name, to) => new AnimationClip(name, 1, [new NumberKeyframeTrack('Arm.position[y]', [0, 1], [0, to])])
  const arm = box('Arm')
  const robot = new Group().add(arm)
  const mixer = new AnimationMixer(robot)
  const idle = mixer.clipAction(clip('idle', 1)).play()
  mixer.update(0.5)
  scene.add(robot)
  cradl.bind(robot, 'Robot', { clips: [clip('wave', 10), clip('fall', -10)], once: ['fall'] })
  const playback = await play()
  const at = (time) => playback.seek(time) ?? tick(0) ?? render(() => arm.position.y)
  expect([2.25, 0.25, 0.25, 6.5, 4.5, 8.5].map(at)).toEqual(near([2.5, 2.5, 2.5, -10, -5, 0.5]))
  expect([arm.position.y, idle.time, idle.isRunning()]).toEqual([0.5, 0.5, true])
  tick(0)
  expect(problems).toEqual(['scene.json: "Robot" idles, because it has no clip "dance". It has: wave, fall'])
})

it('plays an imported Theatre.js project on objects that only have the right names', async () => {
  const { scene, render, play, problems } = setUp(
    JSON.parse(readFileSync('examples/three-host/public/content/theatre/outpost.json', 'utf8')),
    { holds: [] },
  )
  const [balloon, lamp] = [box('Balloon'), box('Lamp')]
  scene.add(balloon, lamp)
  await play(6)
  expect(render(() => [...balloon.position, balloon.rotation.z, lamp.material.color.getHex()])).toEqual(
    near([-6, 6.2, 0, 0.08, 0xff6640]),
  )
  expect(problems).toEqual([])
})

it('drives the camera as an object, as Theatre.js does', async () => {
  const { camera, render, play } = setUp({
    duration: 1,
    tracks: [still('Camera', 'fov', 90), still('Camera', 'position.z', 9)],
  })
  const own = camera.projectionMatrix.clone()
  await play()
  expect(render(() => [camera.projectionMatrix.elements[5], camera.matrixWorldInverse.elements[14]])).toEqual(
    near([1, -9]),
  )
  expect(camera.projectionMatrix).toEqual(own)
})

it('keeps values, spawns a prop of the game’s own kind, and lets no name reach a prototype', async () => {
  const display = box('')
  const { scene, cradl, tick, render, play } = setUp(
    {
      duration: 0.1,
      props: [{ binding: 'Drone', rig: 'drone.glb' }],
      tracks: [
        still('Gate', 'y', 2, { keep: true }),
        still('Gate', 'color', '#ff0000', { keep: true }),
        still('Gate', '__proto__.isMesh', false, { keep: true }),
        still('Drone', 'x', 5),
      ],
    },
    {},
    { '.glb': async () => ({ display, react() {}, advance() {}, dispose() {} }) },
  )
  const gate = box('Gate')
  scene.add(gate)
  const playback = await play()
  expect(render(() => [display.parent, display.position.x])).toEqual([scene, 5])
  while (!playback.outcome) tick(0.1)
  expect([gate.position.y, gate.material.color.getHex(), box('').isMesh, display.parent]).toEqual([
    2,
    0xff0000,
    true,
    null,
  ])
  cradl.dispose()
  expect(scene.onBeforeRender).toBe(Scene.prototype.onBeforeRender)
})
