import { createWorld, getAllEntities, query } from 'bitecs'
import { createSnapshotDeserializer, createSnapshotSerializer } from 'bitecs/serialization'
import { expect, it } from 'vitest'
import { arrive, createHost, play, TICK, WHOLE_ARRIVAL } from './host.js'

// examples/two-peers covers the observer and SoA serializers.
function serializerOf({ world, Transform }) {
  return createSnapshotSerializer(world, [Transform], new ArrayBuffer(4096))
}

it("leaves a snapshot of the host's entities the same, byte for byte, on every tick", async () => {
  const host = createHost()
  const snapshot = () => new Uint8Array(serializerOf(host)(query(host.world, [host.Transform]).toSorted()))
  const before = snapshot()
  const cradl = arrive(host)

  await play(cradl, WHOLE_ARRIVAL, () => {
    cradl.tick(TICK)
    expect(snapshot()).toEqual(before)
  })
})

it('appears as empty entities in a snapshot that selects none, which is why the guide says to select', async () => {
  const host = createHost()
  await play(arrive(host), 6)
  const copy = createWorld()
  const Transform = { x: [], y: [] }

  createSnapshotDeserializer(copy, [Transform])(serializerOf(host)())

  expect(query(copy, [Transform])).toHaveLength(2)
  expect(getAllEntities(copy).length).toBeGreaterThan(2)
})
