import {
  AnimationClip,
  AnimationMixer,
  Bone,
  NumberKeyframeTrack,
  OrthographicCamera,
  PerspectiveCamera,
  Quaternion,
  QuaternionKeyframeTrack,
  Vector3,
} from 'three'
import { expect, it } from 'vitest'
import { box, named, near, setUp, still, worldOf } from './three-support.ts'

const bend = (name, degrees) => {
  const turn = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), (degrees * Math.PI) / 180).toArray()
  return new AnimationClip(name, 1, [new QuaternionKeyframeTrack('Arm.quaternion', [0, 1], [...turn, ...turn])])
}
const lookingAt = (lookAt) => ({
  cameras: [{ binding: 'Shot', x: 0, y: 9, z: 30, lookAt }],
  shots: [{ time: 0, camera: 'Shot' }],
})
const CENTRE = { x: expect.closeTo(100), y: expect.closeTo(50) }

it('fades from the game’s animation, from clip to clip, and back', async () => {
  const { scene, cradl, tick, render } = setUp(
    {
      duration: 1,
      clips: [
        { time: 0.1, binding: 'Robot', clip: 'reach' },
        { time: 0.6, binding: 'Robot', clip: 'wave' },
      ],
    },
    { exit: { blend: 0.2 } },
  )
  const arm = box('Arm')
  const robot = named('', arm)
  const mixer = new AnimationMixer(robot)
  mixer.clipAction(bend('idle', -20)).play()
  scene.add(robot)
  cradl.bind(robot, 'Robot', { clips: [bend('reach', 24), bend('wave', 84)] })
  const playback = cradl.play('scene')
  while (playback.phase !== 'playing') tick(await new Promise((resolve) => setTimeout(resolve, 0, 0)))
  const angles = Array.from({ length: 110 }, () => {
    mixer.update(1 / 60)
    tick(1 / 60)
    return render(() => (arm.rotation.x * 180) / Math.PI)
  })
  expect([angles[0], angles[30], angles[58], angles.at(-1)]).toEqual(
    [-20, 24, 84, -20].map((to) => expect.closeTo(to, 2)),
  )
  expect(Math.max(...angles.slice(1).map((angle, at) => Math.abs(angle - angles[at])))).toBeLessThan(8)
})

it('turns smoothly and upright to a heading, and is left facing it', async () => {
  const keys = [
    { time: 0, value: 90, ease: 'hold' },
    { time: 0.1, value: -60 },
  ]
  const { scene, cradl, tick, render, play } = setUp({
    duration: 0.2,
    tracks: [{ binding: 'Robot', property: 'facing', keep: true, keys }],
  })
  const robot = box('Robot')
  scene.add(robot)
  await play()
  const fronts = Array.from({ length: 40 }, () => tick(1 / 60) ?? render(() => robot.getWorldDirection(new Vector3())))
  expect(Math.max(...fronts.slice(1).map((front, at) => front.angleTo(fronts[at])))).toBeLessThan(0.18)
  expect([...fronts.at(-1)]).toEqual(near([0.5, 0, -Math.sqrt(0.75)]))
  expect([...robot.rotation].slice(0, 3)).toEqual(near([0, (150 * Math.PI) / 180, 0]))
  expect(cradl.poseOf(robot).facing).toBeCloseTo(-60)
})

it('paints one instance’s whole model, and none of its clones', async () => {
  const { scene, tick, render, play, problems } = setUp({
    duration: 0.1,
    tracks: [
      still('Ghost', 'alpha', 0.5, { keep: true }),
      still('Ghost', 'tint', '#ff0000'),
      still('Crate', 'alpha', 0.25),
    ],
  })
  const [skin, glass] = [box('Skin'), box('Glass')]
  skin.material.color.setHex(0xffff00)
  Object.assign(glass.material, { transparent: true, opacity: 0.4 })
  const ghost = named('Ghost', skin, glass)
  const twin = Object.assign(ghost.clone(), { name: 'Twin' })
  const crate = Object.assign(skin.clone(), { name: 'Crate' })
  scene.add(ghost, twin, crate)
  const look = () =>
    [skin, glass, crate, twin.children[0]].map(({ material }) => [material.opacity, material.transparent])
  const playback = await play()
  expect(render(look).flat()).toEqual([0.5, true, 0.2, true, 0.25, true, 1, false])
  expect(render(() => [skin, twin.children[0]].map(({ material }) => material.color.getHex()))).toEqual([
    0xff0000, 0xffff00,
  ])
  expect(skin.material).toBe(twin.children[0].material)
  for (const again of [playback, null]) {
    const running = again ?? (await play())
    while (!running.outcome) tick(0.1)
    expect(look().flat()).toEqual([0.5, true, 0.2, true, 1, false, 1, false])
  }
  expect(problems).toEqual([])
})

