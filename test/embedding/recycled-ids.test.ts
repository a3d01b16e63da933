import { getAllEntities, getEntityComponents, removeEntity } from 'bitecs'
import { describe, expect, it } from 'vitest'
import { arrive, createHost, EVERY_TICK, IN_PLAY, play, TICK, WHOLE_ARRIVAL } from './host.js'

describe.each(['ship', 'door'])('when the host removes the %s and reuses its id at once', (victim) => {
  it.each(EVERY_TICK)('after %i ticks, the newcomer is left alone and the player is not stranded', async (ticks) => {
    const host = createHost()
    const cradl = arrive(host)
    await play(cradl, ticks)

    removeEntity(host.world, host[victim])
    const newcomer = host.spawn(9000)
    expect(newcomer).toBe(host[victim])
    const seen = await play(cradl, WHOLE_ARRIVAL, () => {
      cradl.tick(TICK)
      expect(cradl.overrideOf(newcomer)).toBeUndefined()
      expect(cradl.pawn).not.toBe(newcomer)
    })
    expect(seen.filter(({ camera }) => camera?.[0] > 1000)).toEqual([])

    cradl.possess(host.spawn())
    expect((await play(cradl, 1))[0]).toMatchObject({ ...IN_PLAY, heard: [1] })
    cradl.dispose()
    expect(getEntityComponents(host.world, newcomer)).toEqual([host.Transform])
  })
})

it.each(EVERY_TICK)('survives a host that empties the whole world after %i ticks', async (ticks) => {
  const host = createHost()
  const cradl = arrive(host)
  await play(cradl, ticks)

  const swept = [...getAllEntities(host.world)]
  for (const entity of swept) removeEntity(host.world, entity)
  const newcomers = swept.map(() => host.spawn())
  cradl.possess(newcomers[0])

  expect((await play(cradl, WHOLE_ARRIVAL)).at(-1)).toMatchObject(IN_PLAY)
  cradl.dispose()
  expect(getAllEntities(host.world).toSorted()).toEqual(newcomers.toSorted())
  expect(cradl.loader.open.size).toBe(0)
})
