import { AnimationClip, AnimationMixer, NumberKeyframeTrack } from 'three'
import { describe, expect, it } from 'vitest'
import { box, named, near, setUp, still, worldOf } from './three-support.ts'

const raise = (name, from, to) =>
  new AnimationClip(name, 1, [new NumberKeyframeTrack('Arm.position[y]', [0, 1], [from, to])])

describe('a child of a moved and turned group', () => {
  /** The guard stands at (10, 0, -1) in the world. */
  function camp(...setup) {
    const game = setUp(...setup)
    const [guard, door] = [box('Guard'), box('Door')]
    const group = named('Camp', guard)
    guard.position.x = 1
    group.position.x = 10
    group.rotation.y = Math.PI / 2
    door.position.set(10, 0, 4)
    game.scene.add(group, door)
    return { ...game, guard, door }
  }

  it('is walked in the world, from where a patrol in its parent has it', async () => {
    const { cradl, guard, direct, run, problems } = camp(
      { duration: 9, tracks: [still('Guard', 'x', 3)] },
      { holds: [], loop: true },
    )
    const patrol = cradl.play('scene')
    await run(0.3)
    await direct(function* (scene) {
      yield* scene.walk('Guard', 'Door', { speed: 7 })
      yield* scene.run('relieve', () => patrol.stop())
    })
    const places = await run(0.8, () => worldOf(guard))
    expect(places.map(([x]) => x)).toEqual(near(places.map(() => 10)))
    expect(places[0][2]).toBeLessThan(-1.5)
    await run(1)
    expect([worldOf(guard), cradl.poseOf(guard).facing, problems]).toEqual([near([10, 0, 4]), expect.closeTo(90), []])
  })

  it('is met where a patrol in its parent has it', async () => {
    const { cradl, door, direct, run } = camp({ duration: 9, tracks: [still('Guard', 'x', 3)] }, { holds: [] })
    cradl.play('scene')
    await run(0.3)
    await direct(function* (scene) {
      yield* scene.place('Door', 'Guard')
    })
    expect(worldOf(door)).toEqual(near([10, 0, -3]))
  })

  it.each(['watched', 'skipped'])('goes on from where a sequence has left it, %s', async (how) => {
    const { cradl, guard, door, direct, run } = camp({
      duration: 0.4,
      tracks: [still('Guard', 'x', 3, { keep: true })],
    })
    await direct(function* (scene) {
      yield* scene.play('scene')
      yield* scene.walk('Guard', 'Door', { speed: 20, stop: 2 })
      yield* scene.face('Door', 'Guard')
    })
    await run(0.2)
    if (how === 'skipped') cradl.playback.skip()
    const places = await run(2, () => worldOf(guard))
    expect(places.map(([x]) => x)).toEqual(near(places.map(() => 10)))
    expect([worldOf(guard), cradl.poseOf(door).facing]).toEqual([near([10, 0, 2]), expect.closeTo(270)])
  })

  it('rides its group once it has arrived', async () => {
    const { guard, direct, run } = camp({ duration: 1 })
    await direct(function* (scene) {
      yield* scene.walk('Guard', 'Door', { speed: 50 })
      yield* scene.tween('Camp', 'y', 8, { over: 4, ease: 'linear' })
    })
    expect((await run(1, () => worldOf(guard)[1])).at(-1)).toBeCloseTo(2, 0)
  })
})

it('looks straight at a part, and at an actor as far above its feet as the game does', async () => {
  const { scene, camera, cradl, direct, run } = setUp({ duration: 1 })
  const [hero, head] = [box('Hero'), box('Head')]
  const guard = named('Guard', head)
  head.position.y = 1.7
  guard.position.x = 6
  scene.add(hero, guard)
  camera.position.set(0, 1, 5)
  cradl.possess(hero)
  await direct(function* (scene) {
    for (const target of ['Guard', 'Guard/Head']) yield* scene.all(scene.camera(target), scene.wait(0.5))
  })
  const shots = await run(0.7, () => worldOf(camera))
  expect([shots[0], shots.at(-1)]).toEqual([near([6, 1, 5]), near([6, 1.7, 5])])
})

it('has a camera that the game moves inside frame() follow a walk of the player', async () => {
  const { scene, camera, cradl, direct, run } = setUp({ duration: 1 })
  const hero = box('Hero')
  scene.add(hero)
  cradl.possess(hero)
  await direct(function* (scene) {
    yield* scene.walk('Player', { x: 10, y: 0, z: 0 }, { speed: 10 })
  })
  await run(0.4)
  cradl.frame(() => camera.position.copy(hero.position).setZ(5))
  expect([hero.position.x, camera.position.x]).toEqual([0, expect.closeTo(5, -0.2)])
})

it('walks the player with the clips that possess was given', async () => {
  const { scene, cradl, direct, run } = setUp({ duration: 1 })
  const arm = box('Arm')
  const hero = named('', arm)
  scene.add(hero)
  cradl.possess(hero, { clips: [raise('Walking_Backwards', 9, 9), raise('Walking_A', 2, 2)], front: '-z' })
  await direct(function* (scene) {
    yield* scene.walk('Player', { x: 0, y: 0, z: -9 })
  })
  expect((await run(0.5, () => [arm.position.y, hero.rotation.y])).at(-1)).toEqual(near([2, 0]))
})

describe('a kept clip', () => {
  async function dance(options, skipped) {
    const game = setUp({ duration: 1 })
    const arm = box('Arm')
    const robot = named('', arm)
    game.scene.add(robot)
    game.cradl.bind(robot, 'Robot', { clips: [raise('Dance', 0, 1)] })
    const playback = await game.direct(function* (scene) {
      yield* scene.wait(0.2)
      yield* scene.clip('Robot', 'Dance', { keep: true, ...options })
      yield* scene.wait(0.4)
    })
    if (skipped) playback.skip()
    await game.run(2)
    expect(playback.outcome).toBe(skipped ? 'skipped' : 'completed')
    return { ...game, robot, heights: (seconds) => game.run(seconds, () => arm.position.y) }
  }

  it.each([false, true])('loops on after its scene, until the game’s mixer moves it (skipped: %s)', async (skipped) => {
    const { robot, heights } = await dance({ loop: true }, skipped)
    const seen = await heights(2)
    const steps = seen.slice(1).map((height, at) => (height - seen[at] + 1) % 1)
    expect(steps).toEqual(near(steps.map(() => 0.05)))
    const mixer = new AnimationMixer(robot)
    mixer.clipAction(raise('Idle', 5, 5)).play()
    mixer.update(0)
    expect((await heights(0.5)).slice(-3)).toEqual([5, 5, 5])
  })

  it('is let go of when its model leaves the scene', async () => {
    const { robot, heights } = await dance({ loop: true })
    robot.removeFromParent()
    expect((await heights(0.5)).slice(-3)).toEqual([1, 1, 1])
  })

  it('stays in its last pose if it was played once', async () => {
    expect(new Set(await (await dance({})).heights(1))).toEqual(new Set([1]))
  })
})
