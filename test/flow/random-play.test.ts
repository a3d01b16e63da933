import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { anyMove, anySettings, newFuzzGame, perform } from '../support/random-host.js'

describe('any long run of disturbances and uneven ticks', () => {
  it('breaks no invariant, and leaves a game that comes back', () => {
    const outcomes = new Set()
    const property = fc.property(
      anySettings,
      fc.array(anyMove, { minLength: 40, maxLength: 200, size: 'max' }),
      (settings, moves) => {
        const game = newFuzzGame(settings)
        for (const move of moves) perform(game, move)
        game.checkPromise()
        for (const { outcome } of game.eventsOf('introEnded')) outcomes.add(outcome)
      },
    )
    fc.assert(property, { seed: 20, numRuns: Number(process.env.CRADL_RUNS ?? 150) })
    expect([...outcomes].sort()).toEqual(['aborted', 'completed', 'failed', 'skipped'])
  })
})
