import 'cradl/dom'
import 'cradl/inspector'
import 'cradl/testing'
import { readFileSync } from 'node:fs'
import { addEntity, createWorld } from 'bitecs'
import { installCradl } from 'cradl'
import { createLoader, parsePack } from 'cradl/content'

const readText = (path) => readFileSync(`pack/${path}`, 'utf8')
const world = createWorld()
const content = parsePack(readText('content.json'), 'content.json')
const cradl = installCradl(world, { content, loader: createLoader({ readText }) })
const ship = addEntity(world)
cradl.on('introEnded', ({ outcome }) => console.log(outcome))
cradl.arrive('landfall', { via: 'menu' })
cradl.possess(ship)
cradl.markVisualsApplied(ship)
do {
  cradl.tick(0.1)
  await new Promise(setImmediate)
} while (cradl.playback)
console.log(cradl.input.context)
