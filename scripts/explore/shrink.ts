import type { Host } from '../../src/testing/host.js'
import { awaitPromise, clearingSteps, leftAfterDispose } from '../../src/testing/invariants/promise.js'
import type { Failure } from './search.js'
import { type Move, play, TICK } from './stage.js'

/** The search finds the fewest disturbances. This drops every other step and tick that the failure does not need. */
export function shrink(failure: Failure, createHost: () => Host): Failure {
  let shortest = failure
  let kernel = failure.moves
  for (let index = kernel.length - 1; index >= 0; index--) {
    const fewer = kernel.toSpliced(index, 1)
    const still = failureOf(fewer, createHost())
    if (!still) continue
    kernel = fewer
    if (still.moves.length <= shortest.moves.length) shortest = still
  }
  return shortest
}

function failureOf(start: readonly Move[], host: Host): Failure | null {
  const moves = [...start]
  const broken = [...play(host, moves).invariants.violations]
  if (host.cradl.disposed) {
    broken.push(...leftAfterDispose(host))
  } else if (broken.length === 0) {
    const clearing = clearingSteps(host)
    moves.push(...clearing)
    const unkept = awaitPromise(play(host, clearing), TICK, () => {
      host.tick(TICK)
      moves.push('tick')
    })
    broken.push(...host.invariants.violations, ...unkept)
  }
  return broken.length > 0 ? { broken, moves } : null
}