it.each([
  ['before', (tracks) => tracks],
  ['after', (tracks) => tracks.toReversed()],
])('has a morph’s track win over a clip, written %s the model’s', async (_, order) => {
  const { scene, cradl, render, play } = setUp({
    duration: 1,
    tracks: order([still('Face', 'smile', 0.75), still('Robot', 'frown', 0.5)]),
    clips: [{ time: 0, binding: 'Robot', clip: 'talk' }],
  })
  const face = Object.assign(box('Face'), {
    morphTargetDictionary: { smile: 0, frown: 1 },
    morphTargetInfluences: [0, 0],
  })
  const robot = named('', face)
  scene.add(robot)
  const talk = new AnimationClip('talk', 1, [new NumberKeyframeTrack('Face.morphTargetInfluences', [0], [0.1, 0.1])])
  cradl.bind(robot, 'Robot', { clips: [talk] })
  await play()
  expect(render(() => [...face.morphTargetInfluences])).toEqual([0.75, 0.5])
  expect(face.morphTargetInfluences).toEqual([0, 0])
})

it.each([
  ['the head of one who walks', 'Guard/Head', [still('Guard', 'x', 4)], [14, 2, 0]],
  ['what position.x drives, in a moved group', 'Guard', [still('Guard', 'position.x', 4)], [14, 0, 0]],
  ['a child of a moved group', 'Guard', [], [11, 0, 0]],
])('looks at %s', async (_, target, tracks, [x, y, z]) => {
  const { scene, cradl, tick, play } = setUp({ duration: 1, tracks, ...lookingAt(target) })
  const [head, guard, group] = [box('Head'), named('Guard'), named('Camp')]
  head.position.y = 2
  guard.position.x = 1
  group.position.x = 10
  scene.add(box('Head'), group.add(guard.add(head)))
  await play()
  tick(0)
  expect(cradl.view.toScreen({ x, y, z })).toEqual(CENTRE)
})

it('turns what lookAt has turned the way that rotation.y says', async () => {
  const { scene, render, play } = setUp({ duration: 1, tracks: [still('Robot', 'rotation.y', 0.5)] })
  const robot = box('Robot')
  robot.lookAt(1, 0, -3)
  scene.add(robot)
  await play()
  expect(render(() => [...robot.getWorldDirection(new Vector3())])).toEqual(near([Math.sin(0.5), 0, Math.cos(0.5)]))
})

it('moves an object whose matrix the game sets', async () => {
  const { scene, cradl, render, play } = setUp({ duration: 1, tracks: [still('Crate', 'y', 2)] })
  const crate = Object.assign(box('Crate'), { matrixAutoUpdate: false })
  crate.matrix.makeTranslation(5, 0, 7)
  scene.add(crate)
  await play()
  expect(render(() => worldOf(crate))).toEqual([5, 2, 7])
  expect([worldOf(crate), cradl.poseOf(crate).z, crate.position.x]).toEqual([[5, 0, 7], 7, 0])
})

it('shows a shot through an orthographic camera that the game swaps in, for a whole frame', async () => {
  const { scene, cradl, render, play } = setUp({ duration: 1, tracks: [still('Crate', 'x', 3)], ...lookingAt('Crate') })
  const [crate, flat] = [box('Crate'), new OrthographicCamera(-10, 10, 5, -5)]
  scene.add(crate)
  await play()
  cradl.camera = flat
  const look = () => [crate.position.x, flat.position.z]
  expect(cradl.frame(() => [look(), render(look), look()])).toEqual([0, 1, 2].map(() => [3, 30]))
  expect(cradl.view.toScreen({ x: 8, y: 0, z: 0 }).x).toBeCloseTo(100 + 50 * (Math.hypot(30) / Math.hypot(30, 3)))
  expect(() => cradl.frame(() => JSON.parse(''))).toThrow()
  expect(look()).toEqual([0, 0])
})

