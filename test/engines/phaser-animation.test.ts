import { expect, it } from 'vitest'
import { frameAt } from '../../src/adapters/phaser/animation.ts'

const animation = (more) => ({
  frames: [0, 1, 2].map((index) => ({ index, duration: 0 })),
  msPerFrame: 100,
  yoyo: false,
  repeat: 0,
  repeatDelay: 0,
  ...more,
})
const played = (more) => Array.from({ length: 10 }, (_, step) => frameAt(animation(more), step / 10).index).join('')

it.each([
  ['once', {}, '0122222222'],
  ['for ever', { repeat: -1 }, '0120120120'],
  ['twice', { repeat: 1 }, '0120122222'],
  ['there and back', { yoyo: true }, '0121000000'],
  ['there and back for ever', { yoyo: true, repeat: -1 }, '0121012101'],
  ['with a rest between laps', { repeat: -1, repeatDelay: 200 }, '0122201222'],
  ['with a longer frame', { repeat: -1, frames: [{ index: 0, duration: 300 }, { index: 1 }] }, '0001000100'],
])('scrubs an animation that plays %s', (_, more, frames) => {
  expect(played(more)).toBe(frames)
})
