import { addEntity, createWorld, query } from 'bitecs'
import { type Cradl, installCradl, systems } from 'cradl'
import { loadPack } from 'cradl/built'
import { createLoader, parsePack } from 'cradl/content'
import { createDomInput } from 'cradl/dom'
import { ink } from 'cradl/ink'
import { inkSource } from 'cradl/ink/source'
import { createInspector } from 'cradl/inspector'
import { createTestGame } from 'cradl/testing'

const world = createWorld()
const content = parsePack('{ "version": 1, "levels": { "void": {} } }', 'content.json')
const cradl: Cradl = installCradl(world, { content, loader: createLoader() })
cradl.possess(addEntity(world))
for (const system of systems) system(cradl, 1 / 60)
for (const entity of query(world, [cradl.components.FeedBlock])) cradl.components.FeedBlock[entity]?.reason.trim()

// Each of these would pass if an entry's types had quietly resolved to `any`.
// @ts-expect-error
cradl.arrive('void', { via: 'teleport' })
// @ts-expect-error
parsePack(content)
// @ts-expect-error
createDomInput(world)
// @ts-expect-error
createInspector(world)
// @ts-expect-error
createTestGame(1)
// @ts-expect-error
loadPack(content)
// @ts-expect-error
ink.compile(content)
// @ts-expect-error
inkSource.compile(content)
