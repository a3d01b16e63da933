import { systems } from 'cradl'
import { expect, it } from 'vitest'
import { arrive, createHost, IN_PLAY, play, TICK, WHOLE_ARRIVAL } from './host.js'

it('plays the same arrival through the exported systems as through tick', async () => {
  const ticked = await play(arrive(createHost()), WHOLE_ARRIVAL)
  const cradl = arrive(createHost())
  const scheduled = await play(cradl, WHOLE_ARRIVAL, () => {
    for (const system of systems) system(cradl, TICK)
  })

  expect(scheduled).toEqual(ticked)
  expect(ticked.flatMap(({ events }) => events)).toContainEqual({ type: 'introEnded', outcome: 'completed' })
  expect(ticked.flatMap(({ events }) => events).filter(({ type }) => type === 'problem')).toEqual([])
  expect(ticked.at(-1)).toMatchObject({ ...IN_PLAY, portrait: true, heard: [1] })
})

it("lets a host's system move the pawn between input and ambience, so the listener is never a frame behind", async () => {
  const host = createHost()
  const cradl = arrive(host)
  await play(cradl, WHOLE_ARRIVAL)
  const steer = () => {
    host.Transform.x[host.ship] += cradl.input.move.x * 5
  }
  const schedule = systems.flatMap((system) => (system.name === 'resolveInput' ? [system, steer] : [system]))

  cradl.setControl('key:KeyD', 1)
  for (const system of schedule) system(cradl, TICK)

  expect(cradl.mixer.listener.x).toBe(15)
})
