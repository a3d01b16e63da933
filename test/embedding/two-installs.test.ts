import { query } from 'bitecs'
import { describe, expect, it } from 'vitest'
import { arrive, createHost, play, TICK, WHOLE_ARRIVAL } from './host.js'

const MEDDLING = [
  (other) => other.hold({ loading: true, reason: 'Patch' }),
  (other) => other.setVolume('main', 0),
  (other) => other.hold({ hud: true }).release(),
  (other) => other.setControl('key:Space', 1),
  (other) => other.configure({ fadeInSeconds: 5 }),
  (other) => other.skip(),
  (other) => other.setAlive(false),
  (other) => other.suppressAmbience('Ambience', 'Menu'),
  (other) => other.beginCinematic('Cinematic.Shop'),
  (other) => other.arrive('void', { via: 'travel' }),
  (other) => other.setLoadout(null),
  (other) => other.hold({ fade: true }),
]

describe.each([
  ['two worlds', () => arrive(createHost())],
  ['one world', (host) => arrive(host, host.spawn(-300))],
  ['one world, on one pawn', (host) => arrive(host)],
])('two installs in %s', (_, installOther) => {
  it.each([3, 8, WHOLE_ARRIVAL - 2])('share nothing, though one is disposed on tick %i', async (lastTick) => {
    const alone = await play(arrive(createHost()), WHOLE_ARRIVAL)
    const host = createHost()
    const other = installOther(host)
    const cradl = arrive(host)

    const together = await play(cradl, WHOLE_ARRIVAL, (frame) => {
      if (frame === lastTick) other.dispose()
      if (frame < lastTick) {
        MEDDLING[frame]?.(other)
        other.tick(TICK)
      }
      cradl.tick(TICK)
    })

    expect(together).toEqual(alone)
  })
})

it('gives each half of a split screen its own values for an entity that both bind', async () => {
  const host = createHost()
  const [left, right] = [arrive(host), arrive(host, host.spawn())]
  await play(left, 8)
  await play(right, 5)

  expect(left.overrideOf(host.door).get('x')).toBeCloseTo(right.overrideOf(host.door).get('x') + 30)
  expect([...query(host.world, [left.components.IntroPlayback])]).toEqual([left.playback.entity])
  left.skip()
  await play(left, 1)
  expect(left.overrideOf(host.door)).toBeUndefined()
  expect(right.overrideOf(host.door)).toBeDefined()
})
