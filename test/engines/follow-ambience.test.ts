import { followAmbience } from 'cradl/three'
import { expect, it } from 'vitest'
import { setUp } from './three-support.ts'

it('fades the game’s own sound out under a scene’s hold, and back, and leaves another category alone', async () => {
  const { cradl, tick, play } = setUp({ duration: 0.7 }, { holds: ['ambience'] })
  const [wind, drone] = [[], []]
  const followers = [
    followAmbience(cradl, 'Ambience.Bed', (gain) => wind.push(Math.round(gain * 10))),
    followAmbience(cradl, 'Machines', (gain) => drone.push(gain)),
  ]
  await play()
  for (let frame = 0; frame < 20; frame++) {
    tick(0.1)
    for (const follower of followers) follower.sync()
  }
  expect([wind.filter((gain, at) => gain !== wind[at - 1]), drone]).toEqual([[8, 6, 4, 2, 0, 2, 4, 6, 8, 10], []])
})
