import { noCommit, query, removeComponent } from 'bitecs'
import { createCradl } from 'cradl'
import { expect, it } from 'vitest'
import { countdown } from '../../examples/countdown/countdown.js'
import { describePlayback } from '../../src/adapters/inspector/playback.js'
import '../../examples/countdown/countdown.test.js'

function counting() {
  const cradl = createCradl({}).use(countdown)
  cradl.play('raceStart')
  for (let tick = 0; tick < 6; tick++) cradl.tick(0.1)
  return cradl
}

it("shows a game's own runner in the inspector", () => {
  expect(describePlayback(counting())).toMatchObject({
    title: 'Cutscene: raceStart',
    notes: ['Countdown: left 2.5, called 3.'],
  })
})

it('keeps its state in bitECS, so that a scene does not outlive its component', () => {
  const cradl = counting()
  const { entity } = cradl.playback
  expect([...query(cradl.world, [cradl.components.Countdown])]).toEqual([entity])
  removeComponent(cradl.world, entity, cradl.components.Countdown)
  cradl.tick(0.1)
  expect([cradl.playback, cradl.input.context]).toEqual([null, 'gameplay'])
})

it('finds its work by the queries of bitECS, so that nothing moves while they are empty', () => {
  const cradl = createCradl({}).use(countdown)
  cradl.play('raceStart')
  const { Countdown } = cradl.components
  const { entity } = cradl.playback
  // bitECS hands out the very array that it keeps up to date.
  query(cradl.world, [Countdown], noCommit).length = 0
  for (let tick = 0; tick < 6; tick++) cradl.tick(0.1)
  expect([Countdown[entity].left, counting().components.Countdown[entity].left]).toEqual([3, expect.closeTo(2.5)])
})
