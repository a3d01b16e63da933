import type { FadeOptions, HoldOptions } from '../action-types.js'
import { checkName, checkNumber } from '../checks.js'
import { attach } from '../entities.js'
import { findHostHold, newHold, releaseHostHolds, renewHostHold } from '../holds.js'
import type { Runtime } from '../runtime.js'
import { NOT_STARTED } from '../timers.js'

export function holdLoading(runtime: Runtime, reason: string, options?: HoldOptions): void {
  checkName('reason', reason)
  const { LoadingHold } = runtime.tables
  if (renewHostHold(LoadingHold, reason, options)) return
  attach(runtime, LoadingHold, { ...newHold(runtime, 'host', reason, options), held: NOT_STARTED, reported: false })
}

export function releaseLoading(runtime: Runtime, reason: string): void {
  checkName('reason', reason)
  releaseHostHolds(runtime, runtime.tables.LoadingHold, reason)
}

export function hideHud(runtime: Runtime, reason: string, options?: HoldOptions): void {
  checkName('reason', reason)
  const { HudHold } = runtime.tables
  if (!renewHostHold(HudHold, reason, options)) attach(runtime, HudHold, newHold(runtime, 'host', reason, options))
}

export function showHud(runtime: Runtime, reason: string): void {
  checkName('reason', reason)
  releaseHostHolds(runtime, runtime.tables.HudHold, reason)
}

export function holdFade(runtime: Runtime, reason: string, options?: FadeOptions): void {
  const seconds = options?.seconds ?? runtime.settings.fadeOutSeconds
  checkName('reason', reason)
  checkNumber('fade length', seconds, 0)
  const { Fade } = runtime.tables
  const fade = renewHostHold(Fade, reason, options)
  if (fade) Object.assign(fade, { moving: fade.moving && fade.target === 1, target: 1, seconds })
  else
    attach(runtime, Fade, { ...newHold(runtime, 'host', reason, options), level: 0, target: 1, seconds, moving: false })
}

export function releaseFade(runtime: Runtime, reason: string, options?: Pick<FadeOptions, 'seconds'>): void {
  const seconds = options?.seconds ?? runtime.settings.fadeInSeconds
  checkName('reason', reason)
  checkNumber('fade length', seconds, 0)
  const fade = findHostHold(runtime.tables.Fade, reason)
  if (fade?.target === 1) Object.assign(fade, { moving: false, target: 0, seconds })
}