it.each([0.5, 2.5])('keeps a planted foot still, walking at %s units a second', async (speed) => {
  const keys = [
    { time: 0, value: 0 },
    { time: 4, value: 1 },
  ]
  const { scene, cradl, tick, render, play } = setUp({
    duration: 4,
    paths: [
      {
        binding: 'Robot',
        points: [
          [0, 0, 0],
          [0, 0, 4 * speed],
        ],
        walk: 'Walking',
        keys,
      },
    ],
  })
  const [left, right, head] = ['Left', 'Right', 'Head'].map((name) => Object.assign(new Bone(), { name }))
  head.position.y = 1
  const robot = named('', left, right, head)
  robot.scale.setScalar(2)
  const swing = (name, z) => new NumberKeyframeTrack(`${name}.position[z]`, [0, 0.5, 1], [z, -z, z])
  scene.add(robot)
  cradl.bind(robot, 'Robot', { clips: [new AnimationClip('Walking', 1, [swing('Left', 0.2), swing('Right', -0.2)])] })
  await play()
  const frames = Array.from(
    { length: 120 },
    () => tick(1 / 60) ?? render(() => [left, right].map((foot) => worldOf(foot)[2])),
  )
  const slips = frames.slice(1).map((feet, at) => Math.min(...feet.map((z, side) => Math.abs(z - frames[at][side]))))
  expect(slips.sort((a, b) => a - b)[90]).toBeLessThan(1e-4)
})

it('hands a key from hand to hand, at any time that is sought, and leaves it in the last', async () => {
  const keys = ['', 'Ann/Hand', 'Bo/Hand'].map((value, time) => ({ time, value }))
  const { scene, cradl, tick, render, play, problems } = setUp({
    duration: 3,
    tracks: [
      { binding: 'Key', property: 'attachTo', keep: true, keys },
      still('Ann', 'z', 5),
      still('Bo', 'attachTo', 'Bo/Hand'),
    ],
  })
  const [key, ann, bo] = [box('Key'), named('Ann', box('Hand')), named('', box('Hand'))]
  ann.children[0].position.x = 1
  bo.position.x = 8
  scene.add(key, ann, bo)
  cradl.bind(bo, 'Bo')
  const playback = await play()
  const at = (time) => playback.seek(time) ?? tick(0) ?? render(() => worldOf(key))
  expect([2.5, 0.5, 1.5].map(at)).toEqual([
    [8, 0, 0],
    [0, 0, 0],
    [1, 0, 5],
  ])
  expect(worldOf(key)).toEqual([0, 0, 0])
  while (!playback.outcome) tick(0.1)
  expect(key.parent).toBe(bo.children[0])
  expect(problems).toEqual([expect.stringContaining('"Bo/Hand", which is a part of it')])
})

it('looks through a camera that a model’s clip flies', async () => {
  const { scene, camera, cradl, render, play } = setUp({
    duration: 1,
    tracks: [still('Camera', 'attachTo', 'Set/Crane')],
    clips: [{ time: 0, binding: 'Set', clip: 'fly' }],
  })
  const set = named('Set', Object.assign(new PerspectiveCamera(20), { name: 'Crane' }))
  set.animations = [new AnimationClip('fly', 1, [new NumberKeyframeTrack('Crane.position[y]', [0, 1], [0, 8])])]
  scene.add(set)
  await play(0.5)
  expect(render(() => [camera.matrixWorldInverse.elements[13], cradl.view.shownCamera().fov])).toEqual([-4, 20])
  expect([camera.position.y, camera.fov]).toEqual([0, 50])
})

it('faces a model that was made looking down -z', async () => {
  const { scene, cradl, render, play } = setUp({ duration: 1, tracks: [still('Robot', 'facing', 0)] })
  const robot = box('')
  scene.add(robot)
  cradl.bind(robot, 'Robot', { front: '-z' })
  await play()
  expect(render(() => [...robot.localToWorld(new Vector3(0, 0, -1))])).toEqual(near([1, 0, 0]))
})

it('looks at the player, whom the sequence moves under another name', async () => {
  const { scene, cradl, tick, play } = setUp({ duration: 1, tracks: [still('Robot', 'x', 6)], ...lookingAt('Player') })
  const robot = box('Robot')
  scene.add(robot)
  cradl.possess(robot)
  await play()
  tick(0)
  expect(cradl.view.toScreen({ x: 6, y: 0, z: 0 })).toEqual(CENTRE)
})

it('leaves one where it stands whose path goes to a missing mark', async () => {
  const keys = [{ time: 0, value: 1 }]
  const { scene, tick, render, play, problems } = setUp({
    duration: 0.1,
    paths: [{ binding: 'Robot', points: ['Robot', 'Gone'], dimensions: 3, orient: true, keep: true, keys }],
  })
  const robot = box('Robot')
  robot.position.set(3, 4, 5)
  scene.add(robot)
  const playback = await play()
  expect(render(() => worldOf(robot))).toEqual([3, 4, 5])
  while (!playback.outcome) tick(0.1)
  expect([worldOf(robot), robot.quaternion.w, problems]).toEqual([[3, 4, 5], 1, [expect.stringContaining('"Gone"')]])
})
