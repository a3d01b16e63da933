import { expect, it } from 'vitest'
import { legibleNames } from '../../src/apps/editor/viewport/legible.ts'

const at = (name, x, y = 0) => ({ name, x, y })

it('shows the first of two names that would overlap, and one that overlaps only a hidden name', () => {
  const labels = [at('Guard', 0), at('Gate', 20, 5), at('Key', 40), at('Door', 0, 14)]
  expect(legibleNames(labels)).toEqual(['Guard', 'Key', 'Door'])
})

it('shows no name in a crowd', () => {
  const crowd = Array.from({ length: 17 }, (_, row) => at(`Guard${row}`, 0, row * 20))
  expect([legibleNames(crowd).length, legibleNames(crowd.slice(1)).length]).toEqual([0, 16])
})
