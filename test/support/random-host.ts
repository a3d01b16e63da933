import { createTestGame } from 'cradl/testing'
import fc from 'fast-check'
import { EVERYTHING } from '../../scripts/explore/disturbances.js'
import { content, files, loads, OPENINGS, SETTINGS } from '../../scripts/explore/stage.js'

const fate = fc.record({ fate: fc.constantFrom('finishLoad', 'failLoad', 'hangLoad'), pick: fc.nat(5) })
const tick = fc.oneof(fc.constantFrom(0, 1 / 60, 0.125, 0.8), fc.double({ min: 0, max: 0.2, noNaN: true }))

/** A step, the fate of some pending load, or a tick's length. */
export const anyMove = fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...EVERYTHING) }, fate, {
  weight: 7,
  arbitrary: tick,
})

const length = fc.constantFrom(0, 0.05, 0.3)
export const anySettings = fc.record({
  minLoadingSeconds: length,
  fadeOutSeconds: length,
  fadeInSeconds: length,
  ambienceFadeSeconds: length,
  minPlaceholderSeconds: length,
  holdToSkipSeconds: length,
  loadTimeoutSeconds: fc.constantFrom(0, 0.4, 1),
})

export function newFuzzGame(settings, beforeOpening = () => {}) {
  const game = createTestGame({ content, files, loads, hz: 16, settings: { ...SETTINGS, ...settings } })
  beforeOpening(game)
  game.do(...OPENINGS[0])
  return game
}

export function perform(game, move) {
  if (typeof move === 'number') return game.tick(move)
  if (move.do) return game.do(move)
  const path = game.loader.pending[move.pick % game.loader.pending.length]
  if (path) game.do({ do: move.fate, path })
}
