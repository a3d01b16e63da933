import { $internal, getAllEntities, getEntityComponents, Not, query, removeEntity } from 'bitecs'
import { expect, it, vi } from 'vitest'
import { coreOf } from '../../src/create.js'
import { arrive, createHost, EVERY_TICK, play, WHOLE_ARRIVAL } from './host.js'

function stateOf({ world, Transform }) {
  return {
    entities: getAllEntities(world).map((entity) => [entity, [...getEntityComponents(world, entity)]]),
    properties: Reflect.ownKeys(world),
    transform: structuredClone(Transform),
  }
}

it.each(EVERY_TICK)('leaves the world as it found it when disposed after %i ticks', async (ticks) => {
  const host = createHost()
  const before = stateOf(host)
  const cradl = arrive(host)
  cradl.blockFeed('Jammer', { outlastsTravel: true })
  cradl.playMusic('theme.mp3')
  await play(cradl, ticks)
  expect(stateOf(host)).not.toEqual(before)

  cradl.dispose()

  expect(stateOf(host)).toEqual(before)
  expect(cradl.loader.open.size).toBe(0)
  expect(cradl.ambience).toEqual([])
})

it('leaves no observer, and takes no more masks or queries, however often it is installed', async () => {
  const host = createHost()
  const sizes = async () => {
    const cradl = arrive(host)
    await play(cradl, 6)
    cradl.dispose()
    const { entityMasks, componentMap, queries } = host.world[$internal]
    return [entityMasks.length, componentMap.size, queries.size]
  }
  const first = await sizes()
  for (let count = 0; count < 40; count++) expect(await sizes()).toEqual(first)

  const cradl = arrive(host)
  const lose = vi.spyOn(coreOf(cradl).ecs, 'has')
  cradl.dispose()
  lose.mockClear()
  arrive(host)
  removeEntity(host.world, host.ship)
  expect(lose).not.toHaveBeenCalled()
})

it('calls nothing of the host once it is disposed', async () => {
  const host = createHost()
  const cradl = arrive(host)
  const heard = vi.fn()
  cradl.on('cue', heard)
  cradl.tap(heard)
  cradl.dispose()
  heard.mockClear()
  await play(arrive(host), WHOLE_ARRIVAL)
  removeEntity(host.world, host.ship)
  expect(heard).not.toHaveBeenCalled()
})

it("never writes a host's components", async () => {
  const host = createHost()
  Object.freeze(host.Transform.x)
  Object.freeze(host.Transform.y)
  Object.freeze(host.world)
  const seen = await play(arrive(host), WHOLE_ARRIVAL)

  const endings = seen.flatMap(({ events }) => events).filter(({ type }) => type === 'problem' || type === 'introEnded')
  expect(endings).toEqual([{ type: 'introEnded', outcome: 'completed' }])
})

it('marks its own entities, so that a query of only Not terms can leave them out', async () => {
  const host = createHost()
  const cradl = arrive(host)
  await play(cradl, 6)

  expect(query(host.world, [Not(host.Transform)]).length).toBeGreaterThan(0)
  expect(query(host.world, [Not(host.Transform), Not(cradl.components.Owned)])).toHaveLength(0)
})
