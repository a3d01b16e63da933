import { Tags } from '../../common/tags.js'
import type { FeedBlock } from '../../components/holds.js'
import { attach, despawn } from '../entities.js'
import { newHold } from '../holds.js'
import type { Runtime } from '../runtime.js'
import { blockReaction } from './route-reactions.js'

/** Holds the death block for as long as the local player is not alive. */
export function blockFeedOnDeath(runtime: Runtime): void {
  const { FeedBlock } = runtime.tables
  const block = FeedBlock.rows.find(isDeathBlock)
  if (runtime.player.alive) {
    if (block) despawn(runtime, FeedBlock, block)
  } else if (!block) {
    attach(runtime, FeedBlock, newHold(runtime, 'runtime', Tags.DeathBlock, { outlastsTravel: true }))
  }
  if (FeedBlock.changed) refreshFeed(runtime)
}

function isDeathBlock(block: FeedBlock): boolean {
  return block.owner === 'runtime'
}

/** Notifies the widget and the rigs if, and only if, the set of reasons has changed. */
export function refreshFeed({ tables, preview, scene, pending }: Runtime): void {
  tables.FeedBlock.changed = false
  const reasons = [...new Set(tables.FeedBlock.rows.map((block) => block.reason))].sort()
  if (reasons.join() === preview.blocked.join()) return
  preview.blocked = reasons
  pending.push({ type: 'feedBlockChanged', reasons })
  scene.reactions.push(blockReaction(reasons))
}
