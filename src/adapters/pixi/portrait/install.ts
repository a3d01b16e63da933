import { ensure } from '../../../common/maps.js'
import type { CradlCore } from '../../../cradl.js'
import type { PortraitApi } from '../../../systems/portrait/api.js'

/** An install that has the portrait feature. Its actors are only handed back to it, so their type does not matter. */
export type PortraitInstall = CradlCore<unknown> & PortraitApi

const showing = new WeakMap<PortraitInstall, Set<object>>()

/** The pilot is animated while any view shows it: one of Pixi's widgets, or a canvas in the page. */
export function reportVisible(cradl: PortraitInstall, view: object, visible: boolean): void {
  const views = ensure(showing, cradl, () => new Set())
  if (visible) views.add(view)
  else views.delete(view)
  if (!cradl.disposed) cradl.setPreviewVisible(views.size > 0)
}
