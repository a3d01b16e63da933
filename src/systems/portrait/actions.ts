import { Tags } from '../../common/tags.js'
import type { HoldOptions } from '../action-types.js'
import { checkFlag, checkName, checkNumber, checkTag } from '../checks.js'
import { attach } from '../entities.js'
import { newHold, releaseHostHolds, renewHostHold } from '../holds.js'
import type { Runtime } from '../runtime.js'
import { refreshFeed } from './feed.js'
import { setInCombat } from './route-reactions.js'
import { raiseNotReady } from './slots.js'

export function setPreviewVisible({ scene }: Runtime, visible: boolean): void {
  checkFlag('visible', visible)
  scene.widgetVisible = visible
}

export function acknowledgeCapture({ preview }: Runtime, revision: number): void {
  if (preview.wantsCapture && revision === preview.revision) preview.captured = true
}

export function loseCapture(runtime: Runtime): void {
  raiseNotReady(runtime)
}

export function blockFeed(runtime: Runtime, reason: string, options?: HoldOptions): void {
  checkTag('reason', reason)
  const { FeedBlock } = runtime.tables
  if (!renewHostHold(FeedBlock, reason, options)) attach(runtime, FeedBlock, newHold(runtime, 'host', reason, options))
  refreshFeed(runtime)
}

export function unblockFeed(runtime: Runtime, reason: string): void {
  checkTag('reason', reason)
  releaseHostHolds(runtime, runtime.tables.FeedBlock, reason)
  refreshFeed(runtime)
}

export function reportXp({ scene }: Runtime, skill: string, amount: number): void {
  checkName('skill', skill)
  checkNumber('amount', amount, 0)
  scene.reactions.push({ type: 'xpGained', skill, amount })
}

export function reportLevelUp({ scene }: Runtime, skill: string, level: number): void {
  checkName('skill', skill)
  checkNumber('level', level, 0)
  scene.reactions.push({ type: 'levelUp', skill, level })
}

export function reportDamage({ scene }: Runtime, amount: number): void {
  checkNumber('amount', amount, 0)
  scene.reactions.push({ type: 'damaged', amount })
}

export function reportStatus(runtime: Runtime, tag: string, present: boolean): void {
  checkTag('tag', tag)
  checkFlag('present', present)
  if (tag === Tags.InCombat) setInCombat(runtime, present)
}
