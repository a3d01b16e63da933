import { HOLDS, HoldGroup } from '../../components/holds.js'
import type { Core, Feature } from '../core.js'
import type { HoldHandle, HoldRequest } from '../core-actions.js'
import { call, perform, whenFree } from '../perform.js'
import { advanceFades } from './advance-fades.js'
import { releaseHold, takeHolds } from './take.js'

/** Whatever is taken from the player. Input, the screen and audibility are derived from these on every tick. */
export const holds: Feature = {
  name: 'holds',
  components: [...HOLDS, HoldGroup],
  systems: { finish: [advanceFades] },
  controls: { releaseHold },
  install: (core) => ({ hold: (request: HoldRequest) => hold(core, request) }),
}

function hold(core: Core, request: HoldRequest): HoldHandle {
  let serial: number | undefined
  perform(core, 'hold', [request], () => {
    takeHolds(core, request, core.session.serial + 1)
    serial = ++core.session.serial
  })
  return { release: (options) => whenFree(core, () => serial && call(core, 'releaseHold', serial, options)) }
}
