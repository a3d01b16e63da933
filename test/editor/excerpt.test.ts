import fc from 'fast-check'
import { expect, it } from 'vitest'
import { excerptAt } from '../../src/apps/editor/sequence/excerpt.js'
import { readSequence } from '../../src/assets/sequence/read.js'

it('poses the stage at its time as the whole sequence does', () => {
  const key = fc.record({ time: fc.nat(20), value: fc.nat(99), ease: fc.constantFrom('linear', 'hold', 'ease-in') })
  const keys = fc.uniqueArray(key, { minLength: 1, selector: ({ time }) => time })
  const valueAt = (data, time) => {
    const pose = readSequence('a.json', () => JSON.stringify(data)).createPose()
    pose.sample(time, () => undefined)
    return pose.bindings[0].get('x')
  }
  fc.assert(
    fc.property(keys, fc.nat(40), (unsorted, halves) => {
      const tracks = [{ binding: 'Door', property: 'x', keys: unsorted.toSorted((a, b) => a.time - b.time) }]
      const data = { version: 1, duration: 20, tracks }
      const excerpt = excerptAt(data, halves / 2)
      expect(valueAt(excerpt, halves / 2)).toBe(valueAt(data, halves / 2))
      expect(excerpt.tracks[0].keys.length).toBeLessThanOrEqual(4)
    }),
    { seed: 16 },
  )
})
