import { Tags } from '../../common/tags.js'
import { FeedBlock } from '../../components/holds.js'
import { asName, asTag, checkFlag, checkNumber, checkText } from '../checks.js'
import type { Core } from '../core.js'
import type { HoldOptions } from '../core-actions.js'
import { holdsNamed, releaseNamed, takeOrRenew } from '../holds/take.js'
import { refreshFeed } from './feed.js'
import { setInCombat } from './route-reactions.js'
import { raiseNotReady } from './slots.js'
import { previewOf, previewSceneOf } from './state.js'

export function setPreviewVisible(core: Core, visible: boolean): void {
  const scene = previewSceneOf(core)
  checkFlag('visible', visible)
  scene.widgetVisible = visible
}

export function acknowledgeCapture(core: Core, revision: number): void {
  const preview = previewOf(core)
  if (preview.wantsCapture && revision === preview.revision) preview.captured = true
}

export function loseCapture(core: Core): void {
  raiseNotReady(core)
}

export function blockFeed(core: Core, reason: string, options?: HoldOptions): void {
  const [held] = holdsNamed(core, FeedBlock, asTag('reason', reason))
  takeOrRenew(core, held, { feed: true, reason, outlastsTravel: options?.outlastsTravel })
  refreshFeed(core)
}

export function unblockFeed(core: Core, reason: string): void {
  releaseNamed(core, FeedBlock, asTag('reason', reason))
  refreshFeed(core)
}

export function reportXp(core: Core, skill: string, amount: number): void {
  const scene = previewSceneOf(core)
  checkText('skill', skill)
  checkNumber('amount', amount, 0)
  scene.reactions.push({ type: 'xpGained', skill, amount })
}

export function reportLevelUp(core: Core, skill: string, level: number): void {
  const scene = previewSceneOf(core)
  checkText('skill', skill)
  checkNumber('level', level, 0)
  scene.reactions.push({ type: 'levelUp', skill, level })
}

export function reportDamage(core: Core, amount: number): void {
  const scene = previewSceneOf(core)
  checkNumber('amount', amount, 0)
  scene.reactions.push({ type: 'damaged', amount })
}

export function react(core: Core, name: string): void {
  const scene = previewSceneOf(core)
  scene.reactions.push({ type: 'named', name: asName('reaction', name) })
}

export function reportStatus(core: Core, tag: string, present: boolean): void {
  asTag('tag', tag)
  checkFlag('present', present)
  if (tag === Tags.InCombat) setInCombat(core, present)
}
