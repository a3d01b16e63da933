import { createCradl } from 'cradl'
import { expect, it } from 'vitest'
import { LiveSequence } from '../../src/apps/editor/stage/live-sequence.js'
import { readSequence } from '../../src/assets/sequence/read.js'

const line = (to) => [
  { time: 0, value: 0 },
  { time: 2, value: to },
]
const sequenceOf = (more) =>
  readSequence('a.json', () => JSON.stringify({ version: 1, duration: 2, origin: 'Post', ...more }))
const walk = (to, property = 'x') => sequenceOf({ tracks: [{ binding: 'Guard', property, keys: line(to) }] })

function rehearsing(source) {
  const live = new LiveSequence(source)
  const loader = { sequence: () => ({ status: 'done', value: live.sequence, release() {} }) }
  const cradl = createCradl({ content: { version: 1, levels: {} }, loader, poseOf: (actor) => actor })
  const guard = { x: 0, y: 0 }
  cradl.bind(guard, 'Guard')
  cradl.bind({ x: 1000, y: 0 }, 'Post')
  cradl.rehearse({ sequence: 'a.json' }, { from: 1, paused: true })
  return { live, x: () => cradl.tick(0) ?? cradl.overrideOf(guard).get('x') }
}

it('shows new keys in a paused playback on the next tick, from the same origin', () => {
  const { live, x } = rehearsing(walk(100))
  expect(x()).toBe(1050)
  expect(live.replace(walk(300))).toBe(true)
  expect(x()).toBe(1150)
})

it('asks for a restart when other things are driven', () => {
  const { live, x } = rehearsing(walk(100))
  expect(live.replace(walk(100, 'y'))).toBe(false)
  expect(x()).toBe(1050)
})

it('tries a mark elsewhere, and puts it back', () => {
  const { live, x } = rehearsing(walk(100))
  x()
  for (const [moved, expected] of [
    [[['Post', { x: -10, y: 0 }]], 40],
    [[], 1050],
  ]) {
    live.movedMarks = new Map(moved as [])
    live.setMarks()
    expect(x()).toBe(expected)
  }
})
