import { expect, it } from 'vitest'
import { INPUT_MAP } from '../../src/apps/game/flow/controls.js'
import { exchange } from '../../src/apps/game/ui/exchange.js'

const FIRE = { context: 'gameplay', action: 'fire' }
const keysOf = (map, action) => map.gameplay[action].controls.filter((control) => control.startsWith('key:'))

it('swaps with the action that lists the key', () => {
  const { map, ...told } = exchange(INPUT_MAP, FIRE, 'key:KeyA')
  expect([keysOf(map, 'fire'), keysOf(map, 'moveLeft')]).toEqual([['key:KeyA'], ['key:Space', 'key:ArrowLeft']])
  expect(told).toEqual({ swapped: ['moveLeft'], robbed: [] })
})

it('gives nothing unlisted to the action that had the key as a spare', () => {
  const { map, ...told } = exchange(INPUT_MAP, FIRE, 'key:ArrowLeft')
  expect([keysOf(map, 'fire'), keysOf(map, 'moveLeft')]).toEqual([['key:ArrowLeft'], ['key:KeyA']])
  expect(told).toEqual({ swapped: [], robbed: ['moveLeft'] })
})
