import type { Renderer, RenderOptions } from 'pixi.js'
import type { Driver } from '../host/driver.js'

export const PORTRAIT_LABEL = 'cradl portrait'

/** Has the driver show its values while Pixi renders, until the returned function is called. */
export function hookRenders(renderer: Renderer, driver: Pick<Driver<unknown>, 'apply' | 'restore'>): () => void {
  const hooks = {
    prerender({ container }: RenderOptions): void {
      // The portrait holds nothing of the host's.
      if (container.label === PORTRAIT_LABEL) return
      driver.apply()
      // Pixi has already worked out the transform of the container it was handed, which may be the world.
      container.updateLocalTransform()
    },
    postrender({ container }: RenderOptions): void {
      if (container.label !== PORTRAIT_LABEL) driver.restore()
    },
  }
  renderer.runners.prerender.add(hooks)
  renderer.runners.postrender.add(hooks)
  return () => {
    renderer.runners.prerender.remove(hooks)
    renderer.runners.postrender.remove(hooks)
  }
}
