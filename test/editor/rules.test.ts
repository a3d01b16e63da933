import { expect, it } from 'vitest'
import { JAMMED, rulesOf } from '../../src/apps/editor/rigs/rules.js'

const reactions = [
  { on: 'damaged', atLeast: 40, play: 'reel' },
  { on: 'damaged', atLeast: 10, play: 'wince' },
  { on: 'damaged', play: ['flinch', 'blink'] },
  { on: 'xpGained', skill: 'mining', during: ['alert'], play: 'grin' },
  { on: 'combat', state: 'alert' },
  { on: 'blocked', reason: 'Pilot.Preview.Block.Death', state: 'ejected' },
  { on: 'blocked', reason: 'Storm.Ion', state: 'fried' },
  { on: 'blocked', state: 'bored' },
]

it("words each of a rig's rules", () => {
  expect(rulesOf({ reactions }).map(({ when, answer }) => `${when}: ${answer}`)).toEqual([
    'Damage, 40 or more: reel',
    'Damage, 10 or more: wince',
    'Damage: flinch, blink',
    'Xp, mining, during alert: grin',
    'In combat: alert',
    'Dead: ejected',
    'Feed blocked, Ion: fried',
    'Feed blocked: bored',
  ])
})

it('sets off each rule, and not one that stands before it', () => {
  const calm = { combat: false, block: null }
  expect(rulesOf({ reactions }).map(({ staging }) => staging)).toMatchObject([
    { ...calm, event: { on: 'damaged', amount: 40 } },
    { ...calm, event: { amount: 39 } },
    { ...calm, event: { amount: 9 } },
    { combat: true, event: { on: 'xpGained', skill: 'mining' } },
    { combat: true, block: null },
    { block: 'Pilot.Preview.Block.Death' },
    { block: 'Storm.Ion' },
    { block: JAMMED },
  ])
})

it('takes a file that is partly wrong', () => {
  expect(rulesOf({ reactions: [3, { on: 'constructor', play: {} }] })).toMatchObject([{ when: '', answer: '' }])
})
