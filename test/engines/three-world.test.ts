import { addComponent, addEntity, createWorld, getAllEntities, query, removeEntity } from 'bitecs'
import { createThreeCradl } from 'cradl/three'
import { PerspectiveCamera, Scene } from 'three'
import { expect, it } from 'vitest'
import { box, named, setUp, still, worldOf } from './three-support.ts'

/** A game whose entities have a place, which a system copies to their objects on each frame. */
function ecsGame(sequence = { duration: 1 }) {
  const world = createWorld()
  const Position = { x: [], y: [], z: [] }
  const objects = []
  const game = setUp(sequence, {}, {}, { world, objectOf: (entity) => objects[entity] })
  game.cradl.on('valueKept', ({ binding, property, value }, playback) => {
    if (property in Position) Position[property][playback.actorOf(binding)] = value
  })
  function spawn(object, x) {
    const entity = addEntity(world)
    addComponent(world, entity, Position)
    ;[Position.x[entity], Position.y[entity], Position.z[entity], objects[entity]] = [x, 0, 0, object]
    game.scene.add(object)
    sync()
    return entity
  }
  function sync() {
    for (const entity of query(world, [Position]))
      objects[entity].position.set(Position.x[entity], Position.y[entity], Position.z[entity])
  }
  return { ...game, world, Position, spawn, sync }
}

it('directs the entities of the game’s own world', async () => {
  const { cradl, world, Position, spawn, sync, direct, run, problems } = ecsGame()
  const model = box('')
  const [hero, guard] = [spawn(box(''), 0), spawn(model, 10)]
  cradl.possess(hero)
  cradl.bind(guard, 'Guard')
  await direct(function* (scene) {
    yield* scene.walk('Guard', 'Player', { stop: 2, speed: 8 })
  })
  const [shown] = (await run(0.4, () => model.position.x)).slice(-1)
  expect([cradl.world === world, cradl.overrides[0].actor, Position.x[guard]]).toEqual([true, guard, 10])
  expect(shown).toBeCloseTo(6, -0.1)
  await run(1)
  sync()
  expect([Position.x[guard], model.position.x, problems]).toEqual([2, 2, []])
})

it('lends an entity to a part that a scene names, for as long as that is in the scene', async () => {
  const { cradl, world, spawn, play, run } = ecsGame({
    duration: 0.5,
    tracks: [still('Guard', 'z', 4)],
    cameras: [{ binding: 'Shot', x: 0, y: 9, z: 30, lookAt: 'Guard/Head' }],
    shots: [{ time: 0, camera: 'Shot' }],
  })
  const head = box('Head')
  head.position.y = 2
  const model = named('', head)
  cradl.bind(spawn(model, 10), 'Guard')
  const before = getAllEntities(world).length
  await play()
  await run(0.1)
  expect(cradl.view.toScreen({ x: 10, y: 2, z: 4 })).toEqual({ x: expect.closeTo(100), y: expect.closeTo(50) })
  await run(1)
  expect(getAllEntities(world)).toHaveLength(before + 1)
  model.removeFromParent()
  await run(0.1)
  expect(getAllEntities(world)).toHaveLength(before)
})

it('gives nothing of a removed entity to the next with its id, and leaves the world as it found it', async () => {
  const { cradl, world, spawn, play, run, scene } = ecsGame({
    duration: 9,
    tracks: [still('Guard', 'z', 4), still('Lamp', 'y', 3)],
  })
  const [next, lamp] = [box(''), box('Lamp')]
  const guard = spawn(box(''), 10)
  scene.add(lamp)
  cradl.bind(guard, 'Guard')
  await play()
  removeEntity(world, guard)
  expect(spawn(next, 1)).toBe(guard)
  expect(await run(0.05, () => [worldOf(next), lamp.position.y])).toEqual([[[1, 0, 0], 3]])
  cradl.dispose()
  expect(getAllEntities(world)).toEqual([guard])
})

it('refuses a world without objectOf, and clips for an entity that has no object', () => {
  const parts = { scene: new Scene(), camera: new PerspectiveCamera() }
  expect(() => createThreeCradl({ ...parts, world: createWorld() })).toThrow('both `world` and `objectOf(entity)`')
  const { cradl, world } = ecsGame()
  cradl.bind(addEntity(world), 'Mark')
  expect(() => cradl.bind(addEntity(world), 'Guard', { clips: [] })).toThrow('"Guard" must be bound to an Object3D')
})
