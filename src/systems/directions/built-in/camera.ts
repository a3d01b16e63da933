import type { PlaceName } from '../../../assets/story/signature.js'
import type { EaseName } from '../../../sequence/data.js'
import { SCREEN } from '../blocking.js'
import { cameraNow } from '../camera.js'
import { eased } from '../eased.js'
import type { DirectionKind } from '../stage.js'

interface Move {
  readonly place?: PlaceName
  readonly zoom?: number
  readonly over?: number
  readonly ease?: EaseName
}

export const camera: DirectionKind<Move, { ease: EaseName; seconds: number }> = {
  forms: ['back', 'PLACE'],
  options: { over: 'SECONDS', zoom: 'AMOUNT', ease: 'EASE' },
  does: 'Goes there and follows it, or back to the game. Without over= it cuts',
  start(stage, { place, zoom, over = 0, ease = 'ease-in-out' }) {
    if (place !== undefined) stage.placeOf(place)
    stage.claim(SCREEN, ['camera'])
    stage.blocking.camera = {
      target: place ?? null,
      zoom: zoom ?? null,
      from: cameraNow(stage.core, stage.troupe),
      share: 0,
    }
    return { ease, seconds: over }
  },
  show({ blocking }, { ease, seconds }, elapsed) {
    if (blocking.camera) blocking.camera.share = eased(ease, elapsed, seconds)
  },
  finish(stage) {
    const { camera } = stage.blocking
    if (!camera || !stage.driven(SCREEN, 'camera')) return
    stage.blocking.camera = camera.target === null && camera.zoom === null ? null : { ...camera, from: null, share: 1 }
  },
}
