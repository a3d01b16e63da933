import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setImmediate } from 'node:timers/promises'
import { cradlControls, plainControls } from './controls.js'
import { createPeer } from './peer.js'

const HZ = 30

/** Six seconds of play. The watcher arrives to an intro and sets off after it; the player flies and shoots throughout. */
async function play(createControls, options) {
  const watcher = createPeer(options)
  const player = createPeer(options)
  const watcherControls = createControls(watcher, 'menu')
  const playerControls = createControls(player, 'direct')
  const wire = []
  const views = []
  const phases = new Set()
  for (let tick = 0; tick < 6 * HZ; tick++) {
    const keys = (from) => ({ right: tick >= from, fire: tick >= from && tick % 10 === 0 })
    watcher.update(1 / HZ, watcherControls.read(1 / HZ, keys(5 * HZ)))
    player.update(1 / HZ, playerControls.read(1 / HZ, keys(5)))
    const packets = [watcher.send(), player.send()]
    player.receive(packets[0])
    watcher.receive(packets[1])
    wire.push(...packets.flat().map((packet) => Buffer.from(packet).toString('hex')))
    views.push({ watcher: watcher.view(), player: player.view() })
    phases.add(watcherControls.cradl?.playback?.phase)
    await setImmediate() // Lets the intro's file load.
  }
  return { wire, views, phases }
}

test('the bytes are identical when replicated ids are taken before the install', async () => {
  const without = await play(plainControls, { reservedIds: 8 })
  const withCradl = await play(cradlControls, { reservedIds: 8 })

  assert(withCradl.phases.has('playing') && withCradl.phases.has('fadingOut'), 'the intro played to its end')
  const [ship, ...shots] = withCradl.views[2 * HZ].watcher
  assert(ship.x > 300 && shots.length > 0, 'the other peer flew and shot during the intro')
  assert.deepEqual(withCradl.wire, without.wire)
})

// CRADL's entities take ids from the same world, and bitECS's serializers write ids.
test('entities made after the install travel under other ids, and nothing else changes', async () => {
  const without = await play(plainControls, {})
  const withCradl = await play(cradlControls, {})

  assert.notDeepEqual(withCradl.wire, without.wire)
  const lengths = ({ wire }) => wire.map((packet) => packet.length)
  assert.deepEqual(lengths(withCradl), lengths(without))
  assert.deepEqual(withCradl.views, without.views)
})
