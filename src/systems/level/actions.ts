import { checkName, checkNumber } from '../checks.js'
import type { FadeOptions, HoldOptions } from '../core-actions.js'
import { clearFade, holdsNamed, releaseNamed, takeOrRenew } from '../holds.js'
import type { Runtime } from '../runtime.js'

export function holdLoading(runtime: Runtime, reason: string, options?: HoldOptions): void {
  checkName('reason', reason)
  const [held] = holdsNamed(runtime, runtime.tables.LoadingHold, reason)
  takeOrRenew(runtime, held, { loading: true, reason, outlastsTravel: options?.outlastsTravel })
}

export function releaseLoading(runtime: Runtime, reason: string): void {
  releaseNamed(runtime, runtime.tables.LoadingHold, reason)
}

export function hideHud(runtime: Runtime, reason: string, options?: HoldOptions): void {
  checkName('reason', reason)
  const [held] = holdsNamed(runtime, runtime.tables.HudHold, reason)
  takeOrRenew(runtime, held, { hud: true, reason, outlastsTravel: options?.outlastsTravel })
}

export function showHud(runtime: Runtime, reason: string): void {
  releaseNamed(runtime, runtime.tables.HudHold, reason)
}

export function holdFade(runtime: Runtime, reason: string, options?: FadeOptions): void {
  const seconds = options?.seconds ?? runtime.settings.fadeOutSeconds
  checkName('reason', reason)
  checkNumber('fade length', seconds, 0)
  const [fade] = holdsNamed(runtime, runtime.tables.Fade, reason)
  takeOrRenew(runtime, fade, { fade: true, reason, seconds, outlastsTravel: options?.outlastsTravel })
  if (fade) Object.assign(fade, { moving: fade.moving && fade.target === 1, target: 1, seconds })
}

export function releaseFade(runtime: Runtime, reason: string, options?: Pick<FadeOptions, 'seconds'>): void {
  checkName('reason', reason)
  checkNumber('fade length', options?.seconds ?? 0, 0)
  for (const { entity } of holdsNamed(runtime, runtime.tables.Fade, reason)) clearFade(runtime, entity, options)
}
