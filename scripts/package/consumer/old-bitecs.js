import { readFileSync } from 'node:fs'
import { addComponent, addEntity, createWorld, defineComponent, Types } from 'bitecs'
import { createCradl } from 'cradl'
import { loadPack } from 'cradl/content'

const world = createWorld()
const Position = defineComponent({ x: Types.f32, y: Types.f32 })
const ship = addEntity(world)
addComponent(world, Position, ship)

const pack = await loadPack('app://game/content.json', { readText: (path) => readFileSync(`pack/${path}`, 'utf8') })
const cradl = createCradl({ ...pack, poseOf: (entity) => ({ x: Position.x[entity], y: Position.y[entity] }) })
cradl.on('introEnded', ({ outcome }) => console.log(outcome))
cradl.arrive('landfall', { via: 'menu' })
cradl.possess(ship)
do {
  cradl.tick(0.1)
  await new Promise(setImmediate)
} while (cradl.playback)
