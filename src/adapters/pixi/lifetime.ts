import type { Renderer } from 'pixi.js'
import type { CradlCore } from '../../cradl.js'

export interface Lifetime {
  readonly over: boolean
  /** Throws once it is over. */
  check(): void
  end(): void
}

/** Runs `cleanUp` once: when asked, when the install is disposed, or when the renderer is destroyed. */
export function lifetimeOf(
  cradl: Pick<CradlCore<unknown>, 'onDispose'>,
  renderer: Renderer,
  cleanUp: () => void,
): Lifetime {
  let rendererIsGoing = false
  const watcher = {
    destroy(): void {
      rendererIsGoing = true
      lifetime.end()
    },
  }
  const lifetime = {
    over: false,
    check(): void {
      if (lifetime.over) throw new Error('this view has been disposed')
    },
    end(): void {
      if (lifetime.over) return
      lifetime.over = true
      stopWaiting()
      // Pixi's runners cannot lose a member while they run.
      if (!rendererIsGoing) renderer.runners.destroy.remove(watcher)
      cleanUp()
    },
  }
  const stopWaiting = cradl.onDispose(lifetime.end)
  renderer.runners.destroy.add(watcher)
  return lifetime
}

export function needRenderer(renderer: Renderer): void {
  if (!renderer) throw new TypeError('A Pixi view needs a renderer: await app.init() first')
}
