import type { Batch } from './batch.js'
import type { Sprites } from './sprites.js'

/** What the `draw…` functions paint the world with. The batches are listed from back to front. */
export interface Brush {
  readonly sprites: Sprites
  /** Light, under everything solid. */
  readonly haze: Batch
  readonly solid: Batch
  /** Light, over what is solid and under the ships. */
  readonly light: Batch
  /** Over the ships: hostile shots and markers, which nothing may hide. */
  readonly top: Batch
  /** The part of the world that is in view. */
  readonly view: { x: number; y: number; halfWidth: number; halfHeight: number }
  /** True for reduced motion: nothing shakes, flickers or streaks. */
  calm: boolean
}

export function inView({ view }: Brush, x: number, y: number, radius: number): boolean {
  return Math.abs(x - view.x) < view.halfWidth + radius && Math.abs(y - view.y) < view.halfHeight + radius
}
