import { Tags } from '../../common/tags.js'
import type { Component } from '../../components/define.js'
import {
  AmbienceSuppression,
  Fade,
  FeedBlock,
  HOLDS,
  type Hold,
  HoldGroup,
  HudHold,
  LoadingHold,
} from '../../components/holds.js'
import { Owned } from '../../components/owned.js'
import { asName, asTag, checkNumber, refuse } from '../checks.js'
import type { Core } from '../core.js'
import type { HoldOptions, HoldRequest } from '../core-actions.js'
import { asCinematicTag, holdInput } from '../input/context.js'
import { NOT_STARTED } from '../timers.js'

const DEFAULT_REASON = 'Hold'

export function holdOn(core: Core, entity: number, owner: Hold['owner'], reason: string, options?: HoldOptions): Hold {
  return { entity, owner, reason, outlastsTravel: options?.outlastsTravel === true, since: core.session.time }
}

export function holdLoadingScreen({ ecs }: Core, hold: Hold): void {
  ecs.add(LoadingHold, { ...hold, held: NOT_STARTED, reported: false })
}

/** Takes all that a host asks for, each on an entity of its own. With no serial, only its reason releases it. */
export function takeHolds(core: Core, request: HoldRequest, serial?: number): void {
  const { ecs, settings } = core
  const { ambience = false, seconds = settings.fadeOutSeconds } = request
  const listed = ambience === true ? [Tags.Ambience] : ambience || []
  if (!Array.isArray(listed)) refuse('ambience', ambience, 'must be true, or a list of categories')
  const reason = asName('reason', request.reason ?? DEFAULT_REASON)
  if (request.input) asCinematicTag(reason)
  if (request.feed || listed.length > 0) asTag('reason', reason)
  const categories = listed.map((category) => asTag('category', category))
  checkNumber('fade length', seconds, 0)

  const outlastsTravel = request.outlastsTravel === true
  const group =
    serial === undefined ? null : ecs.add(HoldGroup, { entity: ecs.spawn(), serial, reason, outlastsTravel }).entity
  const hold = (): Hold => holdOn(core, ecs.spawn(group), 'host', reason, request)
  if (request.loading) holdLoadingScreen(core, hold())
  if (request.input) holdInput(core, { ...hold(), skips: false })
  if (request.hud) ecs.add(HudHold, hold())
  for (const category of categories) ecs.add(AmbienceSuppression, { ...hold(), category, sparesDeck: false })
  if (request.feed) ecs.add(FeedBlock, hold())
  if (request.fade) ecs.add(Fade, { ...hold(), level: 0, target: 1, seconds, moving: false })
}

/** Releases a hold by its serial, or every one that `hold` took under a reason. */
export function releaseHold(core: Core, which: number | string, options?: { readonly seconds?: number }): void {
  const { ecs } = core
  const reason = typeof which === 'string' ? asName('reason', which) : null
  checkNumber('fade length', options?.seconds ?? 0, 0)
  for (const group of ecs.query(HoldGroup)) {
    if (group.serial !== which && group.reason !== reason) continue
    for (const fade of ecs.partsOf(group.entity, Fade)) clearFade(core, fade, options?.seconds)
    ecs.despawn(group.entity)
  }
}

/** The fade outlives its owner, until it has cleared. */
export function clearFade({ ecs, settings }: Core, fade: Fade, seconds = settings.fadeInSeconds): void {
  ecs.disown(fade.entity)
  if (fade.target === 1) Object.assign(fade, { moving: false, target: 0, seconds })
}

/** The holds that a host took under a reason alone, with one of the paired verbs. */
export function holdsNamed<Data extends Hold>({ ecs }: Core, component: Component<Data>, reason: string): Data[] {
  const isNamed = (hold: Data): boolean => hold.owner === 'host' && hold.reason === reason
  return ecs.query(component).filter((hold) => isNamed(hold) && ecs.of(hold.entity, Owned).owner === null)
}

/** Holding a reason twice is one hold, which keeps its age and takes the later options. */
export function takeOrRenew(core: Core, held: Hold | undefined, request: HoldRequest): void {
  if (held) held.outlastsTravel = request.outlastsTravel === true
  else takeHolds(core, request)
}

export function releaseNamed<Data extends Hold>(core: Core, component: Component<Data>, reason: string): void {
  for (const { entity } of holdsNamed(core, component, reason)) core.ecs.despawn(entity)
}

/** For an arrival, which leaves a scene's holds to the scene. */
export function dropLevelHolds({ ecs }: Core): void {
  for (const component of [HoldGroup, ...HOLDS] as Component<HoldGroup | Hold>[]) {
    for (const hold of ecs.query(component)) {
      const isOfScene = 'owner' in hold && hold.owner !== 'host' && hold.owner !== 'runtime'
      if (!hold.outlastsTravel && !isOfScene) ecs.despawn(hold.entity)
    }
  }
}
