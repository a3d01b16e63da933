import type { Load } from '../loader-port.js'
import { type Scope, type Soon, startLoad } from './load.js'
import type { Formats } from './types.js'

export interface Builds {
  /** Looks for a newer build. Those who ask together share one request. */
  renew(): Promise<void>
  /** As `startLoad`, but work that a deploy breaks or overtakes is done again, so its value is wholly of one build. */
  load<Value>(path: string, work: (scope: Scope) => Soon<Value>): Load<Value>
}

/** Keeps a game that is open during a deploy working. `onRenewed` hears of each move to a newer build. */
export function followBuilds(moveOn: Formats['renew'], onRenewed: () => void): Builds {
  let build = 0
  let renewal: Promise<void> | undefined

  function renew(): Promise<void> {
    renewal ??= Promise.resolve(moveOn?.()).then((moved) => {
      renewal = undefined
      if (!moved) return
      build++
      onRenewed()
    })
    return renewal
  }

  function attempt<Value>(work: (scope: Scope) => Soon<Value>, scope: Scope): Soon<Value> {
    const began = build
    const result = work(scope)
    if (!moveOn || !(result instanceof Promise)) return result
    return result.then(
      (value) => (build === began ? value : attempt(work, scope)),
      async (error) => {
        scope.throwIfOver()
        if (build === began) await renew()
        if (build === began) throw error
        return attempt(work, scope)
      },
    )
  }

  return { renew, load: (path, work) => startLoad(path, (scope) => attempt(work, scope)) }
}
