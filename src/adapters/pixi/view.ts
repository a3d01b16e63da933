import type { Renderer } from 'pixi.js'
import type { CradlCore } from '../../cradl.js'
import type { PixiViewOptions } from './options.js'
import { createPixiPortrait, type PixiPortrait } from './portrait/create-portrait.js'
import { createPixiStage, type PixiStage } from './stage.js'

/** Draws one instance with Pixi: its sequences and its portrait. `draw` captures the portrait too. */
export interface PixiView<Actor = number> extends PixiStage<Actor>, Omit<PixiPortrait, 'sync'> {}

/** Call this before any rig is loaded, because it is what teaches the loader to decode images. */
export function createPixiView<Actor>(
  cradl: CradlCore<Actor>,
  renderer: Renderer,
  options: PixiViewOptions = {},
): PixiView<Actor> {
  const stage = createPixiStage(cradl, renderer, options)
  const { draw, dispose } = stage
  let portrait: PixiPortrait
  try {
    portrait = createPixiPortrait(cradl, renderer, options)
  } catch (error) {
    dispose()
    throw error
  }
  const { createPilotPreview, configurePortrait, onPortraitHit } = portrait
  const own = {
    createPilotPreview,
    configurePortrait,
    onPortraitHit,
    get pilotPreview() {
      return portrait.pilotPreview
    },
    get stats() {
      return portrait.stats
    },
    draw(): void {
      draw()
      portrait.reducedMotion = stage.reducedMotion
      portrait.sync()
    },
    dispose(): void {
      portrait.dispose()
      dispose()
    },
  }
  return Object.defineProperties(stage, Object.getOwnPropertyDescriptors(own)) as PixiStage<Actor> & typeof own
}
