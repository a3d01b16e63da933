// A small networked shooter. It knows nothing of CRADL.
import { addComponents, addEntity, createWorld, query, removeComponents, removeEntity } from 'bitecs'
import {
  createObserverDeserializer,
  createObserverSerializer,
  createSoADeserializer,
  createSoASerializer,
  f32,
} from 'bitecs/serialization'

const SPEED = 200
const SHOT_SECONDS = 1

/** With `reservedIds`, shots reuse that many ids, which are taken now. Otherwise each is a new entity. */
export function createPeer({ reservedIds = 0 }) {
  const world = createWorld()
  const Position = { x: f32([]), y: f32([]) }
  const Shot = { age: [] }
  const Mine = {}
  const Theirs = {}

  // Left to themselves, the serializers take 100 MB each.
  const writeChanges = createObserverSerializer(world, Mine, [Position], { buffer: new ArrayBuffer(4096) })
  const writeValues = createSoASerializer([Position], { buffer: new ArrayBuffer(4096) })
  const readChanges = createObserverDeserializer(world, Theirs, [Position])
  const readValues = createSoADeserializer([Position])
  const theirIds = new Map()

  const ship = place(addEntity(world), 0, 0)
  const reserved = Array.from({ length: reservedIds }, () => addEntity(world))

  function place(entity, x, y) {
    addComponents(world, entity, [Mine, Position])
    Position.x[entity] = x
    Position.y[entity] = y
    return entity
  }

  function shoot() {
    const shot = place(reserved.pop() ?? addEntity(world), Position.x[ship], Position.y[ship])
    addComponents(world, shot, [Shot])
    Shot.age[shot] = 0
  }

  function expire(shot) {
    if (reservedIds === 0) return removeEntity(world, shot)
    removeComponents(world, shot, Position, Shot, Mine)
    reserved.push(shot)
  }

  const poseOf = (entity) => ({ x: Position.x[entity], y: Position.y[entity] })
  return {
    world,
    ship,
    poseOf,
    update(seconds, { thrust, fire }) {
      Position.x[ship] += thrust * SPEED * seconds
      if (fire) shoot()
      for (const shot of [...query(world, [Shot])]) {
        Position.y[shot] -= 3 * SPEED * seconds
        Shot.age[shot] += seconds
        if (Shot.age[shot] > SHOT_SECONDS) expire(shot)
      }
    },
    send: () => [writeChanges(), writeValues(query(world, [Mine, Position]))],
    receive([changes, values]) {
      readChanges(changes, theirIds)
      readValues(values, theirIds)
    },
    /** Where this peer sees the other's ship and shots. */
    view: () => Array.from(query(world, [Theirs, Position]), poseOf),
  }
}
