import { Tags } from '../../common/tags.js'
import { checkFlag, checkName, checkNumber, checkTag } from '../checks.js'
import type { HoldOptions } from '../core-actions.js'
import { holdsNamed, releaseNamed, takeOrRenew } from '../holds.js'
import { refreshFeed } from './feed.js'
import { setInCombat } from './route-reactions.js'
import { raiseNotReady } from './slots.js'
import type { PortraitRuntime } from './state.js'

export function setPreviewVisible({ scene }: PortraitRuntime, visible: boolean): void {
  checkFlag('visible', visible)
  scene.widgetVisible = visible
}

export function acknowledgeCapture({ preview }: PortraitRuntime, revision: number): void {
  if (preview.wantsCapture && revision === preview.revision) preview.captured = true
}

export function loseCapture(runtime: PortraitRuntime): void {
  raiseNotReady(runtime)
}

export function blockFeed(runtime: PortraitRuntime, reason: string, options?: HoldOptions): void {
  checkTag('reason', reason)
  const [held] = holdsNamed(runtime, runtime.tables.FeedBlock, reason)
  takeOrRenew(runtime, held, { feed: true, reason, outlastsTravel: options?.outlastsTravel })
  refreshFeed(runtime)
}

export function unblockFeed(runtime: PortraitRuntime, reason: string): void {
  checkTag('reason', reason)
  releaseNamed(runtime, runtime.tables.FeedBlock, reason)
  refreshFeed(runtime)
}

export function reportXp({ scene }: PortraitRuntime, skill: string, amount: number): void {
  checkName('skill', skill)
  checkNumber('amount', amount, 0)
  scene.reactions.push({ type: 'xpGained', skill, amount })
}

export function reportLevelUp({ scene }: PortraitRuntime, skill: string, level: number): void {
  checkName('skill', skill)
  checkNumber('level', level, 0)
  scene.reactions.push({ type: 'levelUp', skill, level })
}

export function reportDamage({ scene }: PortraitRuntime, amount: number): void {
  checkNumber('amount', amount, 0)
  scene.reactions.push({ type: 'damaged', amount })
}

export function react({ scene }: PortraitRuntime, name: string): void {
  checkName('reaction', name)
  scene.reactions.push({ type: 'named', name: name.normalize() })
}

export function reportStatus(runtime: PortraitRuntime, tag: string, present: boolean): void {
  checkTag('tag', tag)
  checkFlag('present', present)
  if (tag === Tags.InCombat) setInCombat(runtime, present)
}
